// Hears one move's events and notes, and passes on those that tell something new.
import type { Audience } from '../../../core/notation.ts';
import type { Frame } from '../effects/frames.ts';
import type { Emit, MythosEvent } from '../rules/events.ts';
import type { Note, Working } from '../rules/notes.ts';
import type { State } from '../rules/state.ts';
import { grounds, type Workings } from './grounds.ts';
import { remarkOn } from './remarks.ts';

function isWorking(note: Note): note is Working {
  return note.kind === 'price' || note.kind === 'arrival' || note.kind === 'income' || note.kind === 'missionValue';
}

export function listen(state: State, audience: Audience<MythosEvent>): NonNullable<Emit> {
  let workings: Workings = {};
  /** Lines that began in this move, and of which nothing has been told since. */
  const silent = new Set<Frame>();
  const ordered = new Set<Frame>();
  /** A card that falls with several others misses each of their defeats, which is worth saying once. */
  const missed = new Set<string>();

  const isFirst = <Key>(met: Set<Key>, key: Key): boolean => met.size < met.add(key).size;
  const isNews = (note: Note): boolean => {
    if (note.kind === 'ordered') return isFirst(ordered, note.frame);
    if (note.kind === 'triggerMissed')
      return isFirst(missed, `${note.fired.source} ${note.fired.card} ${note.fired.line}`);
    return note.kind !== 'lineEnded' || silent.has(note.frame);
  };
  const hearNote = (note: Note): void => {
    if (isWorking(note)) {
      workings = { ...workings, [note.kind]: note };
      return;
    }
    if (note.kind === 'lineBegan') silent.add(note.frame);
    if (note.kind === 'stepDeclined') silent.delete(note.frame);
    const remark = isNews(note) && remarkOn(state, note);
    if (!remark) return;
    silent.clear();
    audience.remark(remark);
  };
  const hearEvent = (event: MythosEvent): void => {
    silent.clear();
    missed.clear();
    audience.event(event, grounds(event, state, workings));
  };
  return Object.assign(hearEvent, { note: hearNote });
}
