// This module brings in Dexie and the migration, so it is loaded on demand.
import { reportStorageFailure } from './failure.ts';
import { followFirstRelease } from './first-release.ts';
import { Database } from './tables.ts';
import { recoverUnsaved } from './unsaved-values.ts';

export { liveQuery } from 'dexie';

export async function openDatabase(): Promise<Database> {
  const db = new Database();
  await db.open();
  await recoverUnsaved(db).catch(reportStorageFailure);
  await followFirstRelease(db);
  return db;
}
