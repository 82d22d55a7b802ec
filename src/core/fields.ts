// The fields of a position file, as people type them: any letter case, and a list with or without its brackets.

import { z } from 'zod';
import { wordsIn } from '../text/vocabulary.ts';
import { t } from '../words/messages.ts';
import { present } from './assert.ts';
import { playerName, Refused, seatNamed } from './notation.ts';
import { fastRandom, type Seed, seedFrom, seedSchema } from './random.ts';
import type { Seat } from './rules.ts';
import { sameJson } from './same-json.ts';

export type Written = Record<string, unknown>;

/** The fields that lead to a value, outermost first. */
export type Path = readonly PropertyKey[];

/** A lone value can stand for one of these fields, so an error does not name them. */
const SHORTHANDS = ['card', 'character', 'amount'] as const;
type Shorthand = (typeof SHORTHANDS)[number];

const MOST_IN_A_LIST = 2000;
const LARGEST_NUMBER = 9999;
const YES = ['yes', 'true', 'on', 'y'];
const NO = ['no', 'false', 'off', 'n'];

export const USUAL_SEED = seedFrom(fastRandom('position'));

/** `lineUp`, `Line-Up` and `line up` are one name. */
export function fieldKey(name: string): string {
  return wordsIn(name).join('');
}

export function quoted(text: string): string {
  return t('“{text}”', { text: text.length > 100 ? `${text.slice(0, 100)}…` : text });
}

export function refuse(cause: string, path: Path = []): never {
  const field = path.filter((key) => typeof key === 'string' && !SHORTHANDS.some((name) => name === key)).join(', ');
  throw new Refused([field ? t('{field}: {cause}', { field, cause }) : cause]);
}

/** Throws `Refused` with the first error, since later ones often follow from it. */
export function parsed<Output>(schema: z.ZodType<Output>, data: unknown, path: Path = []): Output {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const issue = present(result.error.issues[0], 'issue');
  return refuse(issue.message, [...path, ...issue.path]);
}

/** A zod transform from a function that may `refuse`. */
export function refusing<Input, Output>(
  read: (input: Input) => Output,
): (input: Input, context: z.RefinementCtx) => Output {
  return (input, context) => {
    try {
      return read(input);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      context.addIssue({ code: 'custom', message: error.message, continue: false });
      return z.NEVER;
    }
  };
}

/** Every scalar of a file arrives as text. */
export const textField = z
  .string({
    error: ({ input }) =>
      input === undefined ? t('this is needed, and is missing.') : t('give one value here, not several.'),
  })
  .trim();

export function textAs<Output>(read: (text: string) => Output): z.ZodType<Output> {
  return textField.transform(refusing(read));
}

export function numberField(least = 0, most = LARGEST_NUMBER): z.ZodType<number> {
  return textAs((typed) => {
    const text = typed.replace('−', '-');
    const number = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    return refuse(
      t('{text} is not a whole number from {least} to {most}.', {
        text: quoted(text),
        least: String(least),
        most: String(most),
      }),
    );
  });
}

export const flagField = textField.toLowerCase().pipe(
  z.stringbool({
    truthy: YES,
    falsy: NO,
    error: ({ input }) => t('{text} is neither yes nor no.', { text: quoted(String(input)) }),
  }),
);

export function wordField<Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return textAs(
    (text) =>
      words.find((word) => fieldKey(word) === fieldKey(text)) ??
      refuse(t('{text} is not one of {words}.', { text: quoted(text), words: words.join(', ') })),
  );
}

export function seatIn(text: string, seats: number): Seat {
  const seat = seatNamed(text);
  if (seat !== undefined && seat < seats) return seat;
  return refuse(
    t('{text} is not a player: they are P1 to {last}.', { text: quoted(text), last: playerName(seats - 1) }),
  );
}

/** A generator's state as `writtenSeed` gives it. Any other text is hashed into one. */
export const seedField = textAs((text): Seed => {
  const [kind, ...parts] = text.split(' ');
  const stated = { kind, words: parts.map(Number), key: parts[0], uses: Number(parts[1]) };
  return seedSchema.safeParse(stated).data ?? seedFrom(fastRandom(text));
}).default(USUAL_SEED);

export function isNone(data: unknown): boolean {
  return typeof data === 'string' && ['none', 'empty'].includes(fieldKey(data));
}

function isGiven(data: unknown): boolean {
  return data !== undefined && data !== null && data !== '';
}

function checkLength(length: number): void {
  if (length > MOST_IN_A_LIST) refuse(t('a list holds at most {most} items.', { most: String(MOST_IN_A_LIST) }));
}

function itemsIn(data: unknown, separator = /[,;\n]/): unknown[] {
  if (isNone(data)) return [];
  const items: unknown[] = typeof data === 'string' ? data.split(separator) : [data].flat();
  checkLength(items.length);
  return items.map((item) => (typeof item === 'string' ? item.trim() : item)).filter(isGiven);
}

