// A mark says what an answer was built from and for whom, so that its holder can ask for only what has changed since.
import type { Ledger } from './ledgers.ts';

/** The fact's time tells it from one with the same `seq` that a restored backup has lost. */
export function markAt({ log, generation }: Ledger, seq: number, audience = ''): string {
  return `${seq}.${log[seq]?.at.toString(36)}.${generation}.${audience}`;
}

/** The last fact that the mark's holder has seen. -1 if it was made for someone else, or from other facts. */
export function seenUpTo(ledger: Ledger, mark: string | undefined, audience = ''): number {
  const seq = Number.parseInt(mark ?? '', 10);
  return ledger.log[seq] && mark === markAt(ledger, seq, audience) ? seq : -1;
}
