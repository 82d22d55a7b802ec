import { type Command, Option } from 'commander';
import { BOT_NAMES, type BotName } from '../bots/bots.ts';
import { counted } from '../core/phrase.ts';
import { type Deck, SIDES } from '../games/mythos/rules/terms.ts';
import type { GameId } from '../games/registry.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../games/shippuden/rules/setup-options.ts';
import { problemLines, readDeckFile } from './deck-file.ts';
import { gameArgument, jsonOption, listOf, oneOf, SETS, wholeNumber } from './options.ts';
import { EXIT, examples, InputError, print, printable } from './output.ts';
import { balanceLines, balanceOf, standings } from './simulate-report.ts';
import { runSimulation } from './simulate-run.ts';
import type { Deal } from './simulate-worker.ts';

const MOST_GAMES = 1_000_000_000;
const MOST_THREADS = 64;

interface SimulateOptions {
  games: number;
  seed: string;
  bots: BotName[];
  deck?: string[];
  sets?: number[];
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

async function mythosDeal({ bots, deck: paths = [], sets = SETS }: SimulateOptions): Promise<Deal> {
  if (bots.length !== SIDES.length) throw new InputError('Mythos seats two bots, as in --bots genin,random.');
  if (paths.length > bots.length) throw new InputError('Give at most one --deck for each bot.');
  const decks = await Promise.all(paths.map(legalDeck));
  return { game: 'mythos', decks, sets: SETS.filter((set) => sets.includes(set)) };
}

function shippudenDeal({ bots, deck, sets }: SimulateOptions): Deal {
  if (deck) throw new InputError('--deck is for Mythos. In Shippuden everyone starts with the same ten cards.');
  if (sets) throw new InputError('--sets is for Mythos. Shippuden is one box, and has no sets.');
  if (bots.length < MIN_PLAYERS || bots.length > MAX_PLAYERS)
    throw new InputError(`Shippuden seats ${MIN_PLAYERS} to ${MAX_PLAYERS} bots, as in --bots genin,genin,random.`);
  return { game: 'shippuden' };
}

async function simulate(game: GameId, options: SimulateOptions): Promise<void> {
  const { games, seed, bots, from, threads, json, deck, check = false } = options;
  const deal = game === 'mythos' ? await mythosDeal(options) : shippudenDeal(options);
  const names = game === 'mythos' ? bots.map((bot, index) => `${bot} with ${deck?.[index] ?? 'random decks'}`) : bots;

  const before = process.cpuUsage();
  const tally = await runSimulation({ games, seed, bots, from, check, ...deal }, threads);
  const { user, system } = process.cpuUsage(before);
  const cpuSeconds = (user + system) / 1e6;
  const digest = tally.digest.toString(16).padStart(64, '0');
  const { errors, wins, decisions, failures } = tally;
  const balance = game === 'shippuden' ? balanceOf(tally) : undefined;

  print(json, { games: tally.games, errors, wins, decisions, cpuSeconds, digest, failures, ...balance }, [
    `${counted(tally.games, 'game')}, ${counted(tally.errors, 'error')}`,
    ...standings(tally, names),
    ...(balance ? balanceLines(balance, tally) : []),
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
  const sets = new Option(
    '--sets <numbers>',
    'Mythos: the sets that random decks are dealt from (default: all)',
  ).argParser(listOf(oneOf(SETS)));
  program
    .command('simulate')
    .description('play bots against each other and report who wins')
    .addArgument(gameArgument())
    .option('--games <count>', 'how many games to play', wholeNumber(1, MOST_GAMES), 1000)
    .option('--seed <text>', 'the same seed plays the same games', '1')
    .addOption(bots)
    .option(
      '--deck <file>',
      "Mythos: the next bot's decklist; a bot without one gets a random deck each game",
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
        'simulate shippuden --bots genin,genin,random',
      ),
    )
    .action(simulate);
}
