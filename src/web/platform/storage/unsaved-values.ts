// A browser drops a closing page's unfinished transactions, but localStorage is written at once. So the last edit
// before a reload waits there, and the next page to open the database takes it in.
import { z } from 'zod';
import { sameJson } from '../../../core/same-json.ts';
import { localKeys, PREFIX } from './local-keys.ts';
import type { Database, ValueRow } from './tables.ts';

const UNSAVED = `${PREFIX}unsaved:`;

/** `revision` is that of the row that the value was made from. */
const unsavedSchema = z.object({ name: z.string(), value: z.unknown(), revision: z.int(), writer: z.string() });

/** Returns the way to withdraw it, for a page that lives on and stores the value itself. */
export function leaveUnsaved(row: Required<ValueRow>): () => void {
  const key = `${UNSAVED}${row.writer}:${row.name}`;
  localStorage.setItem(key, JSON.stringify(row));
  return () => localStorage.removeItem(key);
}

export async function recoverUnsaved(db: Database): Promise<void> {
  for (const key of localKeys().filter((each) => each.startsWith(UNSAVED))) {
    await db.transaction('rw', db.values, db.setAside, async () => {
      const text = localStorage.getItem(key);
      if (text === null) return;
      const { name, value, revision, writer } = unsavedSchema.parse(JSON.parse(text));
      const row = await db.values.get(name);
      if (sameJson(row?.value, value)) return;
      const stored = row?.revision ?? 0;
      const isNext = stored === revision || (stored === revision + 1 && row?.writer === writer);
      await (isNext ? db.values.put({ name, value, revision: stored + 1 }) : db.putAside(name, value));
    });
    localStorage.removeItem(key);
  }
}
