// What can be done with a card where it lies.

import type { Card } from '../../../../games/shippuden/cards/box.ts';
import { abilityRefusal, priceOf } from '../../../../games/shippuden/public/queries.ts';
import type { Choice, Reason, Zone } from '../../../../games/shippuden/public/types.ts';
import type { Shippuden } from '../../../../games/shippuden/types.ts';
import { offerOf } from '../../../play/table/offer.ts';
import type { Offer, Question, Scene } from './scene.ts';

const NOT_AN_OPTION: Reason = { code: 'notAnOption' };

function attempt(question: Question, choice: Choice, refusal = NOT_AN_OPTION): Offer {
  return offerOf<Shippuden>(question, choice, refusal);
}

export function legalOffer(choice: Choice): Offer {
  return { choice, legal: true };
}

export function fillsPoint(choice: Choice): boolean {
  return 'point' in choice && choice.point !== undefined;
}

export function picksFrom(question: Question | undefined, ...zones: Zone[]): boolean {
  return zones.some((zone) => question?.options.some((option) => option.kind === 'card' && option.from === zone));
}

/** The first is what a press does. */
export function handOffers({ question }: Scene, { id }: Card): Offer[] {
  if (!question) return [];
  const { prompt, options, staged } = question;
  if (prompt.kind !== 'turn')
    return picksFrom(question, 'hand') ? [attempt(question, { kind: 'card', card: id, from: 'hand' })] : [];
  const plays = options.filter((option) => option.kind === 'play' && option.card === id).map(legalOffer);
  return staged?.outside ? plays.toReversed() : plays;
}

export function marketOffers({ question, view }: Scene, card: Card, slot: number | undefined): Offer[] {
  if (question?.prompt.kind === 'turn') {
    const price = priceOf(view, card);
    const refusal: Reason = { code: 'tooDear', price, power: view.turn.power };
    return [attempt(question, { kind: 'buy', card: card.id, slot, price }, refusal)];
  }
  const onLineUp = question?.options.flatMap((option) => ('slot' in option ? [option] : [])) ?? [];
  if (slot === undefined || onLineUp.length === 0) return [];
  const own = onLineUp.filter((option) => option.slot === slot).map(legalOffer);
  return own.length > 0 ? own : [{ choice: { kind: 'card', card: card.id }, legal: false, refusal: NOT_AN_OPTION }];
}

/** For the active player's Character, played cards and Locations. */
export function fieldOffers({ question, view }: Scene, card: Card): Offer[] {
  if (question?.prompt.kind === 'order') return [attempt(question, { kind: 'card', card: card.id })];
  if (question?.prompt.kind !== 'turn') return [];
  return card.usables.map(({ cost: price }, ability) =>
    attempt(question, { kind: 'ability', card: card.id, ability, price }, abilityRefusal(view, card, ability)),
  );
}
