import type { DeskView } from '../../../../protocol/events.ts';
import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { nameIn } from './judging.tsx';

/** The first few, and how many more. */
export function namesOf(desk: DeskView, ids: number[]): string {
  const first = ids.slice(0, 8).map((id) => nameIn(desk, id));
  const count = ids.length - first.length;
  return count > 0 ? t('{names} and {count} more', { names: first.join(', '), count }) : listed(first);
}
