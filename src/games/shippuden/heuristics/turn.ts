// A turn by rule of thumb: play the hand, spend the Chakra, then buy.

import type { Card, Usable } from '../cards/box.ts';
import { type CardId, STACK_CARDS } from '../cards/card.ts';
import { countPoints, type PointSet, pointsOfType } from '../cards/points.ts';
import type { CardType } from '../effects/vocabulary.ts';
import { abilityBar, abilitySources } from '../rules/actions.ts';
import { type Choice, type ChoiceOf, END_TURN, PLAY_PLAIN } from '../rules/choices.ts';
import { emptyPoints, pointFor } from '../rules/counts.ts';
import { copiesIn, NONE, plus } from '../rules/lists.ts';
import type { Appraisal } from './appraisal.ts';
import { type Rating, stepsWorth, TIMING } from './worth.ts';

/** A Hand Sign is used up, so it must bring at least this much Power. */
const HAND_SIGN_PRICE = 0.9;
/** Purchases planned at once. A richer turn plans again after each. */
const MOST_PLANNED = 4;
/** Abilities compared at once. Every combination of them is tried, and a pack can offer hundreds. */
const MOST_OFFERS = 12;

/** The type of the last empty point that a card in hand could borrow into, if that beats its other choices. */
function pointToKeep(table: Appraisal, card: Card, borrow: NonNullable<Rating['borrow']>): CardType | undefined {
  const best = table.bestBorrow(borrow.of);
  if (!best || countPoints(emptyPoints(table.view) & pointsOfType(best.point)) > 1) return undefined;
  const pays = borrow.alternatives.every((steps) => stepsWorth(steps, table, card.id) < table.borrowing(best.card));
  return pays ? best.point : undefined;
}

/** Among Attacks the cheap go first, to draw out Defenses. */
function goesBefore(one: Rating, other: Rating): boolean {
  return one.timing === other.timing ? one.card.cost < other.card.cost : one.timing < other.timing;
}

function blankFor(table: Appraisal, points: PointSet): Card | undefined {
  for (const id of table.me.hand) {
    const { card } = table.rating(id);
    if (pointFor(card, points)) return card;
  }
  return undefined;
}

function nextPlay(table: Appraisal): Choice | undefined {
  let next: Rating | undefined;
  let kept: CardType | undefined;
  const { hand } = table.me;
  for (let index = 0; index < hand.length; index++) {
    const id = hand[index] as CardId;
    if (id === STACK_CARDS.handSign) continue;
    const rating = table.rating(id);
    if (rating.borrow) kept ??= pointToKeep(table, rating.card, rating.borrow);
    if (!next || goesBefore(rating, next)) next = rating;
  }
  if (!next) return undefined;
  const { card, timing } = next;
  if (timing === TIMING.plain && !kept) return PLAY_PLAIN;
  const points = emptyPoints(table.view);
  // A blank card is played only to fill a point.
  const played = timing === TIMING.never ? blankFor(table, points) : card;
  if (!played) return undefined;
  const point = pointFor(played, points);
  return point && point !== kept ? { kind: 'play', card: played.id, point } : { kind: 'play', card: played.id };
}

/** Something that Power or Chakra could pay for. */
interface Offer<T> {
  item: T;
  price: number;
  worth: number;
  repeatable: boolean;
}

/** The most worth that a budget buys with this offer and up to `room - 1` of those that follow it. */
function worthFrom<T>(offers: readonly Offer<T>[], first: number, budget: number, room: number): number {
  const { price, worth, repeatable } = offers[first] as Offer<T>;
  const left = budget - price;
  let rest = 0;
  for (let next = repeatable ? first : first + 1; room > 1 && next < offers.length; next++)
    if ((offers[next] as Offer<T>).price <= left) rest = Math.max(rest, worthFrom(offers, next, left, room - 1));
  return worth + rest;
}

/** The most worth that a budget buys with a few offers, and the first offer of that combination. */
function bestBasket<T>(offers: readonly Offer<T>[], budget: number): { worth: number; first: T | undefined } {
  let worth = 0;
  let first: T | undefined;
  for (let index = 0; index < offers.length; index++) {
    const { price, item } = offers[index] as Offer<T>;
    const bought = price > budget ? 0 : worthFrom(offers, index, budget, MOST_PLANNED);
    if (bought > worth) {
      worth = bought;
      first = item;
    }
  }
  return { worth, first };
}

/** The abilities worth using, if there were Chakra enough. The Character's come first, before anything turns it over. */
function abilityOffers(table: Appraisal, budget: number): readonly Offer<ChoiceOf<'ability'>>[] {
  const sources = abilitySources(table.view);
  let offers: readonly Offer<ChoiceOf<'ability'>>[] = NONE;
  for (let index = 0; index < sources.length; index++) {
    const card = sources[index] as Card;
    for (let ability = 0; ability < card.usables.length; ability++) {
      const { cost: price, steps, repeatable } = card.usables[ability] as Usable;
      const worth = price > budget || abilityBar(table.view, card, ability) ? 0 : stepsWorth(steps, table, card.id);
      if (worth > 0)
        offers = plus(offers, { item: { kind: 'ability', card: card.id, ability }, price, worth, repeatable });
    }
  }
  return offers.length > MOST_OFFERS
    ? offers.toSorted((one, other) => other.worth - one.worth).slice(0, MOST_OFFERS)
    : offers;
}

function handSignChakra(table: Appraisal, id: CardId): number {
  let chakra = 0;
  for (const step of table.rating(id).card.play) if (step.do === 'chakra') chakra += table.amount(step.amount, id);
  return chakra * table.view.turn.chakraFactor;
}

function nextAbility(table: Appraisal, options: Choice[]): Choice | undefined {
  const { chakra } = table.view.turn;
  const signs = copiesIn(table.me.hand, STACK_CARDS.handSign);
  if (signs === 0 && !options.some(({ kind }) => kind === 'ability')) return undefined;
  const each = signs > 0 ? handSignChakra(table, STACK_CARDS.handSign) : 0;
  const offers = abilityOffers(table, chakra + signs * each);
  if (offers.length === 0) return undefined;
  // What is free comes first, since it may bring cards or Chakra.
  const free = offers.find(({ price }) => price === 0);
  if (free) return free.item;
  const basket = bestBasket(offers, chakra);
  for (let spent = 1; spent <= signs; spent++) {
    if (bestBasket(offers, chakra + spent * each).worth >= basket.worth + spent * HAND_SIGN_PRICE)
      return { kind: 'play', card: STACK_CARDS.handSign };
  }
  return basket.first;
}

function nextPurchase(table: Appraisal, options: Choice[]): Choice | undefined {
  const offers: Offer<Choice>[] = [];
  for (let index = 0; index < options.length; index++) {
    const item = options[index] as Choice;
    if (item.kind !== 'buy') continue;
    const worth = table.buying(item);
    if (worth > 0) offers.push({ item, price: item.price ?? 0, worth, repeatable: item.card === STACK_CARDS.kick });
  }
  return bestBasket(offers, table.view.turn.power).first;
}

export function takeTurn(table: Appraisal, options: Choice[]): Choice {
  return nextPlay(table) ?? nextAbility(table, options) ?? nextPurchase(table, options) ?? END_TURN;
}
