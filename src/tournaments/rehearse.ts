// A Swiss event with made-up results, to see how pairing behaves at any size.
import { fastRandom, pick } from '../core/random.ts';
import { BUILT_IN_LEGALITY } from '../games/mythos/decks/legality.ts';
import type { Command } from './commands.ts';
import { decide } from './decide.ts';
import { absorb, newTournament } from './facts.ts';
import { nextStep } from './progress.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import { pairSwiss } from './swiss.ts';
import type { Tournament } from './tournament.ts';

export interface RehearsedRound {
  /** Players are numbered from 1. */
  pairings: [number, number][];
  bye: number | null;
  /** To work out the standings and pair the round. */
  ms: number;
  rematches: number;
}

const ORGANISER = { playerId: 'organiser', name: 'Organiser' };

function rematchesIn({ rounds }: Tournament): number {
  const meetings = rounds.flatMap(({ matches }) =>
    matches.flatMap(({ players: [one, other] }) =>
      other === null ? [] : `${Math.min(one, other)} ${Math.max(one, other)}`,
    ),
  );
  return meetings.length - new Set(meetings).size;
}

/** Empty if there are too few players, and the event is cancelled. */
export function rehearse(players: number, seed: string, rounds?: number): RehearsedRound[] {
  const settings = { ...DEFAULT_SETTINGS, rounds };
  const tournament = newTournament({ kind: 'founded', format: 1, settings, seed, organiser: ORGANISER, judgeKey: '' });
  const random = fastRandom(`${seed}/results`);
  const setting = { now: 0, random, newKey: () => '', legality: BUILT_IN_LEGALITY, pairSwiss };
  const run = (command: Command): void => {
    for (const fact of decide(tournament, command, ORGANISER, setting)) absorb(tournament, fact);
  };
  run({ type: 'addPlayers', players: Array.from({ length: players }, (_, id) => ({ name: `Player ${id + 1}` })) });
  const rehearsed: RehearsedRound[] = [];
  for (let step = nextStep(tournament); step?.do === 'pair'; step = nextStep(tournament)) {
    const { round } = step;
    const [before, began] = [rematchesIn(tournament), performance.now()];
    run({ type: 'pair', round });
    const ms = Math.round((performance.now() - began) * 10) / 10;
    if (tournament.stage === 'cancelled') break;
    const told: RehearsedRound = { pairings: [], bye: null, ms, rematches: rematchesIn(tournament) - before };
    for (const {
      table,
      players: [one, other],
    } of tournament.rounds.at(-1)?.matches ?? []) {
      if (other === null) {
        told.bye = one + 1;
        continue;
      }
      told.pairings.push([one + 1, other + 1]);
      const winner = pick([one, other], random);
      absorb(tournament, {
        kind: 'result',
        round,
        table,
        games: [winner],
        outcome: { kind: 'win', winner, how: 'played' },
      });
    }
    rehearsed.push(told);
  }
  return rehearsed;
}
