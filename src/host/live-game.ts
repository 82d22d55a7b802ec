import { type Action, perform } from '../core/action.ts';
import { present } from '../core/assert.ts';
import type { Game } from '../core/game.ts';
import { patchBetween } from '../core/patch.ts';
import { type Seed, secretSeed } from '../core/random.ts';
import {
  type Consequences,
  type GameRecord,
  type Move,
  RECORD_FORMAT,
  type SeatHolder,
  type Snapshot,
} from '../core/record.ts';
import { snapshotAfter } from '../core/replay.ts';
import { pinnedTo } from '../core/revisions.ts';
import type { GameTypes, Rules } from '../core/rules.ts';
import { sameJson } from '../core/same-json.ts';
import { snapshotOf } from '../core/verify.ts';

export interface LiveGame<G extends GameTypes> {
  state: G['state'];
  /** The last that its record reaches. Left out if that is the state's own, which costs less to write again than to keep. */
  snapshot?: Snapshot<G>;
  /** The state's own, if they have been worked out. */
  figures?: G['figures'];
}

/** `figures` works out those of this state. */
export type Watch<G extends GameTypes> = (event: G['event'], state: G['state'], figures: () => G['figures']) => void;

export type Agreement = Pick<GameRecord, 'terms' | 'wins' | 'deal'>;

export function openRecord<G extends GameTypes>(
  game: Game<G>,
  setup: G['setup'],
  seats: SeatHolder[],
  seed: Seed,
  agreement: Agreement = {},
): GameRecord<G> {
  const events: G['event'][] = [];
  const state = game.rules.start(setup, seed, (event) => events.push(event));
  const opening = { ...present(snapshotOf(game.rules, state), 'opening Position'), events };
  return {
    format: RECORD_FORMAT,
    game: game.id,
    rulesVersion: game.rulesVersion,
    seats,
    setup: pinnedTo(game.revision, setup),
    seed,
    ...agreement,
    opening,
    entries: [],
  };
}

/** For a lesson or the sandbox, which start midway. No seed dealt it, so it is played but never stored. */
export function openRecordAt<G extends GameTypes>(
  game: Game<G>,
  setup: G['setup'],
  seats: SeatHolder[],
  position: G['position'],
): GameRecord<G> {
  const opening = { ...present(snapshotOf(game.rules, game.rules.fromPosition(position)), 'Position'), events: [] };
  const { id, rulesVersion } = game;
  return { format: RECORD_FORMAT, game: id, rulesVersion, seats, setup, seed: secretSeed(), opening, entries: [] };
}

/** Runs an action on a copy, so that a fault midway leaves the game as it was. */
export function advance<G extends GameTypes>(
  rules: Rules<G>,
  live: LiveGame<G>,
  action: Action<G>,
  watch: Watch<G>,
): { live: LiveGame<G>; consequences: Consequences<G> } {
  const state = rules.clone(live.state);
  const consequences: Consequences<G> = { events: [] };
  let { figures } = live;
  const figuresNow = (): G['figures'] => {
    figures = rules.figures(state, figures);
    return figures;
  };
  perform(rules, state, action, (event) => {
    consequences.events.push(event);
    watch(event, state, figuresNow);
  });
  figures = figuresNow();
  const last = live.snapshot ?? {
    position: present(rules.toPosition(live.state), 'Position'),
    figures: live.figures ?? rules.figures(live.state),
  };
  const position = rules.toPosition(state);
  const result = rules.result(state);
  if (position) consequences.patch = patchBetween(last, { position, figures });
  if (result) consequences.result = result;
  return { live: { state, snapshot: position ? undefined : last, figures }, consequences };
}

/**
 * Loads the last Position and repeats the moves made since. If today's rules refuse one, give it other
 * events, or would have finished the action sooner, the game returns to that Position: `keep` is then fewer than the moves given.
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
    const accepted = move.kind === 'call' || rules.refusal(state, move.seat, move.choice) === undefined;
    const events: G['event'][] = [];
    if (accepted) perform(rules, state, move, (event) => events.push(event));
    if (!accepted || !sameJson(events, move.events) || rules.toPosition(state) !== undefined) {
      return { live: { state: rules.fromPosition(snapshot.position), snapshot }, keep: settled };
    }
  }
  return { live: { state, snapshot }, keep: moves.length };
}
