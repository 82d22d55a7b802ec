import { applyPatch, type Operation, Pointer } from 'rfc6902';
import { type GameRecord, keptMoves, type Move, type Snapshot } from './record.ts';
import type { GameTypes, Result, Rules, Viewer } from './rules.ts';

/** One whole action, with all that it set off. */
export interface ReplayStep<G extends GameTypes> extends Snapshot<G> {
  events: G['event'][];
  result?: Result;
}

/** The library follows any property, so a path such as `/toString/call` would reach the language's own objects. */
function staysInData(snapshot: object, path: string): boolean {
  let value: unknown = snapshot;
  for (const key of Pointer.fromJSON(path).tokens.slice(1)) {
    if (typeof value !== 'object' || value === null) return false;
    if (key in Object.getPrototypeOf(value)) return false;
    value = Reflect.get(value, key);
  }
  return true;
}

function patchInPlace(snapshot: object, patch: Operation[]): void {
  for (const operation of patch) {
    if (!staysInData(snapshot, operation.path)) throw new Error(`No such place in a Position: ${operation.path}`);
    const [fault] = applyPatch(snapshot, [operation]);
    if (fault) throw fault;
  }
}

/** The last snapshot that these moves reached. */
export function snapshotAfter<G extends GameTypes>(record: GameRecord<G>, moves: Move<G>[]): Snapshot<G> {
  const { position, figures } = record.opening;
  // Through JSON, since a structured clone would keep two like parts as one object, and a patch would change both.
  const snapshot: Snapshot<G> = JSON.parse(JSON.stringify({ position, figures }));
  for (const { patch } of moves) if (patch) patchInPlace(snapshot, patch);
  return snapshot;
}

/** Reads a game from what happened. No rule runs, so a later rules fix cannot change it. */
export function* eachStep<G extends GameTypes>(record: GameRecord<G>): Generator<ReplayStep<G>> {
  yield record.opening;
  const snapshot = snapshotAfter(record, []);
  let events: G['event'][] = [];
  for (const move of keptMoves(record)) {
    events.push(...move.events);
    if (!move.patch) continue;
    patchInPlace(snapshot, move.patch);
    yield { ...structuredClone(snapshot), events, result: move.result };
    events = [];
  }
}

export function replaySteps<G extends GameTypes>(record: GameRecord<G>): ReplayStep<G>[] {
  return [...eachStep(record)];
}

export function replayView<G extends GameTypes>(rules: Rules<G>, step: Snapshot<G>, viewer: Viewer): G['view'] {
  return { ...rules.view(rules.fromPosition(step.position), viewer), figures: step.figures };
}
