// The phases of a round (M5), scoring (M10) and the end of the game.
import type { Result } from '../../../core/rules.ts';
import type { CardId } from '../cards/card.ts';
import { compiled, missionCard } from '../cards/catalogue.ts';
import type { Fired, FlowFrame, Scope } from '../effects/frames.ts';
import { HAS } from '../effects/program.ts';
import { fire, pushTriggers } from './aftermath.ts';
import type { Emit } from './events.ts';
import { activeRules, amountOf, leaderOf, totalsAt } from './queries.ts';
import { missionAt, ranksInPlay, type State, topOf } from './state.ts';
import { opponentOf, RANKS, type Rank, ROUNDS, SIDES, type Side } from './terms.ts';
import { draw } from './zones.ts';

const BASE_INCOME = 5;
const CARDS_PER_ROUND = 2;

/** M5.3. */
export function incomeOf(state: State, side: Side): number {
  let income = BASE_INCOME;
  for (const character of state.characters) if (character.controller === side) income++;
  for (const active of activeRules(state, 'chakra')) {
    if (active.side === side) income += amountOf(state, active, active.rule.amount);
  }
  return income;
}

/** M10.5. */
export function missionValue(state: State, rank: Rank): number {
  return missionCard(missionAt(state, rank)).points + RANKS.indexOf(rank) + 1;
}

/** M5.2 to M5.6. */
export function beginRound(state: State, emit: Emit): void {
  const mission = RANKS[state.round++] as Rank;
  state.phase = 'action';
  state.turn = { side: state.edge, played: [] };
  state.previousTurn = null;
  for (const player of state.players) player.passed = false;
  emit?.({ type: 'roundBegan', round: state.round, mission, card: missionAt(state, mission) });
  for (const side of SIDES) {
    const amount = incomeOf(state, side);
    state.players[side].chakra += amount;
    emit?.({ type: 'income', side, amount });
  }
  for (const side of SIDES) draw(state, side, CARDS_PER_ROUND, emit);
}

export function endGame(state: State, winner: Side, by: Result['by'], emit: Emit): void {
  const result = { winners: [winner], scores: state.players.map(({ points }) => points), by };
  state.result = result;
  state.phase = 'over';
  state.frames = [];
  emit?.({ type: 'ended', result });
}

function fireScoreLines(card: CardId, { side, source, mission }: Scope, fired: Fired[]): void {
  for (const { index, line } of compiled(card).instants) {
    if (line.tag === 'SCORE') fired.push({ side, source, mission, card, line: index });
  }
}

function score(state: State, frame: FlowFrame, mission: Rank, emit: Emit): void {
  const totals = totalsAt(state, mission);
  const winner = leaderOf(state, totals);
  const amount = winner === undefined ? 0 : missionValue(state, mission);
  frame.scored++;
  if (winner !== undefined) state.players[winner].points += amount;
  emit?.({ type: 'scored', round: state.round, mission, totals, winner, amount });
  // M10.4, M10.11.
  if (winner === undefined) return;
  const fired: Fired[] = [];
  for (const character of state.characters) {
    if (character.mission !== mission || (character.has & (HAS.score | HAS.missionLost)) === 0) continue;
    if (character.controller !== winner) fire(state, 'missionLost', character, fired);
    else fireScoreLines(topOf(character).card, { side: winner, source: character.id, mission }, fired);
  }
  fireScoreLines(missionAt(state, mission), { side: winner, source: null, mission }, fired);
  pushTriggers(state, fired);
}

/** M5.10, M5.13. */
function endRound(state: State, emit: Emit): void {
  for (const player of state.players) player.chakra = 0;
  const keepers = activeRules(state, 'keepTokens');
  for (const character of state.characters) {
    if (!keepers.some(({ source }) => source === character.id)) character.tokens = 0;
  }
  state.edgeLocked = false;
  emit?.({ type: 'roundEnded', round: state.round });
  const lead = state.players[0].points - state.players[1].points;
  if (state.round < ROUNDS) beginRound(state, emit);
  else if (lead === 0) endGame(state, state.edge, 'tiebreak', emit);
  else endGame(state, lead > 0 ? 0 : 1, 'score', emit);
}

/** M5.8. */
function endTurn(state: State, frame: FlowFrame): void {
  const { side } = state.turn;
  const next = state.players[opponentOf(side)].passed ? side : opponentOf(side);
  state.previousTurn = state.turn;
  state.turn = { side: next, played: [] };
  if (state.players[next].passed) {
    state.phase = 'evaluation';
    frame.next = 'score';
  } else state.frames.pop();
}

export function advanceFlow(state: State, frame: FlowFrame, emit: Emit): void {
  switch (frame.next) {
    case 'endTurn':
      endTurn(state, frame);
      break;
    case 'score': {
      const mission = ranksInPlay(state)[frame.scored];
      if (mission) score(state, frame, mission, emit);
      else frame.next = 'endEffects';
      break;
    }
    case 'endEffects': {
      // M5.12.
      const fired: Fired[] = [];
      state.phase = 'end';
      frame.next = 'nextRound';
      for (const character of state.characters) fire(state, 'endOfRound', character, fired);
      pushTriggers(state, fired);
      break;
    }
    case 'nextRound':
      state.frames.pop();
      endRound(state, emit);
      break;
  }
}
