// Node's defaults suit a short program. A server's games should never wait for its garbage collector.
import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { messageOf } from '../core/error-message.ts';

/** V8 reads these at each collection, so they can be set while it runs. */
const V8_FLAGS = [
  // So little outlives a young collection that sharing one among threads costs more than doing it.
  '--no-parallel-scavenge',
  // It guesses wrong for views and states, and each change of mind discards compiled code.
  '--no-allocation-site-pretenuring',
  // Marking then keeps pace with allocation, instead of hurrying to be done in half a second.
  '--no-incremental-marking-task',
  // Each move leaves its game's last state behind, and the heap would grow to four times what is in use.
  '--heap-growing-percent=150',
];

/**
 * V8 marks on four threads however few cores there are, which would leave the event loop a third of one. Only Linux
 * gives each thread a priority.
 */
function putEventLoopFirst(): void {
  if (process.platform !== 'linux') return;
  const helpers = readdirSync('/proc/self/task')
    .map(Number)
    .filter((thread) => thread !== process.pid);
  const priority = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL);
  for (const thread of helpers) setPriority(thread, priority);
}

/** Call it before the database is opened, so that the threads which commit keep their priority. */
export function tuneForServing(): void {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
  try {
    putEventLoopFirst();
  } catch (error) {
    // A sandbox may forbid it, which only makes a full node less smooth.
    process.emitWarning(`The background threads keep their priority: ${messageOf(error)}`);
  }
}
