// What `matchup` and `deck tune` have in common.
import { writeFile } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import { type DuelCrew, USUAL_PLAYER } from '../analysis/duels.ts';
import { MOST_DECKS } from '../analysis/matchup.ts';
import { BOT_NAMES, type BotName } from '../bots/bots.ts';
import type { Deck } from '../games/mythos/rules/basics.ts';
import { readyMadeField } from '../games/mythos/study/field.ts';
import runDuels from './matchup-worker.ts';
import { jsonOption, oneOf } from './options.ts';
import { InputError } from './output.ts';
import { legalDeck, READY_MADE_HELP } from './simulate-decks.ts';
import { isSlow, threadsOption, withThreads } from './threads.ts';

export interface StudyOptions {
  games: number;
  bot: BotName;
  seed: string;
  threads: number;
  json?: boolean;
}

export function addStudyOptions(command: Command): Command {
  const bot = new Option('--bot <name>', `the bot that plays both sides: ${BOT_NAMES.join(', ')}`);
  return command
    .addOption(bot.argParser(oneOf(BOT_NAMES)).default(USUAL_PLAYER))
    .option('--seed <text>', 'the same seed plays the same games', '1')
    .addOption(threadsOption())
    .addOption(jsonOption())
    .addHelpText('after', READY_MADE_HELP);
}

/** The decks named, or else the ready-made ones other than `subject`. */
export async function fieldOf(paths: string[], subject?: Deck): Promise<Deck[]> {
  if (paths.length > MOST_DECKS) throw new InputError(`Give at most ${MOST_DECKS} decks.`);
  if (paths.length > 0) return Promise.all(paths.map((path) => legalDeck(path)));
  return readyMadeField(subject);
}

export function withDuelCrew<T>(
  { threads, bot, games }: StudyOptions,
  use: (crew: DuelCrew<Deck>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  return withThreads({ file: 'matchup-worker.js', run: runDuels, threads, long: isSlow(bot), games, signal }, use);
}

/** Fails now rather than after a long run. A file that exists keeps its contents until there are new ones. */
export async function outputFile(path: string): Promise<(text: string) => Promise<void>> {
  const write = (text: string, flag: string): Promise<void> =>
    writeFile(path, text, { flag }).catch((error: Error) => {
      throw new InputError(`Cannot write ${path}. ${error.message}`);
    });
  await write('', 'a');
  return (text) => write(text, 'w');
}
