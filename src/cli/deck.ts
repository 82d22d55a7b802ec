import { type Command, InvalidArgumentError } from 'commander';
import { messageOf } from '../core/error-message.ts';
import { type Day, dayNamed, dayText, today } from '../games/mythos/decks/dates.ts';
import { FORMATS, type Format, formatNamed, type Legality } from '../games/mythos/decks/legality.ts';
import { countCopies } from '../games/mythos/decks/notation.ts';
import { regionNamed } from '../games/mythos/decks/regions.ts';
import { FORMAT_NAMES, inRegion } from '../games/mythos/wording/deck-problems.ts';
import { legalityFile } from '../server/games/mythos/legality.ts';
import { counted } from '../text/counted.ts';
import { inEnglish } from '../words/messages.ts';
import { problemLines, readDeckFile, readPoolFile } from './deck-file.ts';
import { addTune } from './deck-tune.ts';
import { jsonOption } from './options.ts';
import { EXIT, examples, print, printable } from './output.ts';

interface CheckOptions {
  format?: Format;
  region?: string;
  date?: Day;
  pool?: string;
  legality?: Legality;
  json?: boolean;
}

function readBy<T>(read: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return read(text);
    } catch (error) {
      throw new InvalidArgumentError(printable(messageOf(error)));
    }
  };
}

function formatIn(text: string): Format {
  const format = formatNamed(text);
  if (!format) throw new InvalidArgumentError(`The formats are ${FORMATS.join(', ')}.`);
  return format;
}

async function check(path: string, { json, region, legality, ...options }: CheckOptions): Promise<void> {
  const date = options.date ?? (region || legality ? today() : undefined);
  const pool = options.pool === undefined ? undefined : await readPoolFile(options.pool);
  const reading = await readDeckFile(path, { format: options.format, region, date, pool, legality });
  const { legal, deck, problems, warnings } = reading;
  const format = options.format ?? reading.statedFormat;
  const occasion = [
    format && `for ${inEnglish(FORMAT_NAMES[format])}`,
    inRegion(region),
    date && `on ${dayText(date)}`,
  ];
  const detail = legal
    ? `${counted(deck.cards.length, 'card')} and ${counted(deck.missions.length, 'Mission')}`
    : counted(problems.length, 'problem');
  const doubts = warnings.length > 0 ? `, with ${counted(warnings.length, 'warning')}` : '';
  print(json, { legal, cards: countCopies(deck.cards), missions: deck.missions, problems, warnings }, [
    ...problemLines(path, 'problem', problems),
    ...problemLines(path, 'warning', warnings),
    `${path} is ${[legal ? 'legal' : 'not legal', ...occasion].filter(Boolean).join(' ')}: ${detail}${doubts}.`,
  ]);
  if (!legal) process.exitCode = EXIT.negativeVerdict;
}

export function defineDeck(deck: Command): void {
  const example = examples(
    'deck check my-deck.txt',
    'deck check my-deck.txt --region France --date "4 Sep 2026"',
    'deck check sealed.txt --format sealed --pool opened.txt',
  );
  deck.addHelpText('after', example);
  deck
    .command('check')
    .description('check that a decklist is legal, and list every problem with its line and rule')
    .argument('<file>', "a decklist in the Tournament Rules' form, or a simulator export or deck code")
    .option(
      '--format <format>',
      `${FORMATS.join(', ')}; by default the one that the list names, or constructed`,
      formatIn,
    )
    .option('--region <region>', "the event's country or continent, for release dates", readBy(regionNamed))
    .option('--date <date>', "the event's day; today, if only --region or --legality is given", readBy(dayNamed))
    .option('--pool <file>', 'the cards that were opened or drafted, written like a decklist')
    .option('--legality <file>', 'your own release dates, bans and format rules, in YAML', readBy(legalityFile))
    .addOption(jsonOption())
    .addHelpText('after', example)
    .action(check);
  addTune(deck);
}
