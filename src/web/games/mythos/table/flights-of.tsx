import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { opponentOf } from '../../../../games/mythos/public/constants.ts';
import type { MythosEvent, Side } from '../../../../games/mythos/public/types.ts';
import type { Flight } from '../../../play/table/flights.tsx';
import styles from './screen.module.css';
import { Tile } from './tile.tsx';

/** The cards and points that an event carries across the table. */
export function flightsOf(event: MythosEvent, near: Side): Flight[] {
  const pile = (zone: string, side: Side, card?: CardId): string[] => [
    ...(zone === 'hand' && side === near ? [`hand-card-${card}`] : []),
    `${zone}-${side}`,
  ];
  const fly = (card: CardId | undefined, from: string[], to: string[]): Flight => ({
    from,
    to,
    look: <Tile card={card ?? null} />,
  });
  const secret = event.secret?.cards ?? [];
  const spot = 'who' in event ? [`character-${event.who.id}`] : [];
  switch (event.type) {
    case 'drew':
      return Array.from({ length: event.amount }, (_, index) =>
        fly(secret[index], pile('deck', event.side), pile('hand', event.side, secret[index])),
      );
    case 'played':
    case 'putHidden': {
      const { side, card } = event.who;
      if (event.from === 'hidden') return [];
      const source =
        event.from === 'opponentDeck' ? pile('deck', opponentOf(side)) : pile(event.from, side, card ?? secret[0]);
      return [fly(card, source, spot)];
    }
    case 'playedAttachment':
    case 'attached':
    case 'detached': {
      const { id, card, side, mission } = event.attachment;
      const place = [`attachment-${id}`];
      if (event.type === 'detached') return [fly(card, place, pile('discard', side))];
      // A Character that becomes an Attachment sets out from where it stood.
      if (event.type === 'attached') return [fly(card, [...place, `character-${event.cause?.character}`], place)];
      return [fly(card, event.from === 'hidden' ? [`mission-${mission}`] : pile(event.from, side, card), place)];
    }
    case 'split':
      return [fly(event.who.card, [`character-${event.from.id}`], spot)];
    case 'discardedFromStack':
      return event.cards.map((card) => fly(card, spot, pile('discard', event.who.side)));
    case 'shuffled':
      return event.cards.map((card) => fly(card, pile('discard', event.side), pile('deck', event.side)));
    case 'putOnBottom':
      return [fly(undefined, pile('deck', event.deck), pile('deck', event.deck))];
    case 'moved':
    case 'control':
      return [fly(event.who.card, spot, spot)];
    case 'defeated':
      return [fly(event.card, spot, pile(event.to, event.who.side, event.card))];
    case 'returned':
      return [fly(event.who.card, spot, pile('hand', event.who.side, event.who.card))];
    case 'duplicate':
      return [fly(event.who.card, spot, pile('discard', event.who.side))];
    case 'topDiscarded':
      return [fly(event.card, spot, pile('discard', event.who.side))];
    case 'discarded':
      return event.cards.map((card) => fly(card, pile(event.from, event.side, card), pile('discard', event.side)));
    case 'tookIntoHand':
      return event.cards.map((card) => fly(card, pile(event.from, event.side), pile('hand', event.side, card)));
    case 'putOnDeck':
      return [fly(secret[0], pile('hand', event.side, secret[0]), pile('deck', event.side))];
    case 'scored': {
      const look = <b className={styles.coin}>{event.amount}</b>;
      return event.winner === undefined
        ? []
        : [{ from: [`mission-${event.mission}`], to: [`points-${event.winner}`], look }];
    }
    default:
      return [];
  }
}
