// Who has seen which card. A Copy's `seen` has a bit for each side, and one for onlookers.
import { present } from '../../../core/assert.ts';
import type { Viewer } from '../../../core/rules.ts';
import type { CardId } from '../cards/card.ts';
import { opponentOf, type Side } from './basics.ts';
import { mapped, remove } from './lists.ts';
import type { Copy, State } from './state.ts';

export const NOBODY = 0;
export const ONLOOKERS = 4;
export const EVERYONE = 7;

export function only(side: Side): number {
  return 1 << side;
}

export function knows(viewer: Viewer, copy: Copy): boolean {
  return viewer === 'referee' || (copy.seen & (viewer === 'spectator' ? ONLOOKERS : 1 << viewer)) !== 0;
}

export function isConcealed(copy: Copy): boolean {
  return copy.seen !== EVERYONE;
}

export function seenBy({ card, owner }: Copy, seen: number): Copy {
  return { card, owner, seen };
}

/** Returns the same card, now seen by these too. */
export function showTo(state: State, copy: Copy, viewers: number): Copy {
  const news = viewers & ~copy.seen;
  if (news === 0) return copy;
  const owner = state.players[copy.owner];
  if (owner.strayed.length > 0 && news & only(opponentOf(copy.owner))) {
    // The opponent may be seeing the very card that they lost track of, so it no longer counts as `strayed`.
    const index = owner.strayed.indexOf(copy.card);
    if (index >= 0) owner.strayed = owner.strayed.toSpliced(index, 1);
  }
  return seenBy(copy, copy.seen | viewers);
}

/** Of two copies, the one that more people have seen leaves: if it stayed, that would reveal the second copy. */
function removeFromHand(hand: Copy[], card: CardId): Copy {
  let best: Copy | undefined;
  for (let index = 0; index < hand.length; index++) {
    const copy = hand[index] as Copy;
    if (copy.card === card && (!best || copy.seen > best.seen)) best = copy;
  }
  const found = present(best, 'card in hand');
  remove(hand, found);
  return found;
}

/**
 * Shows everyone that the hand holds this many copies of a card. It picks copies already seen, to reveal no more than
 * that.
 */
export function showInHand(state: State, side: Side, card: CardId, copies: number): void {
  const player = state.players[side];
  const shown = player.hand
    .filter((copy) => copy.card === card)
    .sort((one, other) => other.seen - one.seen)
    .slice(0, copies);
  player.hand = mapped(player.hand, (copy) => (shown.includes(copy) ? showTo(state, copy, EVERYONE) : copy));
}

function loseTrack(state: State, copies: readonly Copy[]): void {
  const known = copies.filter((copy) => knows(opponentOf(copy.owner), copy));
  const owner = known[0] && state.players[known[0].owner];
  if (owner) owner.strayed = [...owner.strayed, ...mapped(known, ({ card }) => card)].sort();
}

/** For one player's cards that are about to be shuffled. */
export function forget(state: State, copies: readonly Copy[]): Copy[] {
  loseTrack(state, copies);
  return mapped(copies, (copy) => seenBy(copy, NOBODY));
}

export function takeOpenly(state: State, side: Side, card: CardId): Copy {
  return showTo(state, removeFromHand(state.players[side].hand, card), EVERYONE);
}

function isSeenOnlyBy(viewers: number, copies: readonly Copy[]): boolean {
  for (let index = 0; index < copies.length; index++) if ((copies[index] as Copy).seen !== viewers) return false;
  return true;
}

/** Nobody else sees which card leaves, so they lose track of every card that they knew in this hand. */
export function takeSecretly(state: State, side: Side, card: CardId): Copy {
  const player = state.players[side];
  const own = only(side);
  if (player.hand.length > 1 && !isSeenOnlyBy(own, player.hand)) {
    loseTrack(state, player.hand);
    player.hand = mapped(player.hand, (copy) => seenBy(copy, own));
  }
  return removeFromHand(player.hand, card);
}
