// The phases of a round (M5), scoring (M10) and the end of the game.

import type { Result } from '../../../core/rules.ts';
import { compiled, missionCardOf } from '../cards/pinned.ts';
import { type Fired, type FlowFrame, firedFrom } from '../effects/frames.ts';
import { HAS } from '../effects/line-kinds.ts';
import { opponentOf, RANKS, type Rank, SIDES, type Side } from './basics.ts';
import type { Emit } from './events.ts';
import { newList } from './lists.ts';
import type { NoteSink } from './notes.ts';
import { at, onSide, slotOf } from './places.ts';
import { activeRules, amountOf, hasAnyOf, leaderOf, totalsAt } from './queries.ts';
import { type Character, lastRound, missionAt, newTurn, ranksInPlay, type State } from './state.ts';
import { inPlay } from './texts.ts';
import { announce, fire, pushTriggers } from './triggers.ts';
import { draw } from './zones.ts';

export const BASE_INCOME = 5;
export const CARDS_PER_ROUND = 2;

/** M5.3. */
export function incomeOf(state: State, side: Side, note?: NoteSink): number {
  let characters = 0;
  let fromLines = 0;
  for (let index = 0; index < state.characters.length; index++)
    characters += 1 - ((state.characters[index] as Character).controller ^ side);
  for (const active of activeRules(state, HAS.chakra, onSide(side)))
    fromLines += amountOf(state, active, active.rule.amount);
  note?.({ kind: 'income', characters, fromLines });
  return BASE_INCOME + characters + fromLines;
}

/** M10.5, M10.7. */
export function missionValue(state: State, rank: Rank, note?: NoteSink): number {
  const printed = missionCardOf(state, missionAt(state, rank)).points;
  const forRank = slotOf(rank) + 1;
  let fromEffects = 0;
  if (inPlay(state, HAS.missionValue))
    for (const { rule } of activeRules(state, HAS.missionValue, at(rank))) fromEffects += rule.amount;
  note?.({ kind: 'missionValue', printed, forRank, fromEffects });
  return printed + forRank + fromEffects;
}

export function scoresTwice(state: State, rank: Rank): boolean {
  return activeRules(state, HAS.scoresTwice, at(rank)).length > 0;
}

/** M5.2 to M5.6. */
export function beginRound(state: State, emit: Emit): void {
  const mission = RANKS[state.round++] as Rank;
  state.missionsHave |= compiled(state, missionAt(state, mission)).has;
  state.phase = 'action';
  state.turn = newTurn(state.edge);
  state.previousTurn = null;
  for (const player of state.players) player.passed = player.passForced = player.hasPlayed = false;
  emit?.({ type: 'roundBegan', round: state.round, mission, card: missionAt(state, mission) });
  for (const side of SIDES) {
    const amount = incomeOf(state, side, emit?.note);
    state.players[side].chakra += amount;
    emit?.({ type: 'income', side, amount });
  }
  for (const side of SIDES) draw(state, side, CARDS_PER_ROUND, emit);
  announce(state, HAS.startOfRound, {});
}

export function endGame(state: State, winner: Side, by: Result['by'], emit: Emit): void {
  const result = { winners: [winner], scores: state.players.map(({ points }) => points), by };
  state.result = result;
  state.phase = 'over';
  state.frames = newList();
  state.asked = null;
  state.turn = newTurn(state.turn.side);
  emit?.({ type: 'ended', result });
}

/** M1.2, E6.5. */
function endOnPoints(state: State, emit: Emit): void {
  const lead = state.players[0].points - state.players[1].points;
  if (lead === 0) endGame(state, state.edge, 'tiebreak', emit);
  else endGame(state, lead > 0 ? 0 : 1, 'score', emit);
}

/** M10.5, M10.6, M10.8. */
function reward(state: State, mission: Rank, totals: [number, number], winner: Side | undefined, emit: Emit): Fired[] {
  const amount = winner === undefined ? 0 : missionValue(state, mission, emit?.note);
  if (winner !== undefined) state.players[winner].points += amount;
  emit?.({ type: 'scored', round: state.round, mission, totals, winner, amount });
  const fired = newList<Fired>();
  if (winner === undefined || !inPlay(state, HAS.score)) return fired;
  for (const active of activeRules(state, HAS.score, at(mission) & onSide(winner)))
    fired.push(firedFrom(active, active.line));
  return fired;
}

function score(state: State, frame: FlowFrame, emit: Emit): void {
  const mission = RANKS[frame.scored++] as Rank;
  const totals = totalsAt(state, mission);
  const winner = leaderOf(state, totals);
  frame.winner = winner ?? null;
  frame.next = winner !== undefined && scoresTwice(state, mission) ? 'scoreAgain' : 'beforeScoring';
  const fired = reward(state, mission, totals, winner, emit);
  // M10.11.
  if (winner !== undefined) fire(state, HAS.missionLost, { side: opponentOf(winner), mission }, fired);
  pushTriggers(state, fired);
}

/** M10.10: the result is not revisited, so the same player is paid again. */
function scoreAgain(state: State, frame: FlowFrame, emit: Emit): void {
  const mission = RANKS[frame.scored - 1] as Rank;
  frame.next = 'beforeScoring';
  pushTriggers(state, reward(state, mission, totalsAt(state, mission), frame.winner ?? undefined, emit));
}

/** M5.10, M5.13. */
function endRound(state: State, emit: Emit): void {
  for (const player of state.players) player.chakra = 0;
  const keepers = activeRules(state, HAS.keepTokens);
  for (let index = 0; index < state.characters.length; index++) {
    const character = state.characters[index] as Character;
    if (character.tokens > 0 && !hasAnyOf(keepers, character)) character.tokens = 0;
  }
  state.edgeLocked = false;
  emit?.({ type: 'roundEnded', round: state.round });
  if (state.round < lastRound(state)) beginRound(state, emit);
  else endOnPoints(state, emit);
}

/** M5.8, E6.3. */
function endTurn(state: State, frame: FlowFrame): void {
  const { side } = state.turn;
  const next = state.players[opponentOf(side)].passed ? side : opponentOf(side);
  state.previousTurn = state.turn;
  state.turn = newTurn(next);
  if (state.lastTurns !== null) state.lastTurns--;
  if (state.players[next].passed || state.lastTurns === 0) {
    state.phase = 'evaluation';
    frame.next = 'beforeScoring';
  } else state.frames.pop();
}

export function advanceFlow(state: State, frame: FlowFrame, _choice: unknown, emit: Emit): void {
  switch (frame.next) {
    case 'endTurn':
      endTurn(state, frame);
      break;
    case 'beforeScoring': {
      const mission = ranksInPlay(state)[frame.scored];
      frame.next = mission ? 'score' : 'endEffects';
      if (mission) announce(state, HAS.beforeScoring, { mission });
      // E6.7, E6.8: no End phase follows.
      else if (state.lastTurns !== null) endOnPoints(state, emit);
      break;
    }
    case 'score':
      score(state, frame, emit);
      break;
    case 'scoreAgain':
      scoreAgain(state, frame, emit);
      break;
    case 'endEffects':
      // M5.12.
      state.phase = 'end';
      frame.next = 'nextRound';
      announce(state, HAS.endOfRound, {});
      break;
    case 'nextRound':
      state.frames.pop();
      endRound(state, emit);
      break;
  }
}
