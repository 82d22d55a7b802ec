// The way to the one database. It is opened on demand, so that a first visit's front page does without Dexie.
import { useEffect, useState } from 'react';
import { reportStorageFailure } from './failure.ts';
import { localKeys, PREFIX } from './local-keys.ts';
import { observable } from './observable.ts';
import type { Database } from './tables.ts';

/** It may await nothing but the database, or Dexie loses track of what it read. */
type Query<T> = (db: Database) => Promise<T>;

type TableName = 'records' | 'summaries' | 'entries' | 'runs' | 'pictures' | 'values' | 'setAside';

interface Connection {
  db: Database;
  liveQuery: typeof import('dexie').liveQuery;
}

const connection = observable<Connection | undefined>(undefined);
let opening: Promise<Database> | undefined;

/** Tells a tab that found nothing stored that there may now be something. */
const otherTabs = new BroadcastChannel(`${PREFIX}opened`);
otherTabs.onmessage = () => database().catch(reportStorageFailure);

async function open(): Promise<Database> {
  const { openDatabase, liveQuery } = await import('./open.ts');
  const db = await openDatabase();
  connection.set({ db, liveQuery });
  otherTabs.postMessage('opened');
  return db;
}

export function database(): Promise<Database> {
  opening ??= open().catch((error) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

/** Whether it is certain, without opening the database, that this browser holds nothing. */
export async function isEmpty(): Promise<boolean> {
  if (opening || localKeys().length > 0) return false;
  // Firefox could not list databases before version 126.
  return (await indexedDB.databases?.())?.length === 0;
}

/** All of it is stored, or none. The caller tells the player of a failure. */
export async function transaction<T>(tables: TableName[], change: Query<T>): Promise<T> {
  const db = await database();
  return db.transaction('rw', tables, () => change(db));
}

/** Gives the query's answer once the database is open, and again when any tab changes it. Returns the way to stop. */
export function watch<T>(query: Query<T>, hear: (answer: T) => void): () => void {
  let subscription: { unsubscribe(): void } | undefined;
  const start = (): void => {
    const open = connection.get();
    subscription = open?.liveQuery(() => query(open.db)).subscribe(hear, reportStorageFailure);
  };
  const stopWaiting = connection.subscribe(start);
  start();
  return () => {
    stopWaiting();
    subscription?.unsubscribe();
  };
}

/** The query's latest answer. `initial`, usually from the route's loader, stands until the first one. */
export function useLive<T>(query: Query<T>, initial: T): T {
  const [latest, setLatest] = useState(initial);
  useEffect(() => watch(query, setLatest), [query]);
  return latest;
}
