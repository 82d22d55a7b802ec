// What a player is asked, and the names of the answers.

import { capitalised } from '../../../core/phrase.ts';
import type { Decision } from '../../../core/rules.ts';
import { type Card, cardOf } from '../cards/box.ts';
import type { AttackFrame } from '../effects/frames.ts';
import type { Transfer } from '../effects/vocabulary.ts';
import type { Choice, ManualControl, Prompt } from '../rules/choices.ts';
import type { View } from '../rules/view.ts';
import type { Shippuden } from '../types.ts';
import { ATTACK_NAMES, type Teller } from './log.ts';
import { some } from './nouns.ts';
import { cardList, type Phrase, phrase, sentence } from './phrase.ts';
import { everyoneText, stepsText } from './steps.ts';

export const MANUAL_LABELS: Record<ManualControl, string> = {
  power: '+1 Power',
  chakra: '+1 Chakra',
  draw: 'Draw',
  discard: 'Discard',
  destroy: 'Destroy',
  gainLineUp: 'Gain from Line-Up',
  gainMainDeck: 'Gain from main deck',
  gainKick: 'Gain Kick',
  gainHandSign: 'Gain Hand Sign',
  gainWeakness: 'Gain Weakness',
};

const TRANSFER_VERBS: Record<Transfer['do'], string> = {
  discard: 'Discard',
  destroy: 'Destroy',
  gain: 'Gain',
  recover: 'Take',
};

/** What picking a card does to it. */
export function pickVerb(prompt: Prompt): string {
  if (prompt.kind === 'transfer') return TRANSFER_VERBS[prompt.step.do];
  if (prompt.kind === 'order') return 'Resolve';
  return prompt.kind === 'defend' ? 'Defend' : 'Choose';
}

export function intoPoint(choice: Extract<Choice, { point?: unknown }>): string {
  return choice.point ? ` into ${some(1, { is: [choice.point] })} point` : '';
}

/** The label of a button that makes this choice about a card. */
export function actionLabel(choice: Choice, card: Card, prompt: Prompt): string {
  switch (choice.kind) {
    case 'play':
      return `Play${intoPoint(choice) || (card.type ? ' outside a point' : '')}`;
    case 'borrow':
      return `Play${intoPoint(choice)}`;
    case 'buy':
      return `${card.design.kind === 'archenemy' ? 'Defeat' : 'Buy'} for ${choice.price} Power`;
    case 'ability':
      return `Use${card.usables.length > 1 ? ` ability ${choice.ability + 1}` : ''}${choice.price ? ` for ${choice.price} Chakra` : ''}`;
    default:
      return pickVerb(prompt);
  }
}

export function declineLabel({ prompt, options }: Decision<Shippuden>): string {
  if (options.length === 1) return 'Continue';
  if (prompt.kind !== 'defend') return 'No thanks';
  return prompt.attack === 'positive' ? 'Let it pass' : 'Take the hit';
}

/** What an attack does if nobody defends. */
export function attackText({ attack, steps }: Pick<AttackFrame, 'attack' | 'steps'>): string {
  if (attack === 'group') return everyoneText(steps);
  if (attack === 'positive') return `Unless a foe stops it, its player gets this: ${stepsText(steps)}`;
  return stepsText([{ do: 'attack', steps: [...steps] }]).replace('Attack: ', '');
}

function turnText(options: readonly Choice[], teller: Teller): string {
  if (options.some((option) => option.kind === 'play' && isWorthPlaying(cardOf(teller, option.card))))
    return 'Your turn: play cards, then buy.';
  const canUse = options.some(({ kind }) => kind === 'ability');
  if (options.some(({ kind }) => kind === 'buy'))
    return canUse ? 'Use an ability, buy, or end your turn.' : 'Buy a card, or end your turn.';
  return canUse ? 'Use an ability, or end your turn.' : 'End your turn.';
}

export function promptLine({ prompt, options }: Decision<Shippuden>, teller: Teller): Phrase {
  const helpless = options.every(({ kind }) => kind === 'decline');
  if (prompt.kind === 'turn') return [turnText(options, teller)];
  if (prompt.kind === 'order') return ['Choose the end-of-turn effect that comes next.'];
  if (prompt.kind === 'character')
    return [prompt.partner ? 'Choose a Character to lend you its Chakra Points.' : 'Choose your Character.'];
  const cause = cardOf(teller, prompt.cause);
  switch (prompt.kind) {
    case 'transfer': {
      if (helpless) return phrase`${cause}: you have no card that fits.`;
      return phrase`${cause}: ${stepsText([{ ...prompt.step, amount: prompt.left }])}`;
    }
    case 'choose':
      return phrase`${cause}: choose one.`;
    case 'borrow':
      return phrase`${cause}: choose a Line-Up card to play into an empty point.`;
    case 'manual':
      return phrase`${cause}: carry out its text by hand.`;
    case 'defend':
      return helpless
        ? phrase`You hold no Defense against ${cause}.`
        : phrase`Defend against the ${ATTACK_NAMES[prompt.attack]} of ${cause}?`;
  }
}

export function anyoneLine(cause: Card): Phrase {
  return phrase`Anyone defend against ${cause}? Pick in seat order.`;
}

export function waitingLine({ decider }: View, teller: Teller): Phrase {
  return phrase`Waiting for ${teller.name(decider)}…`;
}

export function turnHeading({ turn }: View, teller: Teller): string {
  return capitalised(`${teller.whose(turn.seat)} turn`);
}

export function isWorthPlaying({ play, usables, design }: Card): boolean {
  return play.length > 0 || usables.length > 0 || design.endOfTurn !== undefined;
}

/** What ending the turn now would waste, if anything. */
export function wasteLine(options: readonly Choice[], teller: Teller): Phrase | undefined {
  const cards = (kind: 'play' | 'ability' | 'buy'): Card[] => [
    ...new Set(options.flatMap((option) => (option.kind === kind ? [cardOf(teller, option.card)] : []))),
  ];
  const worthPlaying = cards('play').filter(isWorthPlaying);
  const dearestFirst = cards('buy').sort((one, other) => other.cost - one.cost);
  const chances: [string, Card[]][] = [
    ['play', worthPlaying],
    ['buy', dearestFirst],
    ['use', cards('ability')],
  ];
  const chance = chances.find(([, left]) => left.length > 0);
  return chance && sentence(phrase`You can still ${chance[0]} ${cardList(chance[1].slice(0, 1))}`);
}
