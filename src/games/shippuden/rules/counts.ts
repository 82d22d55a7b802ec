// Evaluates cards' counts and filters. It works on a view too, for bots and for the screen.

import type { Seat } from '../../../core/rules.ts';
import { type Box, type BoxHolder, boxOf, type Card, cardIn, cardOf, fits } from '../cards/box.ts';
import type { CardId } from '../cards/card.ts';
import { countPoints, type PointSet, pointsAt } from '../cards/points.ts';
import { uniform } from '../effects/uniform.ts';
import type { Amount, CardType, Condition, Count, Filter } from '../effects/vocabulary.ts';
import { Ledger } from './ledger.ts';
import { copiesIn, mapped, NONE, placeOf, plus } from './lists.ts';
import { type OpenPlayer, type Played, pileOf, playerAt, type Table } from './state.ts';

/** A state or a view. Where a hand is unseen, it holds only the cards known to be there. */
export interface Seen extends Table {
  players: (OpenPlayer & { hand: readonly CardId[] })[];
}

const ARCHENEMIES = uniform<Filter>({ is: ['Archenemy'] }, 'of');

/** S15.3: as printed, whichever way up the Character lies. */
export function printedPoints(
  table: BoxHolder,
  { character, partner }: Pick<OpenPlayer, 'character' | 'partner'>,
): readonly CardType[] {
  const lender = partner ?? character;
  return lender === null ? NONE : cardOf(table, lender).points;
}

/** S8.13. */
export function pointsOf(table: BoxHolder, player: OpenPlayer): readonly CardType[] {
  return player.faceDown ? NONE : printedPoints(table, player);
}

/** The active player's points, filled or not. */
function activePoints(table: Seen): PointSet {
  const { character, partner, faceDown } = playerAt(table, table.turn.seat);
  const lender = partner ?? character;
  return faceDown !== null || lender === null ? 0 : cardOf(table, lender).pointSet;
}

function filledPlaces({ turn: { played } }: Table): PointSet {
  let filled = 0;
  for (let index = 0; index < played.length; index++) {
    const { point } = played[index] as Played;
    if (point !== null) filled |= pointsAt(point);
  }
  return filled;
}

export function emptyPoints(table: Seen): PointSet {
  return activePoints(table) & ~filledPlaces(table);
}

/** The type of point that this card would go into, if one of these is. */
export function pointFor(card: Card, points: PointSet): CardType | undefined {
  return (card.fills & points) === 0 ? undefined : card.type;
}

export function isActive(table: Table, seat: Seat): boolean {
  return table.phase === 'turn' && table.turn.seat === seat;
}

function countFitting(box: Box, cards: readonly CardId[], filter: Filter | undefined): number {
  if (filter === undefined) return cards.length;
  let count = 0;
  let fitting = false;
  for (let index = 0; index < cards.length; index++) {
    const id = cards[index] as CardId;
    // Copies often come together.
    if (index === 0 || id !== cards[index - 1]) fitting = fits(cardIn(box, id), filter);
    if (fitting) count++;
  }
  return count;
}

/** The points that these cards could fill, which tell their types (S2.2). One copy of `except` is left out. */
function typesAmong(box: Box, cards: readonly CardId[], except?: Card): PointSet {
  const skipped = except === undefined ? -1 : placeOf(cards, except.id);
  let types = 0;
  for (let index = 0; index < cards.length; index++)
    if (index !== skipped) types |= cardIn(box, cards[index] as CardId).fills;
  return types;
}

function countTypes(types: PointSet): number {
  return countPoints(types & pointsAt(0));
}

/** Leaves out the source itself. A Location from an earlier turn is not among the cards played, even if a copy is. */
function countPlayed(table: Seen, source: CardId, of: Filter | undefined): number {
  const box = boxOf(table);
  const { played, seat } = table.turn;
  let count = 0;
  let copies = 0;
  for (let index = 0; index < played.length; index++) {
    const { card } = played[index] as Played;
    if (!fits(cardIn(box, card), of)) continue;
    count++;
    if (card === source) copies++;
  }
  return copies > 0 && copiesIn(playerAt(table, seat).locations, source) <= copies ? count - 1 : count;
}

function playedIds({ turn }: Table): CardId[] {
  return mapped(turn.played, ({ card }) => card);
}