function copiesIn(data: unknown): unknown[] {
  let total = 0;
  return itemsIn(data).flatMap((item) => {
    const text = typeof item === 'string' ? item : '';
    const [, before] = /^(\d+) ?[x×]? /i.exec(text) ?? [];
    const [mark = '', after] = / [x×] ?(\d+)$/i.exec(text) ?? [];
    const count = Number(before ?? after ?? 1);
    total += count;
    checkLength(total);
    if (!before && !after) return [item];
    const card = before ? text.replace(/^\d+ ?[x×]? /i, '') : text.slice(0, -mark.length);
    return Array<string>(count).fill(card);
  });
}

/** Unlike `z.array`, it stops at the first bad item, since suggesting a card for each of thousands would be slow. */
function eachOf<Item>(split: (data: unknown) => unknown[], item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .unknown()
    .transform(refusing(split))
    .transform((items, context) => {
      const read: Item[] = [];
      for (const data of items) {
        const result = item.safeParse(data);
        if (!result.success) {
          for (const { message, path } of result.error.issues)
            context.addIssue({ code: 'custom', message, path, continue: false });
          break;
        }
        read.push(result.data);
      }
      return read;
    });
}

/** A list that is left out is empty. */
export function listField<Item>(item: z.ZodType<Item>, separator?: RegExp): z.ZodType<Item[]> {
  return eachOf((data) => itemsIn(data, separator), item);
}

/** A list in which "Punch x3" or "3x Punch" stands for three. */
export function copiesField<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return eachOf(copiesIn, item);
}

/** For a list or a group of fields, where being left out differs from being empty. */
export function ifGiven<Output>(schema: z.ZodType<Output>): z.ZodType<Output | undefined> {
  return z.unknown().nonoptional().pipe(schema).optional();
}

/** Gives each field its name in the schema. Unknown ones are kept, in quotation marks, for the error to show. */
function respelt(data: unknown, names: string[], shorthand?: Shorthand): unknown {
  const given = shorthand && typeof data === 'string' ? { [shorthand]: data } : (data ?? {});
  if (typeof given !== 'object' || Array.isArray(given)) return given;
  const renamed: Written = Object.fromEntries(names.map((name) => [name, undefined]));
  for (const [typed, value] of Object.entries(given)) {
    const key = fieldKey(typed).replace(/^player(?=\d)/, 'p');
    renamed[names.find((name) => fieldKey(name) === key) ?? quoted(typed)] = isGiven(value) ? value : undefined;
  }
  return renamed;
}

function fieldsError(names: string[]): z.core.$ZodErrorMap {
  return (issue) =>
    issue.code === 'unrecognized_keys'
      ? t('{name} is not a field here. The fields are {fields}.', {
          name: String(issue.keys[0]),
          fields: names.join(', '),
        })
      : t('give fields here, each as “name: value”.');
}

type FieldsOf<Shape extends z.ZodRawShape> = z.ZodType<z.output<z.ZodObject<Shape>>>;

/** Unknown fields are refused, since a misspelt one would otherwise change the ruling without a word. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape, shorthand?: Shorthand): FieldsOf<Shape> {
  const names = Object.keys(shape);
  return z.preprocess((data) => respelt(data, names, shorthand), z.strictObject(shape, { error: fieldsError(names) }));
}

/** Reads only these fields, for when they decide how the others are read. */
export function someFields<Shape extends z.ZodRawShape>(shape: Shape, shorthand?: Shorthand): FieldsOf<Shape> {
  const names = Object.keys(shape);
  return z.preprocess((data) => respelt(data, names, shorthand), z.object(shape, { error: fieldsError(names) }));
}

/** A value that is read in a later pass. */
export const unread = z.unknown();

/** The fields of every game's files, which the game's own schema lets through. */
export const COMMON_FIELDS = {
  game: unread,
  format: unread,
  revision: unread,
  rulesVersion: unread,
  title: unread,
  notes: unread,
  moves: unread,
};

/** Leaves out the fields that a reader takes as defaults: undefined, false and empty lists. */
export function written(given: Written): Written {
  const isAssumed = (value: unknown): boolean =>
    value === undefined || value === false || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
  return Object.fromEntries(Object.entries(given).filter(([, value]) => !isAssumed(value)));
}

/** Just the card, if there is no more to say of it. */
export function writtenCard(given: Written & { card: string }): Written | string {
  const all = written(given);
  return Object.keys(all).length === 1 ? given.card : all;
}

export function writtenSeed(seed: Seed): string | undefined {
  if (sameJson(seed, USUAL_SEED)) return undefined;
  return [seed.kind, ...(seed.kind === 'xoroshiro' ? seed.words : [seed.key, seed.uses])].join(' ');
}
