import { applyPatch, type Operation } from 'rfc6902';
import { type GameRecord, type Move, type Snapshot, standingMoves } from './record.ts';
import type { GameTypes, Result, Rules, Viewer } from './rules.ts';

/** One whole action, with all that it set off. */
export interface ReplayStep<G extends GameTypes> extends Snapshot<G> {
  events: G['event'][];
  result?: Result;
}

function patchInPlace(snapshot: object, patch: Operation[]): void {
  const fault = applyPatch(snapshot, patch).find((outcome) => outcome !== null);
  if (fault) throw fault;
}

/** The last snapshot that these moves reached. */
export function snapshotAfter<G extends GameTypes>(record: GameRecord<G>, moves: Move<G>[]): Snapshot<G> {
  const snapshot = structuredClone({ position: record.opening.position, figures: record.opening.figures });
  for (const { patch } of moves) if (patch) patchInPlace(snapshot, patch);
  return snapshot;
}

/** Reads a game from what happened. No rule runs, so a later rules fix cannot change it. */
export function replaySteps<G extends GameTypes>(record: GameRecord<G>): ReplayStep<G>[] {
  const steps: ReplayStep<G>[] = [record.opening];
  const snapshot = snapshotAfter(record, []);
  let events: G['event'][] = [];
  for (const move of standingMoves(record)) {
    events.push(...move.events);
    if (!move.patch) continue;
    patchInPlace(snapshot, move.patch);
    steps.push({ ...structuredClone(snapshot), events, result: move.result });
    events = [];
  }
  return steps;
}

export function replayView<G extends GameTypes>(rules: Rules<G>, step: Snapshot<G>, viewer: Viewer): G['view'] {
  return { ...rules.view(rules.fromPosition(step.position), viewer), figures: step.figures };
}
