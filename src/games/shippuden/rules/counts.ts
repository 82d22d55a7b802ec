// Evaluates cards' counts and filters. It works on a view too, for bots and for the screen.
import type { Seat } from '../../../core/rules.ts';
import { type BoxHolder, boxOf, type Card, cardOf, fits } from '../cards/box.ts';
import type { CardId } from '../cards/card.ts';
import type { Amount, CardType, Condition, Count, Filter } from '../effects/vocabulary.ts';
import { type OpenPlayer, playerAt, type Table, without, withoutAll } from './state.ts';

/** A state or a view. Where a hand is unseen, it holds only the cards known to be there. */
export interface Seen extends Table {
  players: (OpenPlayer & { hand: readonly CardId[] })[];
}

const NO_POINTS: readonly CardType[] = [];

/** S15.3: as printed, whichever way up the Character lies. */
export function printedPoints(
  table: BoxHolder,
  { character, partner }: Pick<OpenPlayer, 'character' | 'partner'>,
): readonly CardType[] {
  const lender = partner ?? character;
  return lender === null ? NO_POINTS : cardOf(table, lender).points;
}

/** S8.13. */
export function pointsOf(table: BoxHolder, player: OpenPlayer): readonly CardType[] {
  return player.faceDown ? NO_POINTS : printedPoints(table, player);
}

/** The active player's points, with null for each that is filled. */
export function emptyPoints(table: Seen): (CardType | null)[] {
  const points: (CardType | null)[] = pointsOf(table, playerAt(table, table.turn.seat)).slice();
  for (const { point } of table.turn.played) if (point !== null && point < points.length) points[point] = null;
  return points;
}

export function isActive(table: Table, seat: Seat): boolean {
  return table.phase === 'turn' && table.turn.seat === seat;
}

function countFitting(table: BoxHolder, cards: readonly CardId[], filter: Filter | undefined): number {
  if (!filter) return cards.length;
  let count = 0;
  for (const id of cards) if (fits(cardOf(table, id), filter)) count++;
  return count;
}

/** S2.2. */
function countTypes(table: BoxHolder, cards: readonly CardId[]): number {
  const types: CardType[] = [];
  for (const id of cards) {
    const { type } = cardOf(table, id);
    if (type && !types.includes(type)) types.push(type);
  }
  return types.length;
}

function countOwned(table: BoxHolder, owned: readonly CardId[], { per, of }: Pick<Count, 'per' | 'of'>): number {
  return per === 'typesOwned' ? countTypes(table, owned) : countFitting(table, owned, of);
}

function tally(table: Seen, seat: Seat, source: CardId, per: Count['per'], of: Filter | undefined): number {
  const player = playerAt(table, seat);
  const played = (): CardId[] => (isActive(table, seat) ? table.turn.played.map(({ card }) => card) : []);
  switch (per) {
    case 'filledPoints':
      // S8.15.
      return isActive(table, seat) ? emptyPoints(table).filter((point) => point === null).length : 0;
    case 'level':
      return table.level;
    case 'played': {
      // A Location from an earlier turn is not among the cards played, even if another copy is.
      const copies = (cards: readonly CardId[]): number => cards.filter((card) => card === source).length;
      const cards = played();
      const earlier = player.locations.includes(source) && copies(player.locations) > copies(cards);
      return countFitting(table, earlier ? cards : without(cards, source), of);
    }
    case 'typesPlayed':
      return countTypes(table, played());
    case 'handAndDiscard':
      return countFitting(table, player.hand, of) + countFitting(table, player.discard, of);
    case 'hand':
    case 'discard':
    case 'locations':
      return countFitting(table, player[per], of);
    case 'owned':
    case 'typesOwned':
      return countOwned(table, player.owned, { per, of });
  }
}

function scaled(count: number, { every = 1, times = 1, plus = 0, max = Number.POSITIVE_INFINITY }: Count): number {
  return Math.min(max, plus + times * Math.floor(count / every));
}

export function amountOf(table: Seen, seat: Seat, source: CardId, amount: Amount): number {
  return typeof amount === 'number' ? amount : scaled(tally(table, seat, source, amount.per, amount.of), amount);
}

export function holds(table: Seen, seat: Seat, source: CardId, { count, of, atLeast }: Condition): boolean {
  return tally(table, seat, source, count, of) >= atLeast;
}

/** S13.6: a variable value counts the owner's other cards. */
export function vpOfCard(table: BoxHolder, owned: readonly CardId[], { id, vp }: Card): number {
  return typeof vp === 'number' ? vp : scaled(countOwned(table, without(owned, id), vp), vp);
}

export function vpOf(table: BoxHolder, owned: readonly CardId[]): number {
  const { byId } = boxOf(table);
  let total = 0;
  let last: CardId | undefined;
  let worth = 0;
  for (const id of owned) {
    // Copies are adjacent in the list, so each design is valued once: a variable value takes a pass over every card.
    if (id !== last) worth = vpOfCard(table, owned, byId[id] as Card);
    last = id;
    total += worth;
  }
  return total;
}

export function archenemiesOwned(table: BoxHolder, { owned }: OpenPlayer): number {
  return countFitting(table, owned, { is: ['Archenemy'] });
}

/** S4.13. */
export function priceOf({ turn }: Table, card: Card): number {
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

/** Hand and deck together, sorted. Anyone can work this out (S2.13). */
export function handAndDeck(table: Seen, seat: Seat): readonly CardId[] {
  const { owned, discard, locations } = playerAt(table, seat);
  return withoutAll(owned, [...discard, ...locations, ...inPlay(table, seat)]);
}
