import type { DeskView } from '../../../../protocol/events.ts';
import { t } from '../../../../words/messages.ts';
import { nameIn } from './judging.tsx';

/** The first few, and how many more. */
export function namesOf(desk: DeskView, ids: number[]): string {
  const first = ids.slice(0, 8).map((id) => nameIn(desk, id));
  const names = first.join(', ');
  return ids.length > first.length ? t('{names} and {count} more', { names, count: ids.length - first.length }) : names;
}
