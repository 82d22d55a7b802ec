// Cards state only the fields that they need, so their steps come in dozens of shapes, which V8 reads slowly.
import { type Count, type Filter, type Step, TERMS, type Term } from './vocabulary.ts';

/** The type checker asks for any field that the vocabulary gains. */
type Blank<T> = Record<T extends unknown ? keyof T : never, undefined>;

const blankStep = (): Blank<Step> => ({
  do: undefined,
  amount: undefined,
  of: undefined,
  from: undefined,
  to: undefined,
  optional: undefined,
  random: undefined,
  ifDone: undefined,
  until: undefined,
  count: undefined,
  atLeast: undefined,
  steps: undefined,
  otherwise: undefined,
  options: undefined,
  text: undefined,
});

const blankCount = (): Blank<Count> => ({
  per: undefined,
  of: undefined,
  every: undefined,
  times: undefined,
  plus: undefined,
  max: undefined,
});

const blankFilter = (): Blank<Filter> => ({ is: undefined, minCost: undefined, maxCost: undefined });

function blankFor(data: object, field: string | undefined): Record<string, unknown> {
  if ('do' in data) return blankStep();
  if ('per' in data) return blankCount();
  return field === 'of' ? blankFilter() : {};
}

/** V8 compares a property's name by its address, but a word read from a pack's file letter by letter. */
function interned(word: string): string {
  return Object.keys({ [word]: 0 })[0] as string;
}

/** A bit for each term. */
export function termSetOf(terms: readonly Term[]): number {
  return terms.reduce((set, term) => set | (1 << TERMS.indexOf(term)), 0);
}

/** Where a uniform filter keeps its terms as a set, unseen by JSON. */
const WANTED = Symbol('terms');

/** Zero if it names none. */
export function termsWantedBy(filter: Filter & { [WANTED]?: number }): number {
  return filter[WANTED] ?? termSetOf(filter.is ?? []);
}

/** A deep copy, the same as JSON, in which all steps have one shape, as have all counts and all filters. */
export function uniform<T>(data: T, field?: string): T {
  if (typeof data === 'string') return interned(data) as T;
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return Array.from(data, (item) => uniform(item)) as T;
  const copy = blankFor(data, field);
  for (const [key, value] of Object.entries(data)) copy[key] = uniform(value, key);
  if (field === 'of') Object.defineProperty(copy, WANTED, { value: termsWantedBy(copy) });
  return copy as T;
}
