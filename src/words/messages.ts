// Every text that a person reads is an ICU message, written in English where it is used. See docs/words.md.
import { IntlMessageFormat } from 'intl-messageformat';
import { perLanguage } from './language.ts';
import type { Filling, PlaceholdersIn } from './placeholders.ts';

/** A message that is kept to be said later, in whatever language is chosen by then. */
export interface Message<English extends string = ''> {
  readonly english: English;
}

/** One that takes no values, whatever its words. */
export type Label = Message<string>;

/** A literal or a kept message. Any other string would be missing from the catalogue. */
export type Sayable<English extends string> = Message<English> | (string extends English ? never : English);

export type Value = string | number | boolean | Date;

/** Turns the words inside `<tag>…</tag>` into a part. */
export type Tag<Part> = (inside: (string | Part)[]) => Part;

/** What follows this in a message is a note that tells translators which meaning is meant. */
const NOTE = ' // ';

export function msg<const English extends string>(english: English): Message<English> {
  return { english };
}

/** `msg` for each text of a table. */
export function messages<const Table extends Record<string, string>>(
  table: Table,
): { [Key in keyof Table]: Message<Table[Key]> };
export function messages(table: Record<string, string>): Record<string, Label> {
  return Object.fromEntries(Object.entries(table).map(([key, english]) => [key, { english }]));
}

/** For what a stored format or an address spells in English, whatever the reader's language. */
export function inEnglish({ english }: Label): string {
  return english.split(NOTE)[0] ?? english;
}

/** A message with none of these is its own wording, and most are. */
const SYNTAX = /[{<']/;

const formatters = perLanguage(({ locale, catalogue }) => {
  const compiled = new Map<string, IntlMessageFormat | string>();
  // Shared, since building one of Intl's formatters costs more than a message does.
  const numbers = new Intl.NumberFormat(locale);
  const plurals = {
    cardinal: new Intl.PluralRules(locale),
    ordinal: new Intl.PluralRules(locale, { type: 'ordinal' }),
  };
  const intl = {
    getNumberFormat: (_: unknown, options?: object) => (options ? new Intl.NumberFormat(locale, options) : numbers),
    getDateTimeFormat: (_: unknown, options?: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(locale, options),
    getPluralRules: (_: unknown, options?: Intl.PluralRulesOptions) => plurals[options?.type ?? 'cardinal'],
  };
  return (english: string): IntlMessageFormat | string => {
    let format = compiled.get(english);
    if (format === undefined) {
      const translated = Object.hasOwn(catalogue, english) ? catalogue[english] : undefined;
      const text = translated ?? inEnglish({ english });
      format = SYNTAX.test(text) ? new IntlMessageFormat(text, locale, {}, { formatters: intl }) : text;
      compiled.set(english, format);
    }
    return format;
  };
});

/** Fills a message without checking its values. A value is never read as a message, so users' text stays text. */
export function fill<Part>(message: Label | string, values?: Record<string, unknown>): (string | Part)[] {
  const format = formatters()(typeof message === 'string' ? message : message.english);
  if (typeof format === 'string') return format === '' ? [] : [format];
  const parts = format.formatToParts<Part>(values as Record<string, Part>);
  return parts.flatMap(({ value }) => value).filter((part) => part !== '');
}

export function t<const English extends string>(
  message: Sayable<English>,
  ...[values]: Filling<PlaceholdersIn<English>, Value>
): string {
  return fill<string>(message, values).join('');
}
