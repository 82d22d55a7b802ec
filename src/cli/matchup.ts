import type { Command } from 'commander';
import { botCaveat } from '../analysis/figures.ts';
import { type DeckReport, MATCHUP_GAMES, type MatchupReport, planMatchup } from '../analysis/matchup.ts';
import { matchupCsv } from '../analysis/matchup-csv.ts';
import type { Deck } from '../games/mythos/rules/basics.ts';
import { cardLabel } from '../games/mythos/study/field.ts';
import { counted } from '../text/counted.ts';
import { addStudyOptions, fieldOf, outputFile, type StudyOptions, withDuelCrew } from './matchup-shared.ts';
import { wholeNumber } from './options.ts';
import { examples, InputError, print } from './output.ts';
import { legalDeck } from './simulate-decks.ts';
import { rateLines } from './simulate-report.ts';

const MOST_GAMES = 100_000_000;
/** What a shell reports for a program ended by Ctrl-C. */
const INTERRUPTED = 130;

interface MatchupOptions extends StudyOptions {
  roundRobin?: boolean;
  csv?: string;
}

async function decksFrom(paths: string[], roundRobin: boolean): Promise<Deck[]> {
  const [subject, ...others] = paths;
  if (roundRobin && paths.length === 1) throw new InputError('A round robin needs at least two decks.');
  if (roundRobin) return fieldOf(paths);
  if (subject === undefined) throw new InputError('Name a deck to play against the field, or add --round-robin.');
  const deck = await legalDeck(subject);
  return [deck, ...(await fieldOf(others, deck))];
}

function section(title: string, rates: { name: string; games: number; wins: number }[], sorted = true): string[] {
  const played = rates.filter(({ games }) => games > 0);
  if (sorted) played.sort((one, other) => other.wins / other.games - one.wins / one.games);
  return ['', title, ...rateLines(played).map((line) => `  ${line}`)];
}

function detailLines({ first, second, pointsFor, pointsAgainst, cards }: DeckReport): string[] {
  const row = (label: string, cells: string[]): string =>
    `  ${label.padEnd(8)}${cells.map((cell) => cell.padStart(6)).join('')}`;
  const means = (points: number[]): string[] => points.map((mean) => mean.toFixed(1));
  const order = [
    { ...first, name: 'First' },
    { ...second, name: 'Second' },
  ];
  return [
    ...section('Going', order, false),
    '',
    'Mean points',
    row(
      'Round',
      pointsFor.map((_, round) => `${round + 1}`),
    ),
    row('For', means(pointsFor)),
    row('Against', means(pointsAgainst)),
    ...section(
      'When drawn',
      cards.map((card) => ({ ...card, name: cardLabel(card.id) })),
    ),
  ];
}

function reportLines({ bot, games, planned, firstPlayer, decks }: MatchupReport): string[] {
  return [
    games < planned ? `Stopped after ${games} of ${counted(planned, 'game')}.` : `${counted(games, 'game')}.`,
    botCaveat(bot),
    ...section('Win rate', decks),
    ...decks.flatMap((deck) => section(`${deck.name} against`, deck.opponents)),
    ...section('First-player advantage', [{ ...firstPlayer, name: 'Whoever goes first' }]),
    ...(decks.length === 1 ? decks.flatMap(detailLines) : ['', "--csv and --json add each deck's points and cards."]),
  ];
}

async function matchup(paths: string[], options: MatchupOptions): Promise<void> {
  const { games, bot, seed, json, csv, roundRobin = false } = options;
  const decks = await decksFrom(paths, roundRobin);
  const save = csv === undefined ? undefined : await outputFile(csv);
  const { planned, play, report } = planMatchup({ decks, roundRobin, games, bot, seed });

  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort());
  await withDuelCrew({ ...options, games: planned }, play, stop.signal).catch((error) => {
    if (!stop.signal.aborted) throw error;
    process.exitCode = INTERRUPTED;
  });
  const figures = report();
  print(json, figures, reportLines(figures));
  await save?.(matchupCsv(figures, cardLabel));
}

export function defineMatchup(command: Command): void {
  command
    .argument('[decks...]', 'decklists or ready-made decks: the first plays the rest, by default the ready-made ones')
    .option('--round-robin', 'play every deck against every other')
    .option('--games <count>', 'how many games to play in all', wholeNumber(1, MOST_GAMES), MATCHUP_GAMES)
    .option('--csv <file>', 'also save every figure for a spreadsheet');
  addStudyOptions(command)
    .addHelpText('after', '\nCtrl-C stops early and reports the games so far.')
    .addHelpText(
      'after',
      examples(
        'matchup mine.txt',
        'matchup mine.txt theirs.txt sand-ambush --games 2000',
        'matchup --round-robin --csv meta.csv',
      ),
    )
    .action(matchup);
}
