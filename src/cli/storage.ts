// What the commands that touch the server's database share.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Option } from 'commander';
import type { Kysely } from 'kysely';
import type { Database, Storage } from '../server/storage/database.ts';
import { StorageError, storageFailure } from '../server/storage/storage-error.ts';
import { InputError } from './output.ts';

export interface DataOptions {
  data: string;
}

export function dataOption(): Option {
  return new Option('--data <folder>', "where the server's database is, unless DATABASE_URL is set").default(
    join(homedir(), '.shinobi-table'),
    '.shinobi-table in your home folder',
  );
}

/** An empty variable counts as unset. The value is never echoed, since it may hold a password. */
export function urlIn(variable: string, schemes: string[]): string | undefined {
  const value = process.env[variable]?.trim() || undefined;
  if (value === undefined || schemes.some((scheme) => value.toLowerCase().startsWith(`${scheme}://`))) return value;
  throw new InputError(`${variable} must begin with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`);
}

export function storageOf({ data }: DataOptions): Storage {
  return { dataFolder: resolve(data), databaseUrl: urlIn('DATABASE_URL', ['postgres', 'postgresql']) };
}

export function placeOf({ dataFolder, databaseUrl }: Storage): string {
  return databaseUrl ? 'the PostgreSQL database at DATABASE_URL' : dataFolder;
}

export function tellOperator(error: unknown): never {
  throw error instanceof StorageError ? new InputError(error.message, { cause: error }) : error;
}

/** Only a restore may make the database: elsewhere a missing one means a mistyped folder. */
export async function withDatabase<T>(
  options: DataOptions,
  mayCreate: boolean,
  work: (db: Kysely<Database>) => Promise<T>,
): Promise<T> {
  const storage = storageOf(options);
  const { connect, sqliteFile } = await import('../server/storage/database.ts');
  if (!mayCreate && !storage.databaseUrl && !existsSync(sqliteFile(storage.dataFolder))) {
    throw new InputError(
      `${storage.dataFolder} holds no database. Give the --data or DATABASE_URL that the server has.`,
    );
  }
  const db = connect(storage, (error) => console.error(`The database connection broke: ${error.message}`));
  return work(db)
    .catch((error) =>
      error instanceof InputError ? Promise.reject(error) : storageFailure('That did not work')(error),
    )
    .catch(tellOperator)
    .finally(() => db.destroy());
}
