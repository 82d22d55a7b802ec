import { createPatch } from 'rfc6902';
import { present } from '../core/assert.ts';
import type { Game } from '../core/game.ts';
import type { Seed } from '../core/random.ts';
import {
  type GameRecord,
  type Move,
  type Outcome,
  RECORD_FORMAT,
  type SeatHolder,
  type Snapshot,
} from '../core/record.ts';
import { snapshotAfter } from '../core/replay.ts';
import type { GameTypes, Rules, Sink } from '../core/rules.ts';

/** A running state, with the last snapshot that its record reaches. */
export interface LiveGame<G extends GameTypes> {
  state: G['state'];
  snapshot: Snapshot<G>;
}

function snapshotOf<G extends GameTypes>(rules: Rules<G>, state: G['state']): Snapshot<G> | undefined {
  const position = rules.toPosition(state);
  return position === undefined ? undefined : { position, figures: rules.view(state, 'referee').figures };
}

export function openRecord<G extends GameTypes>(
  game: Game<G>,
  setup: G['setup'],
  seats: SeatHolder[],
  seed: Seed,
): GameRecord<G> {
  const events: G['event'][] = [];
  const state = game.rules.start(setup, seed, (event) => events.push(event));
  const opening = { ...present(snapshotOf(game.rules, state), 'opening Position'), events };
  return {
    format: RECORD_FORMAT,
    game: game.id,
    rulesVersion: game.rulesVersion,
    seats,
    setup,
    seed,
    opening,
    entries: [],
  };
}

/** Runs a change on a copy, so that a fault midway leaves the game as it was. */
export function advance<G extends GameTypes>(
  rules: Rules<G>,
  live: LiveGame<G>,
  change: (state: G['state'], events: Sink<G['event']>) => void,
  watch: (event: G['event'], state: G['state']) => void,
): { live: LiveGame<G>; outcome: Outcome<G> } {
  const state = rules.clone(live.state);
  const outcome: Outcome<G> = { events: [] };
  change(state, (event) => {
    outcome.events.push(event);
    watch(event, state);
  });
  const snapshot = snapshotOf(rules, state);
  const result = rules.result(state);
  if (snapshot) outcome.patch = createPatch(live.snapshot, snapshot);
  if (result) outcome.result = result;
  return { live: { state, snapshot: snapshot ?? live.snapshot }, outcome };
}

/**
 * Loads the last Position and repeats the choices made since. If today's rules refuse one, or would have
 * finished the action sooner, the game returns to that Position: `keep` is then fewer than the moves given.
 */
export function restore<G extends GameTypes>(
  rules: Rules<G>,
  record: GameRecord<G>,
  moves: Move<G>[],
): { live: LiveGame<G>; keep: number } {
  const settled = moves.findLastIndex((move) => move.patch) + 1;
  const snapshot = snapshotAfter(record, moves);
  const state = rules.fromPosition(snapshot.position);
  for (const move of moves.slice(settled)) {
    const accepted = move.kind === 'choice' && rules.refusal(state, move.seat, move.choice) === undefined;
    if (accepted) rules.apply(state, move.seat, move.choice);
    if (!accepted || rules.toPosition(state) !== undefined) {
      return { live: { state: rules.fromPosition(snapshot.position), snapshot }, keep: settled };
    }
  }
  return { live: { state, snapshot }, keep: moves.length };
}
