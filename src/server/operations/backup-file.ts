// A backup is gzipped JSON Lines: a header, each table's heading and rows, and a count. See docs/hosting.md.
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { StorageError, storageFailure } from '../storage/storage-error.ts';

export const BACKUP_FORMAT = 1;

/** Each write to gzip is a trip to another thread, which costs more than a row does. */
const CHUNK_LENGTH = 2 ** 16;

export const headerSchema = z.object({ shinobiBackup: z.int().min(1), schema: z.int().min(1), madeAt: z.string() });

export const lineSchema = z.union([
  z.array(z.union([z.string(), z.number(), z.null()])),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ rows: z.int() }),
]);

export type Line = z.infer<typeof headerSchema> | z.infer<typeof lineSchema>;

/** The file appears only once it is whole, and only its owner can read it. */
export async function writeLines(path: string, lines: AsyncIterable<Line>): Promise<void> {
  if (existsSync(path)) throw new StorageError(`${path} already exists. Give the backup a new name.`);
  const partial = `${path}.${process.pid}.partial`;
  async function* text(): AsyncGenerator<string> {
    let chunk = '';
    for await (const line of lines) {
      chunk += `${JSON.stringify(line)}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      yield chunk;
      chunk = '';
    }
    yield chunk;
  }
  try {
    await pipeline(text, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, path);
  } catch (error) {
    storageFailure(`Cannot back up to ${path}`)(error as Error);
  } finally {
    await rm(partial, { force: true });
  }
}

export async function* readLines(path: string): AsyncGenerator<unknown> {
  const input = createGunzip();
  const file = createReadStream(path).on('error', (error) => input.destroy(error));
  try {
    for await (const line of createInterface({ input: file.pipe(input) })) yield JSON.parse(line);
  } catch (cause) {
    const { message, syscall } = cause as NodeJS.ErrnoException;
    const problem = syscall ? 'cannot be read' : 'is damaged, or is not a file that shinobi backup wrote';
    throw new StorageError(`${path} ${problem} (${message}). Nothing was restored.`, { cause });
  } finally {
    file.destroy();
  }
}
