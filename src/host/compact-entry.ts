// Patches are a third of a game's memory, in small objects that every garbage collection must visit. A host reads them
// only to go back to an earlier move, so it holds each as text.
import type { Move, RecordEntry } from '../core/record.ts';
import type { GameTypes } from '../core/rules.ts';

const TEXT = Symbol('the entry as JSON');

/** Enumerable, so that a copy of the entry, or its JSON, has the patch too. */
const PATCH = {
  enumerable: true,
  get(this: { [TEXT]: string }) {
    return (JSON.parse(this[TEXT]) as Move<GameTypes>).patch;
  },
};

/** An equal entry that takes less memory. `text` is its JSON. */
export function compactEntry<G extends GameTypes>(entry: RecordEntry<G>, text: string): RecordEntry<G> {
  if (!('patch' in entry)) return entry;
  const { patch: _, ...rest } = entry;
  return Object.defineProperty(Object.defineProperty(rest, TEXT, { value: text }), 'patch', PATCH);
}
