import { percent, percentRange } from '../analysis/figures.ts';
import { type Failure, type Tally, winInterval } from '../analysis/tally.ts';
import type { CommandLineParts } from '../games/manifest.ts';
import { EXIT, printable } from './output.ts';

type SurveyNames = NonNullable<CommandLineParts['surveyNames']>;

interface WinRecord {
  name: string;
  games: number;
  wins: number;
}

interface Balance {
  characters: (WinRecord & { id: string; interval: number[] })[];
  endings: Record<string, number>;
  turnsPerPlayer: number;
}

export function rateLines(records: WinRecord[]): string[] {
  const width = Math.max(...records.map(({ name }) => name.length));
  return records.map(({ name, games, wins }) => {
    const interval = percentRange(winInterval(wins, games));
    return `${name.padEnd(width)}  ${percent(wins / games).padStart(6)}  (${wins} of ${games}; 95% interval ${interval})`;
  });
}

export function winLines(tally: Tally, names: string[]): string[] {
  const games = tally.games - tally.errors;
  if (games === 0) return [];
  const records = names.map((name, bot) => ({ name, games, wins: tally.wins[bot] ?? 0 }));
  return [...rateLines(records), `${(tally.decisions / games).toFixed(1)} decisions per game`];
}

/** Node 20 has no CPU clock for a thread, so the process's CPU time is divided up as the wall clock's was. */
export function decisionTimes({ effort }: Tally, cpuSeconds: number): (number | null)[] {
  return effort.decisions.map((decisions, bot) =>
    decisions === 0 ? null : (cpuSeconds * 1000 * (effort.thinking[bot] ?? 0)) / effort.milliseconds / decisions,
  );
}

export function reportFailures(failures: Failure[]): void {
  for (const { game, message } of failures) {
    console.error(printable(`Game ${game} failed: ${message}\n  To repeat it, add: --from ${game} --games 1`));
  }
  if (failures.length > 0) process.exitCode = EXIT.negativeVerdict;
}

export function balanceOf(names: SurveyNames, tally: Tally): Balance | undefined {
  const { games, errors, wins: bots, dealt, won, endings, turns } = tally;
  if (games === errors) return undefined;
  return {
    characters: names.characters
      .filter(({ id }) => id in dealt)
      .map(({ id, name }) => {
        const [games = 0, wins = 0] = [dealt[id], won[id]];
        return { id, name, games, wins, interval: winInterval(wins, games) };
      }),
    endings: Object.fromEntries(Object.keys(names.endings).map((ending) => [ending, endings[ending] ?? 0])),
    turnsPerPlayer: turns / (games - errors) / bots.length,
  };
}

export function balanceLines(
  names: SurveyNames,
  { characters, endings, turnsPerPlayer }: Balance,
  { games, errors }: Tally,
): string[] {
  const shares = Object.entries(names.endings).map(
    ([ending, words]) => `${percent((endings[ending] ?? 0) / (games - errors))} ${words}`,
  );
  return [
    `${turnsPerPlayer.toFixed(1)} turns per player`,
    `Ended: ${shares.join(', ')}`,
    '',
    ...rateLines(characters),
    '',
  ];
}
