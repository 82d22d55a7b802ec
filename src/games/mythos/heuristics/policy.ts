// Scores options cheaply, for playouts and for the shortlist. It reads no card that its side has not seen.
import type { Decision } from '../../../core/rules.ts';
import type { Side } from '../rules/basics.ts';
import type { CharacterVerb, Choice, Prompt } from '../rules/choices.ts';
import { type Character, characterById, findAttachment, type State } from '../rules/state.ts';
import type { Mythos } from '../types.ts';
import { type Board, boardOf, type Front, frontAt, roughPower } from './board.ts';
import { addCard, addShift, playModel, rowOf, swing, USE } from './play-model.ts';
import { addFaceUp, addHidden, addPass } from './plays.ts';
import { sketchOf } from './sketch.ts';

/** What each verb does to its target's Power in its Mission: a share of that Power lost, or a number of tokens won. */
const VERBS = {
  powerup: { tokens: 2 },
  removeTokens: { tokens: -2 },
  takeTokens: { tokens: -2 },
  hide: { lost: 1 },
  defeat: { lost: 1 },
  move: { lost: 1 },
  takeControl: { lost: 2 },
  returnToHand: { lost: 1 },
  lookAt: {},
  discardTop: { lost: 0.4 },
  discardFromStack: {},
  reclaim: {},
  graft: {},
  forceReveal: {},
  suppress: { lost: 1 },
} satisfies Record<CharacterVerb, { lost?: number; tokens?: number }>;

/** Columns: any target, its cost and whether it is hidden; first for a friend, then for an enemy. */
const TARGET = playModel.rows(Object.keys(VERBS) as CharacterVerb[], 6);
/** Columns: the card's cost and its Power. */
const PICK = playModel.rows(['giveUpCard', 'getCard'], 2);
const ANSWER = playModel.rows(['decline', 'declineFutile', 'amount', 'enemyAttachment', 'friendlyHost', 'where'], 1);

/** Adds a change to the total of whoever controls this Character. */
function addChange(board: Board, front: Front, { controller }: Character, change: number, lasting: boolean): void {
  if (controller === board.side) addShift(board, front, change, 0, lasting ? change : 0);
  else addShift(board, front, 0, -change, lasting ? -change : 0);
}

function addBestDestination(board: Board, target: Character): void {
  const change = roughPower(target) * (target.controller === board.side ? 1 : -1);
  const worth = ({ value, lead }: Front): number => value * swing(lead, change, 2);
  let best: Front | undefined;
  for (const front of board.fronts)
    if (front.rank !== target.mission && (!best || worth(front) > worth(best))) best = front;
  if (best) addChange(board, best, target, roughPower(target), true);
}

function addTarget(board: Board, verb: CharacterVerb, target: Character): void {
  const { lost = 0, tokens = 0 }: { lost?: number; tokens?: number } = VERBS[verb];
  const change = Math.max(tokens, -target.tokens) - lost * roughPower(target);
  const row = TARGET[verb] + (target.controller === board.side ? 0 : 3);
  playModel.add(row, 1);
  playModel.add(row + 1, target.cost / 3);
  playModel.add(row + 2, Number(target.hidden));
  addChange(board, frontAt(board, target.mission), target, change, lost > 0);
  if (verb === 'move') addBestDestination(board, target);
}

function addAnswer(board: Board, prompt: Prompt, option: Choice): void {
  const { state, side } = board;
  if (option.kind === 'decline') {
    playModel.add(prompt.futile ? ANSWER.declineFutile : ANSWER.decline, 1);
    if (prompt.cause) addCard(rowOf(prompt.cause.card), USE.declined);
  } else if (option.kind === 'character') {
    const target = characterById(state, option.character);
    if (prompt.kind === 'target') addTarget(board, prompt.verb, target);
    else if (prompt.kind === 'host') playModel.add(ANSWER.friendlyHost, Number(target.controller === side));
  } else if (option.kind === 'mission') {
    const front = frontAt(board, option.mission);
    const moved = prompt.kind === 'destination' ? characterById(state, prompt.character) : undefined;
    if (moved) addChange(board, front, moved, roughPower(moved), true);
    else playModel.add(ANSWER.where, front.value / 4);
  } else if (option.kind === 'card' && prompt.kind === 'card') {
    const { cost, power } = sketchOf(state, option.card);
    const row = prompt.zone === 'hand' ? PICK.giveUpCard : PICK.getCard;
    playModel.add(row, cost / 3);
    playModel.add(row + 1, power / 3);
  } else if (option.kind === 'amount') playModel.add(ANSWER.amount, option.amount / 2);
  else if (option.kind === 'attachment')
    playModel.add(ANSWER.enemyAttachment, Number(findAttachment(state, option.attachment)?.controller !== side));
}

export function addOption(board: Board, prompt: Prompt, option: Choice): void {
  if (option.kind === 'play' || option.kind === 'reveal') addFaceUp(board, option);
  else if (option.kind === 'playHidden') addHidden(board, option);
  else if (option.kind === 'pass') addPass(board);
  else addAnswer(board, prompt, option);
}

/** A score for each option: the logarithm of the odds that it is the one to choose. */
export function scoresOf(state: State, side: Side, { prompt, options }: Decision<Mythos>, known?: Board): number[] {
  if (prompt.kind === 'mulligan') return options.map(() => playModel.sum());
  const board = known ?? boardOf(state, side);
  return options.map((option) => {
    addOption(board, prompt, option);
    return playModel.sum();
  });
}
