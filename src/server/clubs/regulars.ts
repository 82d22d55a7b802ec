// The roster's rows: finding records, and making them.

import type { Kysely, Updateable } from 'kysely';
import { CLUB_LIMITS } from '../../protocol/clubs.ts';
import { likeness } from '../../text/likeness.ts';
import { DELETED_PLAYER } from '../../text/placeholder-names.ts';
import { spelling } from '../../tournaments/tournament.ts';
import { Refusal } from '../base/services.ts';
import { newKey } from '../events/commands.ts';
import type { Database, Trx } from '../storage/database.ts';
import { inParts } from '../storage/in-parts.ts';

export type RegularRow = Database['club_regulars'];

export function recordsIn(db: Kysely<Database>, code: string) {
  return db.selectFrom('club_regulars').selectAll().where('club_code', '=', code);
}

export function regularOf(db: Kysely<Database>, code: string, playerId: string): Promise<RegularRow | undefined> {
  return recordsIn(db, code).where('player_id', '=', playerId).where('merged_into', 'is', null).executeTakeFirst();
}

/** A record that has since been merged into another is not found. */
export async function regularAt(db: Kysely<Database>, code: string, id: string): Promise<RegularRow> {
  const row = await recordsIn(db, code).where('id', '=', id).where('merged_into', 'is', null).executeTakeFirst();
  if (!row) throw new Refusal(404, 'noSuchRegular');
  return row;
}

export async function updateRegular(trx: Trx, id: string, values: Updateable<RegularRow>): Promise<void> {
  await trx.updateTable('club_regulars').set(values).where('id', '=', id).execute();
}

/** The account whose phone a record's entries go to. */
export function phoneOf({ player_id, membership }: RegularRow): string | undefined {
  return membership === 'left' ? undefined : (player_id ?? undefined);
}

/** They see the club's unlisted events and seasons. */
export function isInsider({
  known,
  retired,
  membership,
}: Pick<RegularRow, 'known' | 'retired' | 'membership'>): boolean {
  return known === 1 && retired === 0 && membership !== 'left';
}

/** What is left of a deleted account's record, for the tables that it has results in. */
export function isErased({ name, retired, player_id }: RegularRow): boolean {
  return name === DELETED_PLAYER && retired === 1 && player_id === null;
}

function survivorsAmong(rows: Pick<RegularRow, 'id' | 'merged_into'>[]): (id: string) => string {
  const mergedInto = new Map(rows.map(({ id, merged_into }) => [id, merged_into]));
  return (id) => {
    let last = id;
    for (let next = mergedInto.get(last); next; next = mergedInto.get(last)) last = next;
    return last;
  };
}

/** A club's records, merged ones included. */
export class Records {
  readonly #byId: Map<string, RegularRow>;
  readonly #byLikeness = new Map<string, RegularRow[]>();
  readonly #survivorOf: (id: string) => string;

  constructor(rows: RegularRow[]) {
    this.#byId = new Map(rows.map((row) => [row.id, row]));
    this.#survivorOf = survivorsAmong(rows);
    for (const row of rows) this.#byLikeness.set(row.spelling, [...(this.#byLikeness.get(row.spelling) ?? []), row]);
  }

  static async of(db: Kysely<Database>, code: string): Promise<Records> {
    return new Records(await recordsIn(db, code).execute());
  }

  get all(): RegularRow[] {
    return [...this.#byId.values()];
  }

  survivor(id: string): RegularRow | undefined {
    return this.#byId.get(this.#survivorOf(id));
  }

  /** A record, and those that were merged into it. */
  family(id: string): RegularRow[] {
    return this.all.filter((row) => this.#survivorOf(row.id) === id);
  }

  /** Those that have this name, or were merged with one that had. */
  called(name: string): RegularRow[] {
    const alike = this.#byLikeness.get(likeness(name)) ?? [];
    const spelt = alike.filter((row) => spelling(row.name) === spelling(name) && !isErased(row));
    return [...new Set(spelt.flatMap(({ id }) => this.survivor(id) ?? []))];
  }
}

/** For each likeness, the oldest record that has it. */
async function lookAlikes(trx: Trx, code: string, spellings: string[]): Promise<Map<string, string>> {
  const first = new Map<string, string>();
  await inParts(spellings, async (some) => {
    const rows = await recordsIn(trx, code).where('spelling', 'in', some).orderBy('made_at', 'desc').execute();
    for (const row of rows) if (!isErased(row)) first.set(row.spelling, row.id);
  });
  return first;
}

export type NewRegular = Pick<RegularRow, 'name'> & Partial<RegularRow>;

/** A name that looks like another record's is put to the desk, unless `same_as` is given. */
export async function makeRegulars(trx: Trx, code: string, people: NewRegular[]): Promise<RegularRow[]> {
  if (people.length === 0) return [];
  const counting = recordsIn(trx, code).clearSelect();
  const { count } = await counting.select(({ fn }) => fn.countAll().as('count')).executeTakeFirstOrThrow();
  const most = CLUB_LIMITS.regulars;
  if (Number(count) + people.length > most) throw new Refusal(409, { code: 'rosterFull', params: { most } });
  const alike = await lookAlikes(
    trx,
    code,
    people.map(({ name }) => likeness(name)),
  );
  const rows = people.map(
    (person): RegularRow => ({
      id: newKey(),
      club_code: code,
      spelling: likeness(person.name),
      player_id: null,
      membership: person.player_id ? 'entered' : null,
      retired: 0,
      known: person.player_id ? 0 : 1,
      key: null,
      same_as: alike.get(likeness(person.name)) ?? null,
      merged_into: null,
      merged_at: null,
      made_at: Date.now(),
      ...person,
    }),
  );
  await inParts(rows, (some) => trx.insertInto('club_regulars').values(some).execute());
  return rows;
}

export async function renameRegular(trx: Trx, regular: RegularRow, name: string): Promise<void> {
  const renamed = { name, spelling: likeness(name) };
  if (renamed.spelling === regular.spelling) return updateRegular(trx, regular.id, renamed);
  const alike = await lookAlikes(trx, regular.club_code, [renamed.spelling]);
  await updateRegular(trx, regular.id, { ...renamed, same_as: alike.get(renamed.spelling) ?? null });
}
