// An event's lists for someone with no part in it, without the names that were entered before it was listed.
import { unnamedEntrant } from '../../text/placeholder-names.ts';
import { isStranger, isUnnamed } from '../../tournaments/publicity.ts';
import { Packed } from '../base/packed.ts';
import type { Player } from '../base/services.ts';
import type { Ledger } from './ledgers.ts';
import { remembered } from './remembered.ts';

/** Ends a stranger's mark. A list is then sent whole to whoever stops being one, or becomes one. */
const STRANGER = '~';

const unnamedIn = remembered(
  ({ changes }) => changes.entrants.latest,
  ({ tournament }) => {
    const unnamed = tournament.entrants.filter((each) => each.status !== 'removed' && isUnnamed(tournament, each));
    return { ids: new Set(unnamed.map(({ id }) => id)), lists: new WeakMap<object, Packed<unknown>>() };
  },
);

/** Every person in a list is a `Named`. */
function withoutNames<List>({ json }: Packed<List>, ids: Set<number>): List {
  return JSON.parse(json.toString(), (key, value) => {
    if (key === 'mark') return `${value}${STRANGER}`;
    return ids.has(value?.id) && 'name' in value ? { ...value, name: unnamedEntrant(value.id + 1) } : value;
  });
}

/** Finds out who asks only where it matters, and rewrites a list that many share only once. */
export async function listFor<List>(
  ledger: Ledger,
  asker: () => Promise<Player | undefined>,
  since: string | undefined,
  listSince: (since: string | undefined) => Packed<List>,
): Promise<Packed<List>> {
  if (unnamedIn(ledger).ids.size === 0) return listSince(since);
  const playerId = (await asker())?.id;
  if (!isStranger(ledger.tournament, playerId)) return listSince(since);
  const { ids, lists } = unnamedIn(ledger);
  const list = listSince(since?.endsWith(STRANGER) ? since.slice(0, -1) : undefined);
  const rewritten = lists.get(list) ?? new Packed(withoutNames(list, ids), { isPublic: true });
  lists.set(list, rewritten);
  return rewritten as Packed<List>;
}
