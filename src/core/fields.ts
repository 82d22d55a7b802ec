// The fields of a position file, as people type them: any letter case, and a list with or without its brackets.

import { wordsIn } from '../text/vocabulary.ts';
import { playerName, Refused, seatNamed } from './notation.ts';
import { fastRandom, type Seed, seedFrom, seedSchema } from './random.ts';
import type { Seat } from './rules.ts';
import { sameJson } from './same-json.ts';

export type Written = Record<string, unknown>;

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
  return `“${text.length > 100 ? `${text.slice(0, 100)}…` : text}”`;
}

/** One value of the file, which knows where it stands. Every scalar arrives as text. */
export class Value {
  readonly data: unknown;
  readonly where: string;

  constructor(data: unknown, where: string) {
    this.data = data === '' ? undefined : (data ?? undefined);
    this.where = where;
  }

  /** Undefined if the file leaves it out, so that `?.` and `??` can give a default. */
  get given(): Value | undefined {
    return this.data === undefined ? undefined : this;
  }

  /** `text` as part of this value, so that an error in it is reported at the same place in the file. */
  saying(text: string): Value {
    return new Value(text, this.where);
  }

  refuse(cause: string): never {
    throw new Refused([this.where ? `${this.where}: ${cause}` : cause]);
  }

  text(): string {
    if (this.data === undefined) this.refuse('this is needed, and is missing.');
    return typeof this.data === 'string' ? this.data.trim() : this.refuse('give one value here, not several.');
  }

  number(least = 0, most = LARGEST_NUMBER): number {
    const text = this.text().replace('−', '-');
    const number = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    return this.refuse(`${quoted(text)} is not a whole number from ${least} to ${most}.`);
  }

  flag(): boolean {
    const word = this.given?.text().toLowerCase() ?? 'no';
    return YES.includes(word) || (!NO.includes(word) && this.refuse(`${quoted(word)} is neither yes nor no.`));
  }

  oneOf<Word extends string>(words: readonly Word[]): Word {
    const text = this.text();
    const found = words.find((word) => fieldKey(word) === fieldKey(text));
    return found ?? this.refuse(`${quoted(text)} is not one of ${words.join(', ')}.`);
  }

  seat(seats: number): Seat {
    const seat = seatNamed(this.text());
    if (seat !== undefined && seat < seats) return seat;
    return this.refuse(`${quoted(this.text())} is not a player: they are P1 to ${playerName(seats - 1)}.`);
  }

  isNone(): boolean {
    return typeof this.data === 'string' && ['none', 'empty'].includes(fieldKey(this.data));
  }

  list(separator = /[,;\n]/): Value[] {
    const { data } = this;
    if (this.isNone()) return [];
    const items: unknown[] = typeof data === 'string' ? data.split(separator) : [data].flat();
    if (items.length > MOST_IN_A_LIST) this.refuse(`a list holds at most ${MOST_IN_A_LIST} items.`);
    return items
      .map((item) => new Value(typeof item === 'string' ? item.trim() : item, this.where))
      .filter(({ given }) => given);
  }

  /** A list in which "Punch x3" or "3x Punch" stands for three. */
  copies(): Value[] {
    let total = 0;
    return this.list().flatMap((item) => {
      const text = typeof item.data === 'string' ? item.data : '';
      const [, before] = /^(\d+) ?[x×]? /i.exec(text) ?? [];
      const [mark = '', after] = / [x×] ?(\d+)$/i.exec(text) ?? [];
      const count = Number(before ?? after ?? 1);
      total += count;
      if (total > MOST_IN_A_LIST) this.refuse(`a list holds at most ${MOST_IN_A_LIST} items.`);
      if (!before && !after) return [item];
      const card = before ? text.replace(/^\d+ ?[x×]? /i, '') : text.slice(0, -mark.length);
      return Array<Value>(count).fill(this.saying(card));
    });
  }

  /** A generator's state as `writtenSeed` gives it. Any other text is hashed into one. */
  seed(): Seed {
    if (!this.given) return USUAL_SEED;
    const [kind, ...parts] = this.text().split(' ');
    const stated = { kind, words: parts.map(Number), key: parts[0], uses: Number(parts[1]) };
    return seedSchema.safeParse(stated).data ?? seedFrom(fastRandom(this.text()));
  }

  /** With `shorthand`, a lone value stands for the field of that name. */
  fields<Result>(read: (fields: Fields) => Result, shorthand?: string): Result {
    const data = shorthand && typeof this.data === 'string' ? { [shorthand]: this.data } : (this.data ?? {});
    if (typeof data !== 'object' || Array.isArray(data)) this.refuse('give fields here, each as “name: value”.');
    const fields = new Fields(Object.entries(data), this.where, shorthand);
    const result = read(fields);
    fields.refuseUnread();
    return result;
  }
}

export class Fields {
  readonly #entries: Map<string, [name: string, data: unknown]>;
  readonly #asked = new Map<string, string>();
  readonly #where: string;
  readonly #shorthand: string | undefined;

  constructor(entries: [string, unknown][], where: string, shorthand?: string) {
    this.#entries = new Map(entries.map((entry) => [fieldKey(entry[0]).replace(/^player(?=\d)/, 'p'), entry]));
    this.#where = where;
    this.#shorthand = shorthand;
  }

  get(name: string): Value {
    this.#asked.set(fieldKey(name), name);
    const where = [this.#where, name === this.#shorthand ? '' : name].filter(Boolean).join(', ');
    return new Value(this.#entries.get(fieldKey(name))?.[1], where);
  }

  /** A misspelt field would otherwise change the ruling without a word. */
  refuseUnread(): void {
    for (const [key, [name]] of this.#entries) {
      if (this.#asked.has(key)) continue;
      const known = [...this.#asked.values()].join(', ');
      new Value(name, this.#where).refuse(`${quoted(name)} is not a field here. The fields are ${known}.`);
    }
  }
}

/** Leaves out the fields that a reader takes as defaults: undefined, false and empty lists. */
export function written(fields: Written): Written {
  const isAssumed = (value: unknown): boolean =>
    value === undefined || value === false || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isAssumed(value)));
}

/** Just the card, if there is no more to say of it. */
export function writtenCard(fields: Written & { card: string }): Written | string {
  const all = written(fields);
  return Object.keys(all).length === 1 ? fields.card : all;
}

export function writtenSeed(seed: Seed): string | undefined {
  if (sameJson(seed, USUAL_SEED)) return undefined;
  return [seed.kind, ...(seed.kind === 'xoroshiro' ? seed.words : [seed.key, seed.uses])].join(' ');
}
