import { type Command, InvalidArgumentError, Option } from 'commander';
import { botCaveat, trialSummary } from '../analysis/figures.ts';
import { LEAST_TUNE_GAMES, type Trial, TUNE_GAMES, tune } from '../analysis/tune.ts';
import { present } from '../core/assert.ts';
import { type CardId, setOf } from '../games/mythos/cards/card.ts';
import { hasCard } from '../games/mythos/cards/catalogue.ts';
import { type Conditions, copiesAllowed } from '../games/mythos/decks/check.ts';
import { today } from '../games/mythos/decks/dates.ts';
import { countCopies } from '../games/mythos/decks/notation.ts';
import { writeDecklist } from '../games/mythos/decks/write.ts';
import type { Deck } from '../games/mythos/rules/basics.ts';
import { candidatesFor } from '../games/mythos/study/candidates.ts';
import { cardLabel } from '../games/mythos/study/field.ts';
import { addStudyOptions, fieldOf, type StudyOptions, withDuelCrew } from './matchup-shared.ts';
import { listOf, oneOf, SETS, wholeNumber } from './options.ts';
import { examples, InputError, print } from './output.ts';
import { legalDeck } from './simulate-decks.ts';

const MOST_GAMES = 200_000;

/** Shared with `deck check`, so that a tuned deck passes the same check. */
const EVENT_OPTIONS = ['region', 'date', 'legality'] as const;

interface TuneOptions extends StudyOptions, Pick<Conditions, (typeof EVENT_OPTIONS)[number]> {
  lock?: CardId[];
  sets?: number[];
}

function cardIds(text: string, earlier: CardId[] = []): CardId[] {
  const ids = text.split(',').map((id) => id.trim());
  if (ids.every(hasCard)) return [...earlier, ...ids];
  throw new InvalidArgumentError('Give card ids, such as 1-120,2-091. "shinobi cards mythos" lists them.');
}

function changeLines({ removed, added, deck }: Trial<Deck>): string[] {
  const lines = (verb: string, ids: CardId[]): string[] =>
    countCopies(ids).map(({ id, count }) => `${verb} ${count}x ${cardLabel(id)}`);
  return ['', ...lines('Take out', removed), ...lines('Put in  ', added), '', writeDecklist(deck).trimEnd()];
}

function dataOf({ deck, removed, added, confirmed, ...test }: Trial<Deck>): object {
  const change = { removed: countCopies(removed), added: countCopies(added), decklist: writeDecklist(deck) };
  return { test, change: confirmed ? change : null };
}

async function tuneDeck(path: string, against: string[], options: TuneOptions): Promise<void> {
  const { games, bot, seed, json, lock: locked = [], sets = SETS } = options;
  const { region, legality, date = legality && today() } = options;
  const conditions: Conditions = { format: 'constructed', region, date, legality };
  const deck = await legalDeck(path, conditions);
  const stranger = locked.find((id) => ![...deck.cards, ...deck.missions].includes(id));
  if (stranger) throw new InputError(`${cardLabel(stranger)} is not in ${path}, so it cannot be locked.`);
  if (deck.cards.every((id) => locked.includes(id))) throw new InputError('Every card is locked.');
  const field = await fieldOf(against, deck);
  const candidates = candidatesFor(deck, (id) => (sets.includes(setOf(id)) ? copiesAllowed(id, conditions) : 0));

  const trial = await withDuelCrew(options, (crew) =>
    tune(crew, { deck, field, candidates, locked, games, bot, seed }),
  );
  print(json, { bot, seed, ...(trial ? dataOf(trial) : { test: null, change: null }) }, [
    trialSummary(trial),
    botCaveat(bot),
    ...(trial?.confirmed ? changeLines(trial) : []),
  ]);
}

export function addTune(deck: Command): void {
  const sets = new Option('--sets <numbers>', 'the sets that new cards may come from (default: all)');
  const siblings = deck.commands.flatMap(({ options }) => options);
  const command = deck
    .command('tune')
    .description('search for swaps that make a deck win more, and test them on fresh games')
    .argument('<deck>', 'a decklist or a ready-made deck')
    .argument('[field...]', 'the decks to beat (default: the ready-made ones)')
    .option('--games <count>', 'the most games to play', wholeNumber(LEAST_TUNE_GAMES, MOST_GAMES), TUNE_GAMES)
    .option('--lock <ids>', 'cards that must stay', cardIds)
    .addOption(sets.argParser(listOf(oneOf(SETS))));
  for (const name of EVENT_OPTIONS)
    command.addOption(
      present(
        siblings.find((each) => each.name() === name),
        `--${name}`,
      ),
    );
  addStudyOptions(command)
    .addHelpText(
      'after',
      examples('deck tune mine.txt', 'deck tune mine.txt rival.txt --lock 1-120,1-139 --games 10000'),
    )
    .action(tuneDeck);
}
