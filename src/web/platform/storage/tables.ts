// The database's layout. See docs/browser-storage.md. What a row holds is checked by the code that reads it.
import { Dexie, type Table } from 'dexie';

export interface ValueRow {
  name: string;
  value: unknown;
  /** Counts the writes, so that a tab can tell whether it has seen the latest. */
  revision: number;
  /** The page that wrote it. */
  writer?: string;
}

interface EntryRow {
  /** A game, or a run whose draft is under way. */
  id: string;
  seq: number;
  entry: unknown;
}

export interface PictureRow {
  card: string;
  picture: Blob;
  addedAt: number;
}

/** One thing that the first release stored, as it was when it was last copied here. */
export interface CopiedRow {
  source: string;
  state: unknown;
  at: number;
}

interface SetAsideRow {
  name: string;
  value: unknown;
  at: number;
}

export class Database extends Dexie {
  declare records: Table<{ id: string; record: unknown }, string>;
  declare summaries: Table<{ id: string; summary: unknown }, string>;
  declare entries: Table<EntryRow, [string, number]>;
  declare runs: Table<{ id: string; run: unknown }, string>;
  declare pictures: Table<PictureRow, string>;
  declare values: Table<ValueRow, string>;
  declare copied: Table<CopiedRow, string>;
  declare setAside: Table<SetAsideRow, number>;

  constructor() {
    // With its cache, a live query would show a write that may yet fail.
    super('shinobi-table', { cache: 'disabled' });
    this.version(1).stores({
      records: 'id',
      summaries: 'id',
      entries: '[id+seq]',
      runs: 'id',
      pictures: 'card',
      values: 'name, [name+revision]',
      copied: 'source',
      setAside: '++',
    });
  }

  /** In order, starting with the entry numbered `from`. */
  entriesOf(id: string, from = 0): ReturnType<Database['entries']['toCollection']> {
    return this.entries.where('[id+seq]').between([id, from], [id, Number.POSITIVE_INFINITY]);
  }

  /** The name and revision of each of `values`. An index gives them, without the cost of copying what the rows hold. */
  async revisions(): Promise<Map<string, number>> {
    const keys: unknown = await this.values.orderBy('[name+revision]').keys();
    return new Map(keys as [string, number][]);
  }

  /** Keeps a value that could not be read, or that lost a clash, where Settings offers it as a file. */
  async putAside(name: string, value: unknown): Promise<void> {
    await this.setAside.put({ name, value, at: Date.now() });
  }
}
