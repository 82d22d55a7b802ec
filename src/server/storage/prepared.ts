// For queries that run all the time. Kysely takes longer to build one than SQLite does to run it.
import { type AliasedRawBuilder, type Compilable, type CompiledQuery, type Kysely, type RawBuilder, sql } from 'kysely';
import type { Database } from './database.ts';
import { isPostgres } from './postgres.ts';

/** A list is sent as one parameter, so the query's text is the same for any length. */
type Values = Record<string, string | number | null | readonly unknown[]>;

/** Stands in a query for the value of that name. */
export type Slots<Given extends Values> = <Name extends keyof Given & string>(name: Name) => RawBuilder<Given[Name]>;

class Slot {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

/** Builds the query once for each kind of database. */
export function prepared<Given extends Values, Row>(
  build: (db: Kysely<Database>, slot: Slots<Given>) => Compilable<Row>,
): (db: Kysely<Database>, given: Given) => Promise<Row[]> {
  const compiled = new Map<boolean, CompiledQuery<Row>>();
  return async (db, given) => {
    const query = compiled.get(isPostgres(db)) ?? build(db, (name) => sql`${new Slot(name)}`).compile();
    compiled.set(isPostgres(db), query);
    const parameters = query.parameters.map((parameter) => {
      const value = parameter instanceof Slot ? given[parameter.name] : parameter;
      return Array.isArray(value) && !isPostgres(db) ? JSON.stringify(value) : value;
    });
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

/** PostgreSQL gets an array, not JSON: knowing its length, the planner uses an index for a short one. */
function elementsOf(db: Kysely<Database>, list: RawBuilder<unknown>, type: 'text' | 'jsonb'): RawBuilder<unknown> {
  return isPostgres(db) ? sql`unnest(${list}::${sql.raw(type)}[]) as value` : sql`json_each(${list})`;
}

/** A slot's list of texts, to follow `in`, or as a table with the one column `value`. */
export function listIn(db: Kysely<Database>, list: RawBuilder<readonly string[]>): RawBuilder<string> {
  return sql`(select value from ${elementsOf(db, list, 'text')})`;
}

/** A slot's list of objects, as a table called `given`. */
export function rowsIn<Row>(
  db: Kysely<Database>,
  rows: RawBuilder<readonly Row[]>,
  columns: { [Name in keyof Row]?: 'text' | 'bigint' },
): AliasedRawBuilder<Row, 'given'> {
  const picked = Object.entries(columns).map(([name, type]) => `cast(value ->> '${name}' as ${type}) as "${name}"`);
  return sql<Row>`(select ${sql.raw(picked.join(', '))} from ${elementsOf(db, rows, 'jsonb')})`.as('given');
}

const inserts = new Map<string, (db: Kysely<Database>, row: Values) => Promise<unknown>>();

/** A prepared insert of one whole row. */
export async function insertRow<Name extends keyof Database>(
  db: Kysely<Database>,
  table: Name,
  row: Required<Database[Name]> & Values,
): Promise<void> {
  const insert =
    inserts.get(table) ??
    prepared((db, slot: Slots<Values>) => {
      const slots = Object.fromEntries(Object.keys(row).map((column) => [column, slot(column)]));
      return db.insertInto<keyof Database>(table).values(slots);
    });
  inserts.set(table, insert);
  await insert(db, row);
}
