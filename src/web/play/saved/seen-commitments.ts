import { z } from 'zod';
import type { TableInfo } from '../../../protocol/online.ts';
import { storedValue } from '../../platform/storage/stored-value.ts';

const MOST_KEPT = 600;

/** `index` counts the table's games. `game` is filled in once that game has an id, and `nonce` once the server took one. */
const seenSchema = z.object({
  table: z.string(),
  index: z.int(),
  hash: z.string(),
  game: z.string().optional(),
  nonce: z.string().optional(),
});
type Seen = z.infer<typeof seenSchema>;

const seen = storedValue<Seen[]>('seen-commitments', z.array(seenSchema), []);

type Shown = Pick<TableInfo, 'code' | 'commitments' | 'games'>;

function withCommitments(old: Seen[], { code, commitments, games }: Shown): Seen[] {
  const named = old.map((each) =>
    each.table === code && !each.game && games[each.index] ? { ...each, game: games[each.index] } : each,
  );
  const fresh = commitments
    .map((hash, index): Seen => ({ table: code, index, hash }))
    .filter(({ index }) => index >= games.length && !old.some((each) => each.table === code && each.index === index));
  return [...named, ...fresh].slice(-MOST_KEPT);
}

/** Keeps the first hash seen for each game that has yet to begin. A later one is what the check must catch. */
export function noteCommitments(table: Shown): void {
  const old = seen.get();
  const isNews = withCommitments(old, table).some((each, at) => each !== old[at]);
  if (isNews) seen.update((latest) => withCommitments(latest, table));
}

/** The hash that this browser was shown before that game was dealt, if it was there to see one. */
export function seenCommitment(gameId: string): string | undefined {
  return seen.get().find(({ game }) => game === gameId)?.hash;
}

/** Keeps this player's share of a table's shuffles, or forgets it when they withdraw. */
export function noteNonce(table: string, nonce: string | undefined): void {
  seen.update((all) => all.map((each) => (each.table === table ? { ...each, nonce } : each)));
}

/** The random number that this browser added to that game's shuffle. A record without it was dealt from others. */
export function sentNonce(gameId: string): string | undefined {
  return seen.get().find(({ game }) => game === gameId)?.nonce;
}
