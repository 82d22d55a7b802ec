// Penalties, drops, no-shows and extra time. Each is a cause that can be withdrawn: derived.ts works out what follows.
import type { EntrantId, PENALTIES, Tournament } from './tournament.ts';

export type PlayerRuling = { entrant: EntrantId } & (
  | { kind: (typeof PENALTIES)[number]; note: string }
  | { kind: 'drop' }
  /** One that `drops` also keeps them from being paired. */
  | { kind: 'noShow'; drops?: true }
);

export type TimeRuling = { minutes: number } & ({ kind: 'tableTime'; table: number } | { kind: 'roomTime' });

/** As it is stored. `round` is 0 before round 1. A `later` one leaves that round's match as it is. */
export type Ruling = (PlayerRuling | TimeRuling) & { round: number; later?: true };

export type Given<Kind = Ruling> = Extract<Ruling, Kind> & {
  /** Its index among the event's rulings. */
  id: number;
  /** The first round that it bears on. A game loss moves on until it is served. */
  from: number;
  /** The last, once the player is back. */
  until?: number;
  isWithdrawn?: true;
  /** A penalty of the first release, which stored what followed as facts of their own. */
  isFixed?: boolean;
  /** A game loss that the first release left owed, which it would serve only as a round began. */
  isLeftOver?: true;
};

/** Those that stand, oldest first. */
export function rulingsOn({ rulingsByEntrant }: Tournament, id: EntrantId | null): Given<PlayerRuling>[] {
  return (id === null ? undefined : rulingsByEntrant[id])?.filter(({ isWithdrawn }) => !isWithdrawn) ?? [];
}

export function bearsOn({ kind, from, until, isFixed }: Given<PlayerRuling>, round: number): boolean {
  if (isFixed || kind === 'warning') return false;
  return kind === 'gameLoss' ? round === from : from <= round && round <= (until ?? round);
}

/** Whether it keeps the player from being paired. */
export function keepsOut({ kind, until, isFixed }: Given<PlayerRuling>): boolean {
  return !isFixed && until === undefined && kind !== 'warning' && kind !== 'gameLoss';
}

/** Once the event is over, no new ruling reaches back into a match. */
export function timingOf({ rounds, stage }: Tournament, later = false): Pick<Ruling, 'round' | 'later'> {
  return { round: rounds.length, ...((later || stage === 'finished') && { later: true }) };
}
