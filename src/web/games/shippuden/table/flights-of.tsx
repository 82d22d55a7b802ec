import type { Seat } from '../../../../core/rules.ts';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import type { CardId } from '../../../../games/shippuden/cards/card.ts';
import type { ShippudenEvent, Zone } from '../../../../games/shippuden/public/types.ts';
import type { Flight } from '../../../play/table/flights.tsx';
import type { Scene } from './scene.ts';
import { Tile } from './tile.tsx';

/** Moving a whole deck shows only this many cards in flight. */
const MOST_AT_ONCE = 6;

/** The cards that an event carries across the table. */
export function flightsOf(event: ShippudenEvent, { view, near }: Scene): Flight[] {
  const at = (zone: Zone, seat: Seat, card: CardId): string[] => {
    if (zone === 'hand') return seat === near ? [`hand-card-${card}`, `hand-${seat}`] : [`seat-${seat}`];
    if (zone === 'deck' || zone === 'discard' || zone === 'locations') return [`${zone}-${seat}`, `seat-${seat}`];
    return zone === 'mainDeck' ? ['supply'] : [`market-${card}`, 'supply'];
  };
  const fly = (card: CardId, from: string[], to: string[]): Flight => ({
    from,
    to,
    look: <Tile card={cardOf(view, card)} />,
  });
  const between = (seat: Seat, cards: readonly CardId[], from: Zone, to: Zone): Flight[] =>
    cards.slice(0, MOST_AT_ONCE).map((card) => fly(card, at(from, seat, card), at(to, seat, card)));
  switch (event.type) {
    case 'played': {
      const { seat, card, borrowed } = event;
      return [fly(card, at(borrowed ? 'lineUp' : 'hand', seat, card), [`played-${card}`, 'played'])];
    }
    case 'bought':
      return between(event.seat, [event.card], event.from, 'discard');
    case 'gained':
      return between(event.seat, [event.card], event.from, event.to);
    case 'recovered':
      return between(event.seat, [event.card], 'discard', event.to);
    case 'drew':
      return event.seat === near ? between(near, event.cards ?? [], 'deck', 'hand') : [];
    case 'discarded':
      return between(event.seat, event.cards, event.from, 'discard');
    case 'defended':
      return event.kept ? [] : between(event.seat, [event.card], 'hand', 'discard');
    case 'destroyed':
      return between(event.seat, [event.card], event.from, 'mainDeck');
    case 'refilled':
      return between(near, event.cards, 'mainDeck', 'lineUp');
    default:
      return [];
  }
}
