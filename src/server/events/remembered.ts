import type { Round } from '../../tournaments/tournament.ts';
import type { Ledger } from './ledgers.ts';

/** Worked out once for each version, since every phone in the hall asks. */
export function remembered<Value>(
  versionOf: (ledger: Ledger) => number | string,
  work: (ledger: Ledger) => Value,
): (ledger: Ledger) => Value {
  const kept = new WeakMap<Ledger, { version: number | string; value: Value }>();
  return (ledger) => {
    const version = versionOf(ledger);
    const known = kept.get(ledger);
    if (known?.version === version) return known.value;
    const value = work(ledger);
    kept.set(ledger, { version, value });
    return value;
  };
}

/** The same for each round, once it is asked for. */
export function rememberedByRound<Value>(
  versionOf: (ledger: Ledger) => number,
  work: (ledger: Ledger, round: Round) => Value,
): (ledger: Ledger, round: Round) => Value {
  const valuesOf = remembered(versionOf, (): Value[] => []);
  return (ledger, round) => {
    const { number } = round;
    const values = valuesOf(ledger);
    values[number] ??= work(ledger, round);
    return values[number];
  };
}