function tally(table: Seen, seat: Seat, source: CardId, per: Count['per'], of: Filter | undefined): number {
  const box = boxOf(table);
  const player = playerAt(table, seat);
  switch (per) {
    case 'played':
      return isActive(table, seat) ? countPlayed(table, source, of) : 0;
    case 'filledPoints':
      // S8.15.
      return isActive(table, seat) ? countPoints(activePoints(table) & filledPlaces(table)) : 0;
    case 'level':
      return table.level;
    case 'typesPlayed':
      return isActive(table, seat) ? countTypes(typesAmong(box, playedIds(table))) : 0;
    case 'handAndDiscard':
      return countFitting(box, player.hand, of) + countFitting(box, player.discard, of);
    case 'hand':
    case 'discard':
    case 'locations':
      return countFitting(box, pileOf(player, per), of);
    case 'owned':
      return countFitting(box, player.owned, of);
    case 'typesOwned':
      return countTypes(typesAmong(box, player.owned));
  }
}

function scaled(count: number, { every = 1, times = 1, plus: base = 0, max }: Count): number {
  const amount = base + times * ((count / every) | 0);
  return max === undefined ? amount : Math.min(max, amount);
}

export function amountOf(table: Seen, seat: Seat, source: CardId, amount: Amount): number {
  return typeof amount === 'number' ? amount : scaled(tally(table, seat, source, amount.per, amount.of), amount);
}

export function holds(table: Seen, seat: Seat, source: CardId, { count, of, atLeast }: Condition): boolean {
  return tally(table, seat, source, count, of) >= atLeast;
}

/** S13.6: a variable value counts the owner's other cards. */
function othersFitting(box: Box, owned: readonly CardId[], card: Card, of: Filter | undefined): number {
  return countFitting(box, owned, of) - (fits(card, of) && placeOf(owned, card.id) >= 0 ? 1 : 0);
}

export function vpOfCard(table: BoxHolder, owned: readonly CardId[], card: Card): number {
  const { vp } = card;
  if (typeof vp === 'number') return vp;
  const box = boxOf(table);
  return scaled(
    vp.per === 'typesOwned' ? countTypes(typesAmong(box, owned, card)) : othersFitting(box, owned, card, vp.of),
    vp,
  );
}

export function vpOf(table: BoxHolder, owned: readonly CardId[]): number {
  let total = 0;
  let worth = 0;
  owned.forEach((id, index) => {
    // Copies are adjacent in the list, so each design is valued once: a variable value takes a pass over every card.
    if (index === 0 || id !== owned[index - 1]) worth = vpOfCard(table, owned, cardOf(table, id));
    total += worth;
  });
  return total;
}

/** What one more card, which it counts, adds to the variable value of one that is owned. */
function vpRise(box: Box, owned: readonly CardId[], { card, vp }: Box['variable'][number], added: Card): number {
  if (vp.per === 'typesOwned') {
    const types = typesAmong(box, owned, card);
    return scaled(countTypes(types | added.fills), vp) - scaled(countTypes(types), vp);
  }
  const count = othersFitting(box, owned, card, vp.of);
  return scaled(count + 1, vp) - scaled(count, vp);
}

/** What one more copy of this card adds to `vpOf` these. */
export function vpAdded(table: BoxHolder, owned: readonly CardId[], card: Card): number {
  const box = boxOf(table);
  let added = typeof card.vp === 'number' ? card.vp : vpOfCard(table, plus(owned, card.id), card);
  for (const variable of box.variable) {
    const counted = variable.vp.per === 'typesOwned' ? card.type !== undefined : fits(card, variable.vp.of);
    const copies = counted ? copiesIn(owned, variable.card.id) : 0;
    if (copies > 0) added += copies * vpRise(box, owned, variable, card);
  }
  return added;
}

export function archenemiesOwned(table: BoxHolder, { owned }: OpenPlayer): number {
  return countFitting(boxOf(table), owned, ARCHENEMIES);
}

/** S4.13. */
export function priceOf({ turn }: Table, card: Card): number {
  if (turn.discounts.length === 0) return card.cost;
  let price = card.cost;
  for (const { amount, of } of turn.discounts) if (fits(card, of)) price -= amount;
  return Math.max(0, price);
}

/** The cards that the active player has played and will discard: not Locations, nor borrowed ones. */
export function inPlay(table: Table, seat: Seat): CardId[] {
  const own: CardId[] = [];
  if (table.turn.seat !== seat) return own;
  for (const { card, slot } of table.turn.played)
    if (slot === null && cardOf(table, card).type !== 'Location') own.push(card);
  return own;
}

export function outsideHandAndDeck(table: Seen, seat: Seat): Ledger {
  const { discard, locations } = playerAt(table, seat);
  const outside = new Ledger(boxOf(table));
  for (const cards of [discard, locations, inPlay(table, seat)]) outside.add(cards, 1);
  return outside;
}

/** Hand and deck together, sorted. Anyone can work this out (S2.13). */
export function handAndDeck(table: Seen, seat: Seat): readonly CardId[] {
  return outsideHandAndDeck(table, seat).takeFrom(playerAt(table, seat).owned);
}
