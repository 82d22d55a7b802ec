import type { Card } from '../../../../games/shippuden/cards/box.ts';
import { abilityRefusal } from '../../../../games/shippuden/public/queries.ts';
import type { View } from '../../../../games/shippuden/public/types.ts';
import { pickVerb } from '../../../../games/shippuden/wording/prompts.ts';
import { t } from '../../../../words/messages.ts';
import type { Offer, Question } from './scene.ts';
import type { Badge } from './tile.tsx';

/** Says what a press will do, whenever that is not to play or to buy. */
export function pickBadge(question: Question | undefined, offers: Offer[]): Badge | undefined {
  if (!question || question.prompt.kind === 'turn' || !offers.some(({ legal }) => legal)) return undefined;
  const { prompt } = question;
  const losing = prompt.kind === 'transfer' && (prompt.step.do === 'discard' || prompt.step.do === 'destroy');
  return { text: pickVerb(prompt), tone: losing ? 'harm' : 'good' };
}

export function abilityBadge(view: View, card: Card): Badge | undefined {
  const refusals = card.usables.map((_, ability) => abilityRefusal(view, card, ability)?.code);
  const open = card.usables.find((_, ability) => refusals[ability] !== 'alreadyUsed');
  if (refusals.every((code) => code === 'noSuchAbility' || code === 'faceDown')) return undefined;
  if (!open) return { text: t('Used'), tone: 'spent' };
  return {
    text: open.cost > 0 ? t('Use: {cost}', { cost: open.cost }) : t('Use'),
    tone: refusals.includes(undefined) ? 'chakra' : 'spent',
  };
}
