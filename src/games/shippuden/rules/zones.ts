// Cards going from place to place.
import { present } from '../../../core/assert.ts';
import { shuffle, withRandom } from '../../../core/random.ts';
import type { Seat } from '../../../core/rules.ts';
import { boxOf, cardOf, fits } from '../cards/box.ts';
import { type CardId, STACK_CARDS, type StackName } from '../cards/card.ts';
import type { Destination, Zone } from '../effects/vocabulary.ts';
import { isActive, vpOf } from './counts.ts';
import type { Emit } from './events.ts';
import { type Player, playerAt, type State, without } from './state.ts';

/** Far more Power or Chakra than a real turn has. It stops a pack's doubling effects from growing without limit. */
export const POOL_LIMIT = 9999;

/** S10.6: only the active player has pools. */
export function addToPool(
  state: State,
  seat: Seat,
  pool: 'power' | 'chakra',
  base: number,
  emit: Emit,
  cause?: CardId,
): void {
  const { turn } = state;
  if (base <= 0 || !isActive(state, seat)) return;
  const amount = Math.min(POOL_LIMIT - turn[pool], pool === 'chakra' ? base * turn.chakraFactor : base);
  turn[pool] += amount;
  emit?.({ type: pool, seat, amount, cause });
}

/** S6.2: shuffles only now that a card is needed. Returns whether there is one. */
export function readyDeck(state: State, seat: Seat, emit: Emit): boolean {
  const player = playerAt(state, seat);
  if (player.deck.length === 0 && player.discard.length > 0) {
    player.deck = withRandom(state, (random) => shuffle(player.discard.slice(), random));
    player.discard = [];
    emit?.({ type: 'shuffled', seat });
  }
  return player.deck.length > 0;
}

function liftFromDeck(player: Player): CardId {
  if (player.knownTop.length > 0) player.knownTop = player.knownTop.slice(0, -1);
  return present(player.deck.pop(), 'top card');
}

/** S6.3. */
export function draw(state: State, seat: Seat, wanted: number, emit: Emit, cause?: CardId): void {
  const player = playerAt(state, seat);
  let amount = 0;
  for (; amount < wanted && readyDeck(state, seat, emit); amount++) {
    const known = player.knownTop.length > 0;
    const card = liftFromDeck(player);
    player.hand.push(card);
    if (known) player.shown = [...player.shown, card];
  }
  if (amount > 0)
    emit?.({ type: 'drew', seat, amount, open: state.options.openHands, cards: player.hand.slice(-amount), cause });
}

export function liftFromHand(player: Player, card: CardId): CardId {
  const index = player.hand.indexOf(card);
  if (index < 0) throw new Error(`${card} is not in hand`);
  player.hand.splice(index, 1);
  if (player.shown.length > 0) player.shown = without(player.shown, card);
  return card;
}

/** S7.3: of two copies of a Location, the one that leaves play is taken to be the one already used. */
function releaseOngoing(state: State, seat: Seat, card: CardId): void {
  if (!isActive(state, seat) || !playerAt(state, seat).locations.includes(card)) return;
  const { usables } = cardOf(state, card);
  const use = state.turn.used.find((each) => each.card === card && usables[each.ability]?.ongoing);
  state.turn.used = state.turn.used.filter((each) => each !== use);
}

/** Takes a card out of a zone. A deck gives its top card, whatever is named. */
export function lift(state: State, seat: Seat, from: Zone, card: CardId | undefined, slot: number | undefined): CardId {
  const player = playerAt(state, seat);
  switch (from) {
    case 'hand':
      return liftFromHand(player, present(card, 'card'));
    case 'deck':
      return liftFromDeck(player);
    case 'discard':
    case 'locations':
      player[from] = without(player[from], present(card, 'card'));
      if (from === 'locations') releaseOngoing(state, seat, present(card, 'card'));
      return present(card, 'card');
    case 'lineUp':
      state.lineUp = state.lineUp.with(present(slot, 'slot'), null);
      return present(card, 'card');
    case 'mainDeck':
      return present(state.mainDeck.pop(), 'top card');
    case 'archenemy': {
      const defeated = present(state.archenemy, 'Archenemy');
      state.archenemy = null;
      return defeated;
    }
    default:
      addToStack(state, from, -1);
      return STACK_CARDS[from];
  }
}

/** Puts down a card that everyone has just seen. */
export function put(player: Player, card: CardId, to: Destination): void {
  if (to === 'discard') player.discard = [...player.discard, card];
  else if (to === 'hand') {
    player.hand.push(card);
    player.shown = [...player.shown, card];
  } else {
    player.deck.push(card);
    player.knownTop = [...player.knownTop, card];
  }
}

/** After a copy came or went. Everything is counted again only if some card's value may have moved. */
function rescore(state: State, player: Player, id: CardId, copies: number): void {
  const card = cardOf(state, id);
  const counted = boxOf(state).variable.some((other) => fits(card, other.of) && player.owned.includes(other.id));
  player.vp = counted || typeof card.vp !== 'number' ? vpOf(state, player.owned) : player.vp + copies * card.vp;
}

export function gain(state: State, player: Player, card: CardId, to: Destination): void {
  const after = player.owned.findIndex((other) => other > card);
  player.owned = player.owned.toSpliced(after < 0 ? player.owned.length : after, 0, card);
  rescore(state, player, card, 1);
  put(player, card, to);
}

export function disown(state: State, player: Player, card: CardId): void {
  player.owned = without(player.owned, card);
  rescore(state, player, card, -1);
}

export function addToStack(state: State, stack: StackName, copies: number): void {
  const { kick, handSign, weakness } = state.stacks;
  const stacks = { kick, handSign, weakness };
  stacks[stack] += copies;
  state.stacks = stacks;
}

/** S2.11, S15.7. */
export function destroy(state: State, card: CardId): void {
  if (card === STACK_CARDS.weakness && state.options.weaknessesReturn) addToStack(state, 'weakness', 1);
  else state.destroyed = [...state.destroyed, card];
}

export function turnOver(player: Player, seat: Seat, until: Player['faceDown'], emit: Emit, cause?: CardId): void {
  player.faceDown = until;
  emit?.({ type: 'turnedOver', seat, faceDown: until !== null, cause });
}
