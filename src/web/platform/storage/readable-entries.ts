// A stored list in which an entry that this release cannot read is carried along unchanged, and spoils no other.
import { z } from 'zod';

export const listSchema = z.object({ entries: z.array(z.unknown()), unreadable: z.array(z.unknown()).default([]) });

interface Entries<Item> {
  entries: Item[];
  unreadable: unknown[];
}

export function readEntries<Item>(stored: Entries<unknown>, schema: z.ZodType<Item>): Entries<Item> {
  const sorted: Entries<Item> = { entries: [], unreadable: [] };
  for (const entry of [...stored.entries, ...stored.unreadable]) {
    const parsed = schema.safeParse(entry);
    if (parsed.success) sorted.entries.push(parsed.data);
    else sorted.unreadable.push(entry);
  }
  return sorted;
}
