// The first release's decks, packs and other values, and how a later change to one joins the changes made here.

import type { Table } from 'dexie';
import { z } from 'zod';
import { sameJson } from '../../../core/same-json.ts';
import { t } from '../../../words/messages.ts';
import { rowsIn, type Source } from './first-release-rows.ts';
import { LOCAL_KEYS, localKeys, PREFIX } from './local-keys.ts';
import { randomId } from './random-id.ts';
import { listSchema } from './readable-entries.ts';
import type { Database } from './tables.ts';

const fieldsSchema = z.record(z.string(), z.unknown());

function fieldsOf(value: unknown): Record<string, unknown> {
  return fieldsSchema.safeParse(value).data ?? {};
}

/** How the entries of a list are told apart, and which of their fields hold a person's work. */
interface ListShape {
  key: string[];
  /** Without these, the old tab's entry wins a clash. With them, both are kept. */
  work?: string[];
}

const LISTS: Record<string, ListShape> = {
  decks: { key: ['id'], work: ['content'] },
  'shippuden-packs': { key: ['id'], work: ['pack', 'draft'] },
  'pool-decks': { key: ['pool'] },
  'seen-commitments': { key: ['table', 'index'] },
};

/** Short enough for the name of a deck or a pack. */
const NAME_KEPT = 24;

function otherVersion(entry: unknown, work: string[]): unknown {
  const copy: Record<string, unknown> = { ...fieldsOf(entry), id: randomId() };
  for (const field of work.filter((each) => copy[each])) {
    const made = fieldsOf(copy[field]);
    copy[field] = { ...made, name: t('{name} (other version)', { name: String(made.name ?? '').slice(0, NAME_KEPT) }) };
  }
  // The server has never heard of a deck with this id.
  return 'base' in copy ? { ...copy, base: { revision: 0, content: null }, sent: undefined } : copy;
}

/** `before` is the old tab's entry as it was last copied. An entry that is absent or deleted is undefined. */
function mergedEntry(before: unknown, ours: unknown, theirs: unknown, work: string[] | undefined): unknown[] {
  if (sameJson(theirs, before)) return [ours];
  if (sameJson(ours, before) || ours === undefined) return [theirs];
  if (theirs === undefined) return [ours];
  if (!work) return [theirs];
  const sameWork = (one: unknown, other: unknown): boolean =>
    work.every((field) => sameJson(fieldsOf(one)[field], fieldsOf(other)[field]));
  if (sameWork(theirs, before) || sameWork(theirs, ours)) return [ours];
  // Theirs keeps the id, so that the old tab's next edit follows it and makes no further copy.
  return sameWork(ours, before) ? [theirs] : [theirs, otherVersion(ours, work)];
}

function entriesIn(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value;
  const list = listSchema.safeParse(value).data;
  return list && [...list.entries, ...list.unreadable];
}

/** Undefined unless both are lists of a known shape. */
function mergedList(shape: ListShape | undefined, before: unknown, ours: unknown, theirs: unknown): unknown {
  if (!shape || !entriesIn(ours) || !entriesIn(theirs)) return undefined;
  const keyOf = (entry: unknown): string => JSON.stringify(shape.key.map((field) => fieldsOf(entry)[field] ?? entry));
  const byKey = (value: unknown): Map<string, unknown> => new Map(entriesIn(value)?.map((each) => [keyOf(each), each]));
  const [old, here, there] = [byKey(before), byKey(ours), byKey(theirs)];
  const entries = [...new Set([...here.keys(), ...there.keys()])]
    .flatMap((key) => mergedEntry(old.get(key), here.get(key), there.get(key), shape.work))
    .filter((entry) => entry !== undefined);
  return Array.isArray(ours) ? entries : { ...fieldsOf(ours), entries, unreadable: [] };
}

async function putValue(db: Database, name: string, theirs: unknown, before: unknown): Promise<void> {
  const row = await db.values.get(name);
  let value = theirs;
  if (row && !sameJson(row.value, before) && !sameJson(row.value, theirs)) {
    const merged = mergedList(LISTS[name], before, row.value, theirs);
    if (merged) value = merged;
    else await db.putAside(name, row.value);
  }
  await db.values.put({ name, value, revision: (row?.revision ?? 0) + 1 });
}

function valueSource(name: string, value: unknown, remove: Source['remove']): Source {
  return { name, state: value, read: async () => (db, before) => putValue(db, name, value, before), remove };
}

export async function decksIn(store: Table): Promise<Source[]> {
  const shelves = (await rowsIn(store)).filter(([key]) => key === 'shelf');
  return shelves.map(([key, shelf]) => valueSource('decks', shelf, () => store.delete(key)));
}

/** Packs had two lists: those fit for play, and the drafts of those with problems. */
const PACK_LISTS = ['shippuden-packs', 'shippuden-pack-drafts'];

function joinedPacks([packs = [], drafts = []]: (unknown[] | undefined)[]): unknown {
  const entries = [...packs];
  for (const draft of drafts) {
    const { id } = fieldsOf(draft);
    const at = entries.findIndex((pack) => id !== undefined && fieldsOf(pack).id === id);
    if (at < 0) entries.push(draft);
    else entries[at] = { ...fieldsOf(entries[at]), ...fieldsOf(draft) };
  }
  return { entries, unreadable: [] };
}

function keyOf(name: string): string {
  return `${PREFIX}${name}:1`;
}

function remover(...names: string[]): Source['remove'] {
  return async () => {
    for (const name of names) localStorage.removeItem(keyOf(name));
  };
}

/** Undefined if it is not JSON. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function localValues(): Source[] {
  const sources: Source[] = [];
  const packLists = new Map<string, unknown[]>();
  for (const key of localKeys()) {
    const name = key.slice(PREFIX.length, -':1'.length);
    const text = localStorage.getItem(key);
    if (key !== keyOf(name) || Object.values(LOCAL_KEYS).includes(key) || text === null) continue;
    const value = parsed(text);
    if (PACK_LISTS.includes(name) && Array.isArray(value)) packLists.set(name, value);
    else if (value !== undefined && !PACK_LISTS.includes(name)) sources.push(valueSource(name, value, remover(name)));
    else {
      const read: Source['read'] = async () => (db) => db.putAside(name, text);
      sources.push({ name: `${name} (unreadable)`, state: text, read, remove: remover(name) });
    }
  }
  if (packLists.size === 0) return sources;
  const packs = joinedPacks(PACK_LISTS.map((name) => packLists.get(name)));
  return [...sources, valueSource('shippuden-packs', packs, remover(...packLists.keys()))];
}
