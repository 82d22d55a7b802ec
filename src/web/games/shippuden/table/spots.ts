import type { Choice } from '../../../../games/shippuden/public/types.ts';
import type { Shippuden } from '../../../../games/shippuden/types.ts';

function cardSpot(choice: Choice, prompt: Shippuden['prompt']): string | undefined {
  if (!('card' in choice)) return undefined;
  if ('slot' in choice && choice.slot !== undefined) return `slot-${choice.slot}`;
  if (choice.kind === 'buy') return `market-${choice.card}`;
  if (choice.kind === 'ability' || prompt.kind === 'order') return `played-${choice.card}`;
  return choice.kind === 'play' || ('from' in choice && choice.from === 'hand')
    ? `hand-card-${choice.card}`
    : undefined;
}

/** The card that a choice takes, and the Chakra Point that it goes into. */
export function spotsOf(choice: Choice, prompt: Shippuden['prompt']): string[] {
  const point = 'point' in choice && choice.point ? `point-${choice.point}` : undefined;
  return [cardSpot(choice, prompt), point].filter((spot) => spot !== undefined);
}
