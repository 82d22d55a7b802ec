import { applyPatch, type Operation, Pointer } from 'rfc6902';
import { type GameRecord, keptMoves, type Move, type Snapshot } from './record.ts';
import type { GameTypes, Result, Rules, Viewer } from './rules.ts';

/** One whole action, with all that it set off. Steps share parts with each other and the record, so none may be changed. */
export interface ReplayStep<G extends GameTypes> extends Snapshot<G> {
  events: G['event'][];
  result?: Result;
}

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/**
 * Puts copies in place of all that holds the path's end, except for `own` ones, so that a change there reaches no other
 * snapshot. False if the path leaves the data: the library would follow `/toString/call` to the language's own objects.
 */
function makeOwn(snapshot: object, path: string, own: Set<object>): boolean {
  const keys = Pointer.fromJSON(path).tokens.slice(1);
  let holder: unknown = snapshot;
  for (const [depth, key] of keys.entries()) {
    if (!isContainer(holder) || key in Object.getPrototypeOf(holder)) return false;
    const part: unknown = Reflect.get(holder, key);
    if (depth < keys.length - 1 && isContainer(part) && !own.has(part)) {
      const copy = Array.isArray(part) ? [...part] : { ...part };
      own.add(copy);
      Reflect.set(holder, key, copy);
    }
    holder = Reflect.get(holder, key);
  }
  return true;
}

/** The result shares with `before` whatever the patch leaves alone. */
function patched<G extends GameTypes>(before: Snapshot<G>, patch: Operation[]): Snapshot<G> {
  const snapshot = { ...before };
  const own = new Set<object>();
  for (const operation of patch) {
    if (!makeOwn(snapshot, operation.path, own)) throw new Error(`No such place in a Position: ${operation.path}`);
    const [fault] = applyPatch(snapshot, [operation]);
    if (fault) throw fault;
  }
  return snapshot;
}

/** The last snapshot that these moves reached. */
export function snapshotAfter<G extends GameTypes>(record: GameRecord<G>, moves: Move<G>[]): Snapshot<G> {
  const { position, figures } = record.opening;
  return patched(
    { position, figures },
    moves.flatMap(({ patch }) => patch ?? []),
  );
}

/** Reads a game from what happened. No rule runs, so a later rules fix cannot change it. */
export function* eachStep<G extends GameTypes>(record: GameRecord<G>): Generator<ReplayStep<G>> {
  yield record.opening;
  let snapshot = snapshotAfter(record, []);
  let events: G['event'][] = [];
  for (const move of keptMoves(record)) {
    events.push(...move.events);
    if (!move.patch) continue;
    snapshot = patched(snapshot, move.patch);
    yield { ...snapshot, events, result: move.result };
    events = [];
  }
}

export function replaySteps<G extends GameTypes>(record: GameRecord<G>): ReplayStep<G>[] {
  return [...eachStep(record)];
}

export function replayView<G extends GameTypes>(rules: Rules<G>, step: Snapshot<G>, viewer: Viewer): G['view'] {
  return { ...rules.view(rules.fromPosition(step.position), viewer), figures: step.figures };
}
