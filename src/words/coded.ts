// What crosses the wire or is stored is a code and its values. Whoever shows it has the table that words it.
import { fill, type Label, type Message } from './messages.ts';
import type { PlaceholdersIn } from './placeholders.ts';

export type Params = Record<string, string | number | boolean>;

type CodedAs<Code, Names> = [Names] extends [never]
  ? { code: Code; params?: Params }
  : { code: Code; params: Record<Names & string, Params[string]> & Params };

/** Any code of a table made by `messages`, with the values that its message needs. */
export type Coded<Table> = {
  [Code in keyof Table]: Table[Code] extends Message<infer English> ? CodedAs<Code, PlaceholdersIn<English>> : never;
}[keyof Table];

/** Undefined for a code that this release does not know. */
export function sayCoded(
  table: Readonly<Record<string, Label>>,
  { code, params }: { code: string; params?: Params },
): string | undefined {
  const message = Object.hasOwn(table, code) ? table[code] : undefined;
  return message && fill<string>(message, params).join('');
}

/** A code that needs no values may be given alone. */
export type OrBare<C extends { code: string }> = C | (C extends { params: object } ? never : C['code']);

export function codedOf<C extends { code: string }>(given: OrBare<C>): C {
  return (typeof given === 'string' ? { code: given } : given) as C;
}
