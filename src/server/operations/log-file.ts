// pino's own destination blocks the process, or ends it, when its file is full or its pipe is not read.
import { write, writeSync } from 'node:fs';

/** In bytes. Lines past this are counted and dropped. */
const BACKLOG = 2 ** 20;
const RETRY_MS = 500;

/** Writes in the background, and keeps what the file will not take until it does. */
export function logFile(fd: number, onLost: (lines: number) => void): { write(line: string): void } {
  let waiting: Buffer[] = [];
  let bytes = 0;
  let lost = 0;
  let isWriting = false;
  const writeWaiting = (): void => {
    isWriting = waiting.length > 0;
    if (!isWriting) return;
    const chunk = Buffer.concat(waiting);
    waiting = [];
    write(fd, chunk, (error, written) => {
      const done = error ? 0 : written;
      bytes -= done;
      if (done < chunk.length) waiting.unshift(chunk.subarray(done));
      if (error) return void setTimeout(writeWaiting, RETRY_MS).unref();
      if (bytes === 0 && lost > 0) {
        onLost(lost);
        lost = 0;
      }
      writeWaiting();
    });
  };
  process.once('exit', () => {
    try {
      if (waiting.length > 0 && lost === 0) writeSync(fd, Buffer.concat(waiting));
    } catch {
      // A failure to write the log can be reported nowhere else.
    }
  });
  return {
    write(line) {
      if (bytes > BACKLOG) return void lost++;
      const chunk = Buffer.from(line);
      waiting.push(chunk);
      bytes += chunk.length;
      if (!isWriting) writeWaiting();
    },
  };
}
