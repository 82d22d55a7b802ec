import type { DeskView } from '../../../../protocol/events.ts';
import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { nameIn } from './judging.tsx';

/** The first few, and how many more. */
export function someNames<T>(all: T[], nameOf: (each: T) => string): string {
  const first = all.slice(0, 8).map(nameOf);
  const count = all.length - first.length;
  return count > 0 ? t('{names} and {count} more', { names: first.join(', '), count }) : listed(first);
}

export function namesOf(desk: DeskView, ids: number[]): string {
  return someNames(ids, (id) => nameIn(desk, id));
}
