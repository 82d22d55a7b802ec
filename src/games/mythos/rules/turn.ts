// A turn is one play or a pass (M5.7).

import type { Random } from '../../../core/random.ts';
import { compiled } from '../cards/pinned.ts';
import { HAS } from '../effects/line-kinds.ts';
import { FROM_HAND } from '../effects/play-steps.ts';
import { opponentOf, type Side } from './basics.ts';
import { type Choice, PASS, type Reason } from './choices.ts';
import { HIDDEN_PRICE, playHidden } from './entering.ts';
import type { Emit } from './events.ts';
import { noOffers, type Offers } from './offers.ts';
import { HIDDEN, onSide } from './places.ts';
import { canHideAt, listFromHand, listReveals } from './play-options.ts';
import { makePlay, playContextFor, playRefusal } from './plays.ts';
import { type Character, type Copy, ranksInPlay, type State } from './state.ts';
import { announce } from './triggers.ts';
import { idsOf } from './zones.ts';

/** Two copies of a card offer the same choices. */
function isRepeat(hand: readonly Copy[], index: number): boolean {
  const { card } = hand[index] as Copy;
  for (let earlier = 0; earlier < index; earlier++) if ((hand[earlier] as Copy).card === card) return true;
  return false;
}

function offersInTurn(state: State, side: Side): Offers {
  const { hand } = state.players[side];
  const terms = playContextFor(state, side);
  const ownHidden = onSide(side) & HIDDEN & state.occupied;
  const offers = noOffers();
  for (let index = 0, names = 0; index < hand.length; index++) {
    const face = compiled(state, (hand[index] as Copy).card);
    if ((names & face.nameBits) !== face.nameBits || !isRepeat(hand, index)) listFromHand(terms, face, offers);
    names |= face.nameBits;
  }
  for (let index = 0; ownHidden !== 0 && index < state.characters.length; index++) {
    const character = state.characters[index] as Character;
    if (character.place & ownHidden) listReveals(terms, character, offers);
  }
  return offers;
}

export function turnOptions(state: State, side: Side): Choice[] {
  const options = offersInTurn(state, side).all();
  options.push(PASS);
  return options;
}

export function randomTurn(state: State, side: Side, random: Random): Choice {
  const offers = offersInTurn(state, side);
  return offers.at(random.below(offers.count + 1)) ?? PASS;
}

export function turnRefusal(state: State, side: Side, choice: Choice): Reason | undefined {
  const { hand, chakra } = state.players[side];
  if (choice.kind === 'pass') return undefined;
  if (choice.kind !== 'play' && choice.kind !== 'playHidden' && choice.kind !== 'reveal')
    return { code: 'notAnOption' };
  if (choice.kind !== 'reveal' && !idsOf(hand).includes(choice.card)) return { code: 'notInHand' };
  if (choice.kind === 'playHidden') {
    if (!ranksInPlay(state).includes(choice.mission)) return { code: 'noSuchMission' };
    if (!canHideAt(playContextFor(state, side), choice.card, choice.mission)) return { code: 'noHost' };
    return chakra < HIDDEN_PRICE ? { code: 'tooDear', price: HIDDEN_PRICE, chakra } : undefined;
  }
  return playRefusal(playContextFor(state, side), choice);
}

/** M11.3, M11.5. Whoever passes first takes the Edge or keeps it. A forced pass does not count (E7.4, E7.7). */
export function passTakesEdge(state: State, side: Side): boolean {
  const { passed, passForced } = state.players[opponentOf(side)];
  return !state.players[side].outOfTime && (!passed || passForced) && (!state.edgeLocked || state.edge === side);
}

function pass(state: State, side: Side, emit: Emit): void {
  const player = state.players[side];
  const tookEdge = passTakesEdge(state, side);
  const hadEdge = state.edge === side;
  if (tookEdge) state.edge = side;
  player.passed = true;
  player.passForced = player.outOfTime;
  emit?.({ type: 'passed', side, tookEdge, ...(tookEdge && { hadEdge }), ...(player.passForced && { forced: true }) });
  announce(state, HAS.youPassed, { side });
}

export function takeTurn(state: State, side: Side, choice: Choice, emit: Emit): void {
  state.frames.push({ kind: 'flow', next: 'endTurn', scored: 0, winner: null });
  const { kind } = choice;
  if (kind === 'playHidden') playHidden(state, side, choice.card, choice.mission, emit);
  else if (kind === 'play' || kind === 'reveal') makePlay(playContextFor(state, side), choice, FROM_HAND, emit);
  else pass(state, side, emit);
}
