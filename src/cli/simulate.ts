import { type Command, InvalidArgumentError, Option } from 'commander';
import { shareOut } from '../analysis/share-out.ts';
import { digestOf } from '../analysis/simulate.ts';
import { addTallies, emptyTally, type Tally } from '../analysis/tally.ts';
import { BOT_NAMES, isBotName } from '../bots/bots.ts';
import type { CommandLineParts } from '../games/manifest.ts';
import { engineOf, type GameId } from '../games/registry.ts';
import { counted } from '../text/counted.ts';
import { gameArgument, jsonOption, listOf, oneOf, SETS, wholeNumber } from './options.ts';
import { examples, InputError, print } from './output.ts';
import { legalDeck, READY_MADE_HELP } from './simulate-decks.ts';
import { balanceLines, balanceOf, decisionTimes, reportFailures, winLines } from './simulate-report.ts';
import runJob, { type Job, loadBot } from './simulate-worker.ts';
import { isSlow, threadsOption, withThreads } from './threads.ts';

const MOST_GAMES = 1_000_000_000;

interface SimulateOptions {
  games: number;
  seed: string;
  bots: string[];
  deck?: string[];
  sets?: number[];
  threads: number;
  from: number;
  check?: boolean;
  json?: boolean;
}

function botOrPath(text: string): string {
  const name = text.trim();
  if (isBotName(name) || /[./\\]/.test(name)) return name;
  throw new InvalidArgumentError(`This release has: ${BOT_NAMES.join(', ')}. For your own, give its module's path.`);
}

async function playAll(job: Job, threads: number): Promise<Tally> {
  const long = job.bots.some(isSlow);
  let tally = emptyTally(job.bots.length);
  await withThreads({ file: 'simulate-worker.js', run: runJob, threads, long, games: job.games }, (crew) =>
    shareOut(crew, job, (played) => {
      tally = addTallies(tally, played);
    }),
  );
  return tally;
}

function checkOptions(parts: CommandLineParts, { bots, deck, sets }: SimulateOptions): void {
  if (deck && parts.whyNoDecks) throw new InputError(`--deck is for Mythos. ${parts.whyNoDecks}`);
  if (sets && parts.whyNoSets) throw new InputError(`--sets is for Mythos. ${parts.whyNoSets}`);
  if (bots.length < parts.seats.least || bots.length > parts.seats.most) throw new InputError(parts.seatingHelp);
  if (deck && deck.length > bots.length) throw new InputError('Give at most one --deck for each bot.');
}

async function simulate(game: GameId, options: SimulateOptions): Promise<void> {
  const { games, seed, bots, from, threads, json, deck = [], check = false } = options;
  const parts = await engineOf(game).loadCommandLine();
  checkOptions(parts, options);
  const decks = await Promise.all(deck.map((path) => legalDeck(path)));
  const sets = SETS.filter((set) => options.sets?.includes(set) ?? true);
  const names = parts.whyNoDecks ? bots : bots.map((bot, index) => `${bot} with ${deck[index] ?? 'random decks'}`);
  for (const bot of bots) if (!isBotName(bot)) await loadBot(bot);

  const before = process.cpuUsage();
  const tally = await playAll({ games, seed, bots, from, check, game, decks, sets }, threads);
  const { user, system } = process.cpuUsage(before);
  const cpuSeconds = (user + system) / 1e6;
  const digest = digestOf(tally);
  const cpuMsPerDecision = decisionTimes(tally, cpuSeconds);
  const { errors, wins, decisions, failures } = tally;
  const balance = parts.surveyNames && balanceOf(parts.surveyNames, tally);

  const figures = { games: tally.games, errors, wins, decisions, cpuSeconds, cpuMsPerDecision, digest, failures };
  print(json, { ...figures, ...balance }, [
    `${counted(tally.games, 'game')}, ${counted(tally.errors, 'error')}`,
    ...winLines(tally, names),
    ...(parts.surveyNames && balance ? balanceLines(parts.surveyNames, balance, tally) : []),
    `${cpuSeconds.toFixed(2)} CPU seconds, ${counted(Math.round(games / cpuSeconds), 'game')} per CPU second`,
    ...cpuMsPerDecision.flatMap((time, bot) =>
      time === null ? [] : `${bots[bot]} took ${Number(time.toPrecision(3))} ms of CPU a decision`,
    ),
    `Digest ${digest}`,
  ]);
  reportFailures(failures);
}

export function defineSimulate(command: Command): void {
  const bots = new Option('--bots <names>', `one for each seat: ${BOT_NAMES.join(', ')}, or a module's path`)
    .argParser(listOf(botOrPath))
    .default(['random', 'random'], 'random,random');
  const sets = new Option(
    '--sets <numbers>',
    'Mythos: the sets that random decks are dealt from (default: all)',
  ).argParser(listOf(oneOf(SETS)));
  command
    .addArgument(gameArgument())
    .option('--games <count>', 'how many games to play', wholeNumber(1, MOST_GAMES), 1000)
    .option('--seed <text>', 'the same seed plays the same games', '1')
    .addOption(bots)
    .option(
      '--deck <file>',
      "Mythos: the next bot's decklist or ready-made deck; a bot without one gets a random deck each game",
      (path: string, earlier: string[] = []) => [...earlier, path],
    )
    .addOption(sets)
    .addOption(threadsOption())
    .option('--from <number>', 'the number of the first game, to repeat part of a run', wholeNumber(1, MOST_GAMES), 1)
    .option('--check', "test the engine's invariants after every decision")
    .addOption(jsonOption())
    .addHelpText('after', READY_MADE_HELP)
    .addHelpText(
      'after',
      examples(
        'simulate mythos --games 1000 --seed 7 --bots genin,random',
        'simulate mythos --bots genin,genin --deck mine.txt --deck theirs.txt',
        'simulate mythos --bots ./my-bot.js,genin',
        'simulate shippuden --bots genin,genin,random',
      ),
    )
    .action(simulate);
}
