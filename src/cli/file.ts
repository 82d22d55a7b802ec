import { createReadStream } from 'node:fs';
import { blob } from 'node:stream/consumers';
import { InputError } from './output.ts';

/** Stops one byte past the limit, however long the file or pipe, so that its reader can refuse it. */
export async function fileAt(path: string, maxBytes: number): Promise<Blob> {
  const file = await blob(createReadStream(path, { end: maxBytes })).catch((error: Error) => {
    throw new InputError(`Cannot read ${path}. ${error.message}`);
  });
  return file as Blob;
}
