// Cards state only the fields they need, so their filters come in hundreds of object shapes, which V8 reads slowly.
import { mapped } from '../rules/lists.ts';
import type { AttachmentFilter, Filter, Step, Target, Traits } from './vocabulary.ts';

type FieldOf<T> = T extends unknown ? keyof T : never;

/** Written as a record, so that the type checker asks for any field that the vocabulary gains. */
function fieldsOf<T>(fields: Record<FieldOf<T>, 0>): string[] {
  return Object.keys(fields);
}

const SHAPES = [
  fieldsOf<Traits>({ type: 0, names: 0, clan: 0, keyword: 0, faction: 0, except: 0, anyOf: 0 }),
  fieldsOf<Filter & AttachmentFilter>({
    side: 0,
    other: 0,
    where: 0,
    traits: 0,
    hidden: 0,
    upgraded: 0,
    cost: 0,
    power: 0,
    extreme: 0,
    also: 0,
    on: 0,
    itself: 0,
  }),
  fieldsOf<NonNullable<Filter['also']>>({
    printedPower: 0,
    lastTurn: 0,
    sameName: 0,
    uniqueName: 0,
    tokenless: 0,
    carrying: 0,
    owner: 0,
  }),
];

const TARGET = fieldsOf<Extract<Target, { of: Filter }>>({
  kind: 0,
  of: 0,
  count: 0,
  and: 0,
  per: 0,
  figure: 0,
  total: 0,
});
const CHARACTER_STEP = fieldsOf<Extract<Step, { target: Target }>>({
  kind: 0,
  target: 0,
  may: 0,
  amount: 0,
  to: 0,
  most: 0,
  shown: 0,
  paying: 0,
  ownToo: 0,
  traits: 0,
  power: 0,
});

/** The engine tells steps and targets apart by whether they have a `target` or an `of`, so none may gain one. */
function shapesOpenTo(data: object): string[][] {
  if ('target' in data) return [CHARACTER_STEP];
  return 'of' in data ? [TARGET] : SHAPES;
}

/** A deep copy in which every filter, set of traits, target and step with a target has all its optional fields, in one order. */
export function uniform<T>(data: T): T {
  if (Array.isArray(data)) return mapped(data, uniform) as T;
  if (typeof data !== 'object' || data === null) return data;
  const stated = Object.keys(data);
  const fields = shapesOpenTo(data).find((shape) => stated.every((field) => shape.includes(field))) ?? stated;
  return Object.fromEntries(fields.map((field) => [field, uniform(data[field as keyof T])])) as T;
}
