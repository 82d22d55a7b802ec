// Sentences that are built from data. Cards and terms stay parts of their own, and nouns tell a message their grammar.
import { fill, type Label, type Sayable, type Value } from './messages.ts';
import type { Filling, PlaceholdersIn } from './placeholders.ts';

export type PhraseOf<Part> = (string | Part)[];

export type GrammaticalNumber = 'one' | 'other';

export interface Grammar {
  /** Whatever the language's lexicon says, such as `masculine`. */
  gender?: string;
  number?: GrammaticalNumber;
  person?: 'you' | 'other';
}

function textOf(part: unknown): string | undefined {
  if (typeof part === 'string') return part;
  return typeof part === 'object' && part !== null && 'text' in part ? String(part.text) : undefined;
}

/** What an article agrees with: a or an, le or l’, il or lo. */
function startOf(words: readonly unknown[]): 'vowel' | 'cluster' | 'other' {
  const text = (textOf(words[0]) ?? '').normalize('NFD');
  if (/^[aeiou]/i.test(text)) return 'vowel';
  return /^(?:s[^aeiou]|[xyz]|gn|ps)/i.test(text) ? 'cluster' : 'other';
}

/** Given to a message as `target`, it also gives `target_gender`, `target_number`, `target_person` and `target_start`. */
export class Noun<Part> {
  readonly words: PhraseOf<Part>;
  readonly grammar: Grammar;

  constructor(words: PhraseOf<Part>, grammar: Grammar) {
    this.words = words;
    this.grammar = grammar;
  }
}

export type Filler<Part> = Value | Part | PhraseOf<Part> | Noun<Part>;

type Given<English extends string, Part> = Filling<
  Exclude<PlaceholdersIn<English>, `${string}_${string}`>,
  Filler<Part>
>;

export interface Speaker<Part> {
  say<const English extends string>(message: Sayable<English>, ...values: Given<English, Part>): PhraseOf<Part>;
  /** Wraps the noun in each message in turn, as its `{noun}`. Its grammar stays that of its head. */
  qualify(
    noun: Noun<Part>,
    qualifiers: (Label | false | undefined)[],
    values?: Record<string, Filler<Part>>,
  ): Noun<Part>;
}

/** Every message that it says is also given the `common` values, such as a game's tags or the mood of its verbs. */
export function speaker<Part>(common: Record<string, unknown>): Speaker<Part> {
  const say = (message: Label | string, values: Record<string, Filler<Part>> = {}): PhraseOf<Part> => {
    const all: Record<string, unknown> = Object.create(common);
    for (const [name, value] of Object.entries(values)) {
      all[name] = value instanceof Noun ? value.words : value;
      if (!(value instanceof Noun)) continue;
      const { gender = 'other', number = 'one', person = 'other' } = value.grammar;
      all[`${name}_gender`] = gender;
      all[`${name}_number`] = number;
      all[`${name}_person`] = person;
      all[`${name}_start`] = startOf(value.words);
    }
    return joinedText(fill<Part>(message, all));
  };
  return {
    say,
    qualify: (head, qualifiers, values) =>
      qualifiers.reduce<Noun<Part>>(
        (noun, message) => (message ? new Noun(say(message, { ...values, noun }), noun.grammar) : noun),
        head,
      ),
  };
}

const PLAIN = speaker<never>({});

/** Like `t`, for a message that is given nouns. */
export function sayText<const English extends string>(
  message: Sayable<English>,
  ...values: Given<English, never>
): string {
  return PLAIN.say<English>(message, ...values).join('');
}

/** Text that stands side by side becomes one part. */
function joinedText<Part>(parts: PhraseOf<Part>): PhraseOf<Part> {
  const joined: PhraseOf<Part> = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (typeof part === 'string' && typeof last === 'string') joined[joined.length - 1] = last + part;
    else joined.push(part);
  }
  return joined;
}

function withFirstLetter<Part>([first, ...rest]: PhraseOf<Part>, change: (letter: string) => string): PhraseOf<Part> {
  if (first === undefined) return [];
  const text = textOf(first)?.replace(/^./u, change);
  if (text === undefined) return [first, ...rest];
  return [typeof first === 'string' ? text : { ...first, text }, ...rest];
}

/** A clause as it begins a sentence. */
export function upperFirst<Part>(phrase: PhraseOf<Part>): PhraseOf<Part> {
  return withFirstLetter(phrase, (letter) => letter.toUpperCase());
}

export function lowerFirst<Part>(phrase: PhraseOf<Part>): PhraseOf<Part> {
  return withFirstLetter(phrase, (letter) => letter.toLowerCase());
}

export function capitalised(text: string): string {
  return upperFirst([text]).join('');
}

/** Sentences, one after another. */
export function paragraph<Part>(sentences: PhraseOf<Part>[]): PhraseOf<Part> {
  return joinedText(
    sentences.filter((words) => words.length > 0).flatMap((words, index) => (index > 0 ? [' ', ...words] : words)),
  );
}
