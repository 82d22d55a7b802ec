import { type Command, Option } from 'commander';
import { type Tally, winInterval } from '../analysis/tally.ts';
import { BOT_NAMES, type BotName } from '../bots/bots.ts';
import { type Deck, SIDES } from '../games/mythos/rules/terms.ts';
import { problemLines, readDeckFile } from './deck-file.ts';
import { gameArgument, jsonOption, listOf, oneOf, SETS, wholeNumber } from './options.ts';
import { counted, EXIT, examples, InputError, print, printable } from './output.ts';
import { runSimulation } from './simulate-run.ts';

const MOST_GAMES = 1_000_000_000;
const MOST_THREADS = 64;

interface SimulateOptions {
  games: number;
  seed: string;
  bots: BotName[];
  deck?: string[];
  sets: number[];
  threads: number;
  from: number;
  check?: boolean;
  json?: boolean;
}

async function legalDeck(path: string): Promise<Deck> {
  const { legal, deck, problems, warnings } = await readDeckFile(path);
  for (const line of problemLines(path, 'warning', warnings)) console.error(printable(line));
  if (!legal) throw new InputError([`${path} is not legal.`, ...problemLines(path, 'problem', problems)].join('\n'));
  return deck;
}

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

function standings({ games, errors, wins, decisions }: Tally, { bots, deck }: SimulateOptions): string[] {
  const finished = games - errors;
  if (finished === 0) return [];
  const names = bots.map((bot, index) => `${bot} with ${deck?.[index] ?? 'random decks'}`);
  const width = Math.max(...names.map((name) => name.length));
  const rows = names.map((name, index) => {
    const won = wins[index] ?? 0;
    const interval = winInterval(won, finished).map(percent).join(' to ');
    return `${name.padEnd(width)}  ${percent(won / finished).padStart(6)}  (${counted(won, 'win')}; 95% interval ${interval})`;
  });
  return [...rows, `${(decisions / finished).toFixed(1)} decisions per game`];
}

async function simulate(_game: string, options: SimulateOptions): Promise<void> {
  const { games, seed, bots, from, threads, json, deck: paths = [], check = false } = options;
  if (bots.length !== SIDES.length) throw new InputError('Mythos seats two bots, as in --bots genin,random.');
  if (paths.length > bots.length) throw new InputError('Give at most one --deck for each bot.');
  const decks = await Promise.all(paths.map(legalDeck));
  const sets = SETS.filter((set) => options.sets.includes(set));

  const before = process.cpuUsage();
  const tally = await runSimulation({ games, seed, bots, from, check, decks, sets }, threads);
  const { user, system } = process.cpuUsage(before);
  const cpuSeconds = (user + system) / 1e6;
  const digest = tally.digest.toString(16).padStart(64, '0');

  print(json, { ...tally, cpuSeconds, digest }, [
    `${counted(tally.games, 'game')}, ${counted(tally.errors, 'error')}`,
    ...standings(tally, options),
    `${cpuSeconds.toFixed(2)} CPU seconds, ${counted(Math.round(games / cpuSeconds), 'game')} per CPU second`,
    `Digest ${digest}`,
  ]);
  for (const { game, message } of tally.failures) {
    console.error(`Game ${game} failed: ${message}\n  To repeat it, add: --from ${game} --games 1`);
  }
  if (tally.errors > 0) process.exitCode = EXIT.negativeVerdict;
}

export function addSimulate(program: Command): void {
  const bots = new Option('--bots <names>', `one for each seat, from: ${BOT_NAMES.join(', ')}`)
    .argParser(listOf(oneOf(BOT_NAMES)))
    .default(['random', 'random'], 'random,random');
  const sets = new Option('--sets <numbers>', 'the sets that random decks are dealt from')
    .argParser(listOf(oneOf(SETS)))
    .default(SETS, SETS.join(','));
  program
    .command('simulate')
    .description('play bots against each other and report who wins')
    .addArgument(gameArgument())
    .option('--games <count>', 'how many games to play', wholeNumber(1, MOST_GAMES), 1000)
    .option('--seed <text>', 'the same seed plays the same games', '1')
    .addOption(bots)
    .option(
      '--deck <file>',
      "the next bot's decklist; a bot without one gets a random deck each game",
      (path: string, earlier: string[] = []) => [...earlier, path],
    )
    .addOption(sets)
    .option('--threads <count>', 'how many threads to play on', wholeNumber(1, MOST_THREADS), 1)
    .option('--from <number>', 'the number of the first game, to repeat part of a run', wholeNumber(1, MOST_GAMES), 1)
    .option('--check', "test the engine's invariants after every decision")
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'simulate mythos --games 1000 --seed 7 --bots genin,random',
        'simulate mythos --bots genin,genin --deck mine.txt --deck theirs.txt',
      ),
    )
    .action(simulate);
}
