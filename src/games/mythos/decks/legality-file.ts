// An operator's or organiser's changes to the built-in legality, in YAML or JSON. See docs/legality.md.
import { isNode } from 'yaml';
import { z } from 'zod';
import { messageOf } from '../../../core/error-message.ts';
import { wordsIn } from '../../../text/vocabulary.ts';
import { parseYaml } from '../../../text/yaml.ts';
import type { CardId } from '../cards/card.ts';
import { SET_SIZES } from '../cards/catalogue.ts';
import { dayNamed } from './dates.ts';
import { BUILT_IN_LEGALITY, FORMATS, type Format, formatNamed, type Legality, type Releases } from './legality.ts';
import { readDecklist } from './read.ts';
import { regionNamed } from './regions.ts';

const MAX_KILOBYTES = 64;
const VERSION = '1';

/** A value read by a function that throws a message. Every scalar in the file arrives as text. */
function typed<T>(read: (text: string) => T): z.ZodType<T, string> {
  return z
    .string({ error: ({ input }) => (input === undefined ? 'This is missing.' : 'A single value is needed here.') })
    .transform((text, context) => {
      try {
        return read(text.trim());
      } catch (error) {
        context.addIssue({ code: 'custom', message: messageOf(error) });
        return z.NEVER;
      }
    });
}

function refuse(message: string): never {
  throw new Error(message);
}

function numberFrom(least: number, most: number): (text: string) => number {
  return (text) =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
      ? Number(text)
      : refuse(`Give a whole number from ${least} to ${most}.`);
}

function cardNamed(text: string): CardId {
  const { deck, problems } = readDecklist(`1x ${text}`);
  const unread = problems.find(({ rule }) => rule === undefined);
  return unread ? refuse(unread.message) : (deck.cards[0] ?? deck.missions[0] ?? refuse('Name a card, such as 1-120.'));
}

function setNamed(text: string): number {
  const set = Number(text.replace(/^set/i, ''));
  return set in SET_SIZES ? set : refuse(`This release has Sets ${Object.keys(SET_SIZES).join(' and ')}.`);
}

/** Field names are taken in any case, with or without spaces, hyphens or underscores. */
function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const names = Object.keys(shape);
  const spelt = (key: string): string => names.find((name) => name.toLowerCase() === wordsIn(key).join('')) ?? key;
  const tidy = (value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).flatMap(([key, each]) => (each === null ? [] : [[spelt(key), each]])))
      : value;
  const error = (issue: z.core.$ZodRawIssue): string =>
    `${issue.code === 'unrecognized_keys' ? `“${issue.keys[0]}” is not a field. ` : ''}The fields here are ${names.join(', ')}.`;
  return z.preprocess(tidy, z.strictObject(shape, { error }));
}

/** One item will do for a list of one. */
function list<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));
}

/** Two spellings of one key would otherwise leave the later to win unseen. */
function table<Key extends string | number, T>(
  key: (text: string) => Key,
  value: z.ZodType<T>,
  example: string,
): z.ZodType<Partial<Record<Key, T>>> {
  return z.record(z.string(), value, `Write entries such as “${example}”.`).transform((written, context) => {
    const read = new Map<Key, T>();
    for (const [text, each] of Object.entries(written)) {
      const { data, error } = typed(key).safeParse(text);
      if (data !== undefined && !read.has(data)) read.set(data, each);
      else
        context.addIssue({
          code: 'custom',
          path: [text],
          message: error?.issues[0]?.message ?? `${data} is here twice.`,
        });
    }
    return Object.fromEntries(read) as Partial<Record<Key, T>>;
  });
}

const formatIn = (text: string): Format => formatNamed(text) ?? refuse(`The formats are ${FORMATS.join(', ')}.`);
const day = typed(dayNamed);
const releases = table(regionNamed, day, 'Europe: 2026-09-04') as z.ZodType<Releases>;

const formatRules = fields({
  cards: typed(numberFrom(10, 200)).optional(),
  copies: typed((text) => (/^(?:unlimited|any)$/i.test(text) ? null : numberFrom(1, 99)(text))).optional(),
  // A game takes two Missions from each player (M4.2).
  missions: typed(numberFrom(2, 10)).optional(),
  repeatMissions: z.stringbool('Write yes or no.').optional(),
});

const ban = fields({
  card: typed(cardNamed),
  from: day,
  lifted: day.optional(),
  formats: list(typed(formatIn)).optional(),
  regions: list(typed(regionNamed)).optional(),
}).refine(({ from, lifted }) => lifted === undefined || from < lifted, 'A ban must begin before it is lifted.');

const fileSchema = fields({
  version: z.literal(VERSION, `This release reads files that say “version: ${VERSION}”.`),
  formats: table(formatIn, formatRules, 'sealed: { cards: 25 }').optional(),
  sets: table(setNamed, releases, '2: { Europe: 2026-09-04 }').optional(),
  cards: table(cardNamed, releases, '1-141: { Europe: 2026-09-04 }').optional(),
  secondWave: fields({
    cards: list(typed(cardNamed)).optional(),
    released: releases.optional(),
    notBefore: day.optional(),
    doubtfulBefore: day.optional(),
  }).optional(),
  bans: list(ban).optional(),
});

function merged<Key extends string | number, T extends object>(
  base: Record<Key, T>,
  changes: Partial<Record<Key, Partial<T>>> = {},
): Record<Key, T> {
  const keys = Object.keys({ ...base, ...changes }) as Key[];
  return Object.fromEntries(keys.map((key) => [key, { ...base[key], ...changes[key] }])) as Record<Key, T>;
}

function overlay(base: Legality, changes: z.infer<typeof fileSchema>): Legality {
  const released = { ...base.secondWave.released, ...changes.secondWave?.released };
  return {
    formats: merged(base.formats, changes.formats),
    sets: merged(base.sets, changes.sets),
    cards: merged(base.cards, changes.cards),
    secondWave: { ...base.secondWave, ...changes.secondWave, released },
    bans: [...base.bans, ...(changes.bans ?? [])],
  };
}

/** Lays a legality file over `base`. Throws a message that lists every fault, with its line. */
export function readLegality(text: string, base = BUILT_IN_LEGALITY): Legality {
  if (text.length > MAX_KILOBYTES * 1024) refuse(`A legality file is at most ${MAX_KILOBYTES} KB.`);
  const { document, lineAt } = parseYaml(text, true);
  const [broken] = document.errors;
  if (broken) refuse(`This is not YAML or JSON. ${broken.message} at line ${lineAt(broken.pos[0])}.`);
  const { data, error } = fileSchema.safeParse(document.toJS() ?? {});
  if (data) return overlay(base, data);
  const faults = error.issues.map(({ path, message }) => {
    const place = path.map((_, cut) => document.getIn(path.slice(0, path.length - cut), true)).find(isNode);
    const line = place?.range ? `Line ${lineAt(place.range[0])}, ` : '';
    const field = path.map((key) => (typeof key === 'number' ? key + 1 : String(key))).join('.');
    return field ? `${line}${field}: ${message}` : message;
  });
  return refuse(faults.join('\n'));
}
