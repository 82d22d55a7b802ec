// Cards going between hands, decks, piles and the board.
import type { CardId } from '../cards/card.ts';
import type { PileFrame } from '../effects/frames.ts';
import { attachmentsOn, detach } from './attachments.ts';
import { type Rank, SIDES, type Side } from './basics.ts';
import type { Cause } from './choices.ts';
import type { Emit } from './events.ts';
import { EVERYONE, only, showTo } from './knowledge.ts';
import { mapped, NONE, remove } from './lists.ts';
import { type Character, type Copy, type State, topOf } from './state.ts';
import { countIn, newCharacter, recount } from './upkeep.ts';

export function idsOf(copies: readonly Copy[]): CardId[] {
  return mapped(copies, (copy) => copy.card);
}

export function addToHand(state: State, copy: Copy): void {
  state.players[copy.owner].hand.push(showTo(state, copy, only(copy.owner)));
}

/** M1.7. Returns how many were drawn. */
export function draw(state: State, side: Side, wanted: number, emit: Emit, cause?: Cause): number {
  const { deck, hand } = state.players[side];
  const amount = Math.min(wanted, deck.length);
  for (let drawn = 0; drawn < amount; drawn++) addToHand(state, deck.pop() as Copy);
  if (amount > 0) emit?.({ type: 'drew', side, amount, cause, secret: { side, cards: idsOf(hand.slice(-amount)) } });
  return amount;
}

/** Takes the uppermost copy, so that the rest of the pile keeps its order (M13.20). */
export function takeFromDiscard(state: State, side: Side, card: CardId): Copy {
  const { discard } = state.players[side];
  discard.splice(discard.lastIndexOf(card), 1);
  return { card, owner: side, seen: EVERYONE };
}

/** Each card goes to its owner's pile (M17.1), a stack's bottom card first (M9.9). */
export function discard(state: State, copies: readonly Copy[]): void {
  for (const copy of copies) state.players[copy.owner].discard.push(showTo(state, copy, EVERYONE).card);
}

/** Call before discarding these groups in turn. Returns the frames that let the decider reorder them (M13.21). */
export function pileFrames(
  state: State,
  groups: readonly (readonly Pick<Copy, 'owner'>[])[],
  decider: Side,
): PileFrame[] {
  if (groups.length < 2) return [];
  return SIDES.map((pile): PileFrame => {
    const heights = groups.map((group) => group.filter(({ owner }) => owner === pile).length).filter(Boolean);
    return { kind: 'pile', decider, pile, base: state.players[pile].discard.length, heights };
  }).filter(({ heights }) => heights.length > 1);
}

export function discardTogether(state: State, copies: readonly Copy[], decider: Side): void {
  const groups = copies.map((copy) => [copy]);
  state.frames.push(...pileFrames(state, groups, decider));
  discard(state, copies);
}

export function addCharacter(state: State, copy: Copy, controller: Side, mission: Rank, hidden: boolean): Character {
  const stack = [showTo(state, copy, hidden ? only(controller) : EVERYONE)];
  const character = newCharacter(state, {
    id: state.nextId++,
    mission,
    controller,
    hidden,
    tokens: 0,
    stack,
    holds: NONE,
    suppressing: null,
  });
  state.characters.push(character);
  countIn(state, character);
  return character;
}

/** M12.12, M12.15: its Attachments are discarded first. */
export function liftCharacter(state: State, character: Character, emit: Emit): void {
  if (state.attachments.length > 0) detach(state, attachmentsOn(state, character), emit);
  remove(state.characters, character);
  recount(state);
}

/** The cards that `leavePlay` would send to discard piles, in order. */
export function cardsDiscarded(
  state: State,
  character: Character,
  to: 'discard' | 'hand',
): readonly Pick<Copy, 'owner'>[] {
  return [...attachmentsOn(state, character), ...(to === 'hand' ? character.stack.slice(0, -1) : character.stack)];
}

/** M9.8, M9.9. */
export function leavePlay(state: State, character: Character, to: 'discard' | 'hand', emit: Emit): void {
  liftCharacter(state, character, emit);
  discard(state, to === 'hand' ? character.stack.slice(0, -1) : character.stack);
  if (to === 'hand') addToHand(state, topOf(character));
}

export function showStack(state: State, character: Character, viewers: number): void {
  const stack = character.stack.slice();
  for (let index = 0; index < stack.length; index++) stack[index] = showTo(state, stack[index] as Copy, viewers);
  character.stack = stack;
}

export function addChakra(state: State, side: Side, amount: number, emit: Emit, cause: Cause): void {
  state.players[side].chakra += amount;
  if (amount !== 0) emit?.({ type: 'chakra', side, amount, cause });
}
