// A state that fits a view, in which the cards that came to light later lie where they must have been.
import { USUAL_SEED } from '../../../core/fields.ts';
import { fastRandom } from '../../../core/random.ts';
import type { Seat } from '../../../core/rules.ts';
import { cardOf } from '../cards/box.ts';
import type { CardId } from '../cards/card.ts';
import { toPosition } from '../positions/position.ts';
import type { ShippudenEvent } from '../rules/events.ts';
import { withoutAll } from '../rules/lists.ts';
import { sample } from '../rules/sample.ts';
import { playerAt, type State } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { mainDeckUnder } from './stock.ts';

/** One of a player's cards, named once it is known. */
interface Place {
  card: CardId | undefined;
}

function leavingHand(event: ShippudenEvent): readonly CardId[] {
  if (event.type === 'played') return event.borrowed ? [] : [event.card];
  if (event.type === 'defended') return [event.card];
  if (event.type === 'destroyed') return event.from === 'hand' ? [event.card] : [];
  if (event.type === 'discarded') return event.from === 'hand' ? event.cards : [];
  return event.type === 'turnEnded' ? event.cards : [];
}

function arrange(state: State, view: View, seat: Seat, later: ShippudenEvent[]): void {
  const player = playerAt(state, seat);
  const { hand: known, knownTop } = playerAt(view, seat);
  const places: Place[] = [
    ...player.hand.map((_, index) => ({ card: known[index] })),
    ...player.deck.map((_, depth) => ({ card: knownTop.at(-1 - depth) })),
  ];
  let hand = places.slice(0, player.hand.length);
  const deck = places.slice(player.hand.length);
  for (const event of later) {
    if (!('seat' in event) || event.seat !== seat) continue;
    for (const card of leavingHand(event)) {
      const place = hand.find((one) => one.card === card) ?? hand.find((one) => one.card === undefined);
      if (place) place.card = card;
      if (event.type !== 'defended' || !event.kept) hand = hand.filter((one) => one !== place);
    }
    if ((event.type === 'gained' || event.type === 'recovered') && event.to !== 'discard') {
      (event.to === 'hand' ? hand : deck).unshift({ card: event.card });
    }
    if (event.type === 'revealed' && deck[0]) deck[0].card = event.card;
    if (event.type === 'discarded' && event.from === 'deck') draw(deck, event.cards.length, event.cards);
    if (event.type === 'destroyed' && event.from === 'deck') draw(deck, 1, [event.card]);
    if (event.type === 'drew') hand.push(...draw(deck, event.amount, event.cards));
  }
  // Only cards that the player really has are placed, so a wrong guess cannot change what they own.
  let rest = [...player.hand, ...player.deck];
  for (const place of places) {
    if (place.card !== undefined && !rest.includes(place.card)) place.card = undefined;
    if (place.card !== undefined) rest = withoutAll(rest, [place.card]);
  }
  const cards = places.map(({ card }) => card ?? (rest.pop() as CardId));
  player.deck = cards.splice(player.hand.length).reverse();
  player.hand = cards;
}

function draw(deck: Place[], amount: number, cards: readonly CardId[] | undefined): Place[] {
  const drawn = deck.splice(0, amount);
  for (const [index, place] of drawn.entries()) place.card ??= cards?.[index];
  return drawn;
}

export function imagine(view: View, later: ShippudenEvent[]): State {
  const state = sample(view, undefined, fastRandom('report'));
  state.seed = USUAL_SEED;
  for (const seat of state.players.keys()) arrange(state, view, seat, later);
  const turnedUp = later.flatMap((event) => (event.type === 'archenemy' ? event.card : []));
  const others = withoutAll(state.faceDownArchenemies, turnedUp);
  const levelOf = (card: CardId): number => cardOf(state, card).design.level ?? 0;
  state.faceDownArchenemies = state.faceDownArchenemies
    .toReversed()
    .map((card, depth) => {
      const next = turnedUp[depth] ?? others.find((other) => levelOf(other) === levelOf(card)) ?? card;
      if (others.includes(next)) others.splice(others.indexOf(next), 1);
      return next;
    })
    .reverse();
  const dealt = later.flatMap((event) => {
    if (event.type === 'refilled') return event.cards;
    return event.type === 'gained' && event.from === 'mainDeck' ? [event.card] : [];
  });
  const position = toPosition({ ...state, frames: [], phase: 'turn' });
  // The usual order, which a file need not list.
  if (position) state.mainDeck = mainDeckUnder(position, dealt).slice(0, view.mainDeckSize).reverse();
  return state;
}
