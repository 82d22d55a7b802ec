import type { Command } from 'commander';
import { counted } from '../text/counted.ts';
import { type RehearsedRound, rehearse } from '../tournaments/rehearse.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, MOST_ROUNDS, roundsFor } from '../tournaments/settings.ts';
import { jsonOption, wholeNumber } from './options.ts';
import { EXIT, examples, InputError, print } from './output.ts';

interface Options {
  players: number;
  seed: string;
  rounds?: number;
  json?: boolean;
}

function describe({ pairings, bye, ms, rematches }: RehearsedRound, index: number): string {
  const facts = [
    counted(pairings.length, 'table'),
    bye === null ? 'no bye' : `a bye for player ${bye}`,
    `rematches: ${rematches}`,
  ];
  return `Round ${index + 1}: ${facts.join(', ')}; paired in ${ms} ms`;
}

function run({ players, seed, rounds: asked, json }: Options): void {
  if (players >= FEWEST_PLAYERS && (asked ?? roundsFor(players)) === undefined) {
    throw new InputError('With over 2,048 players, give the number of rounds with --rounds.');
  }
  const rounds = rehearse(players, seed, asked);
  const cancelled = `An event with fewer than ${FEWEST_PLAYERS} players is cancelled (E1.2).`;
  print(json, { rounds }, rounds.length > 0 ? rounds.map(describe) : [cancelled]);
  if (rounds.length === 0) process.exitCode = EXIT.negativeVerdict;
}

export function defineEvent(command: Command): void {
  const example = examples('event rehearse --players 2048 --seed regional');
  command
    .addHelpText('after', example)
    .command('rehearse')
    .description('pair every Swiss round of an event, with results drawn by lot')
    .option('--players <number>', 'how many', wholeNumber(1, MOST_PLAYERS), 8)
    .option('--seed <text>', 'the same seed gives the same event', '1')
    .option('--rounds <number>', 'how many (default: by attendance)', wholeNumber(1, MOST_ROUNDS))
    .addOption(jsonOption())
    .addHelpText('after', example)
    .action(run);
}
