// Cards going from place to place.
import { present } from '../../../core/assert.ts';
import { shuffle, withRandom } from '../../../core/random.ts';
import type { Seat } from '../../../core/rules.ts';
import { cardOf } from '../cards/box.ts';
import { type CardId, STACK_CARDS, type StackName } from '../cards/card.ts';
import type { Destination, Zone } from '../effects/vocabulary.ts';
import { isActive, vpAdded } from './counts.ts';
import type { Emit } from './events.ts';
import { inserted, NONE, placeOf, plus, replaced, sortedPlace, without } from './lists.ts';
import { type Player, playerAt, type State } from './state.ts';

/** Far more Power or Chakra than a real turn has. It stops a pack's doubling effects from growing without limit. */
export const POOL_LIMIT = 9999;

/** S10.6: only the active player has pools. */
export function addPower(state: State, seat: Seat, base: number, emit: Emit, cause?: CardId): void {
  if (base <= 0 || !isActive(state, seat)) return;
  const amount = Math.min(POOL_LIMIT - state.turn.power, base);
  state.turn.power += amount;
  emit?.({ type: 'power', seat, amount, cause });
}

export function addChakra(state: State, seat: Seat, base: number, emit: Emit, cause?: CardId): void {
  if (base <= 0 || !isActive(state, seat)) return;
  const amount = Math.min(POOL_LIMIT - state.turn.chakra, base * state.turn.chakraFactor);
  state.turn.chakra += amount;
  emit?.({ type: 'chakra', seat, amount, cause });
}

function reshuffle(state: State, seat: Seat, emit: Emit): void {
  const player = playerAt(state, seat);
  player.deck = withRandom(state, (random) => shuffle(player.discard.slice(), random));
  player.discard = NONE;
  emit?.({ type: 'shuffled', seat });
}

/** S6.2: shuffles only now that a card is needed. Returns whether there is one. */
export function readyDeck(state: State, seat: Seat, emit: Emit): boolean {
  const player = playerAt(state, seat);
  if (player.deck.length === 0 && player.discard.length > 0) reshuffle(state, seat, emit);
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
    if (known) player.shown = plus(player.shown, card);
  }
  if (amount > 0)
    emit?.({ type: 'drew', seat, amount, open: state.options.openHands, cards: player.hand.slice(-amount), cause });
}

export function liftFromHand(player: Player, card: CardId): CardId {
  const { hand } = player;
  const place = placeOf(hand, card);
  if (place < 0) throw new Error(`${card} is not in hand`);
  for (let index = place + 1; index < hand.length; index++) hand[index - 1] = hand[index] as CardId;
  hand.pop();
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
      player.discard = without(player.discard, present(card, 'card'));
      return present(card, 'card');
    case 'locations':
      player.locations = without(player.locations, present(card, 'card'));
      releaseOngoing(state, seat, present(card, 'card'));
      return present(card, 'card');
    case 'lineUp':
      state.lineUp = replaced(state.lineUp, present(slot, 'slot'), null);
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
  if (to === 'discard') player.discard = plus(player.discard, card);
  else if (to === 'hand') {
    player.hand.push(card);
    player.shown = plus(player.shown, card);
  } else {
    player.deck.push(card);
    player.knownTop = plus(player.knownTop, card);
  }
}

export function gain(state: State, player: Player, card: CardId, to: Destination): void {
  player.vp += vpAdded(state, player.owned, cardOf(state, card));
  player.owned = inserted(player.owned, sortedPlace(player.owned, card), card);
  put(player, card, to);
}

export function disown(state: State, player: Player, card: CardId): void {
  player.owned = without(player.owned, card);
  player.vp -= vpAdded(state, player.owned, cardOf(state, card));
}

export function addToStack(state: State, stack: StackName, copies: number): void {
  const { kick, handSign, weakness } = state.stacks;
  state.stacks = {
    kick: stack === 'kick' ? kick + copies : kick,
    handSign: stack === 'handSign' ? handSign + copies : handSign,
    weakness: stack === 'weakness' ? weakness + copies : weakness,
  };
}

/** S2.11, S15.7. */
export function destroy(state: State, card: CardId): void {
  if (card === STACK_CARDS.weakness && state.options.weaknessesReturn) addToStack(state, 'weakness', 1);
  else state.destroyed = plus(state.destroyed, card);
}

export function turnOver(player: Player, seat: Seat, until: Player['faceDown'], emit: Emit, cause?: CardId): void {
  player.faceDown = until;
  emit?.({ type: 'turnedOver', seat, faceDown: until !== null, cause });
}
