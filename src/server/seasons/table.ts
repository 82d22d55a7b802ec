// A season's table, from its nights' stored results and the roster as it is now.
import { setImmediate } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';
import type { SeasonRow, SeasonTable } from '../../protocol/seasons.ts';
import type { NightResults } from '../../seasons/night-results.ts';
import { type Appearance, type NightScore, rankTotals, scoreNights, type Total, totalOf } from '../../seasons/table.ts';
import { alphabetically } from '../../words/lists.ts';
import { Packed } from '../base/packed.ts';
import type { Database } from '../storage/database.ts';
import type { Season } from './access.ts';
import { type Night, nightsIn } from './nights.ts';

/** A long season is worked through in parts, so that no game waits for it. */
const NIGHTS_AT_ONCE = 13;
const REGULARS_AT_ONCE = 100;
const TABLES_KEPT = 100;

interface Attendance {
  appearances: Appearance[];
  /** They entered some night knowing that it was of this season. */
  wasTold: boolean;
}

export interface Ranked extends SeasonRow {
  name: string;
  wasTold: boolean;
}

export function countedNights(db: Kysely<Database>, { code }: Season): Promise<Night[]> {
  return nightsIn(db, code).where('stage', '=', 'finished').where('left_out', '=', 0).execute();
}

/** A night's entries come as one text, since a driver takes far longer over a row than over its bytes. */
function resultsOf(db: Kysely<Database>, season: Season, nights: Night[], regular: string | undefined) {
  return db
    .selectFrom('season_nights as night')
    .select(['id', 'told_from', 'results'])
    .select(({ selectFrom }) =>
      selectFrom('club_entries')
        .select(sql<string | null>`string_agg(entrant_id || ' ' || regular_id, ' ')`.as('pairs'))
        .whereRef('club_entries.event_code', '=', 'night.event_code')
        .$if(regular !== undefined, (entries) => entries.where('regular_id', '=', regular ?? ''))
        .as('entries'),
    )
    .where('season_code', '=', season.code)
    .where(
      'id',
      'in',
      nights.map(({ id }) => id),
    )
    .orderBy('day')
    .orderBy('id')
    .execute();
}

/** By regular, in the order of the nights. */
export async function attendanceAt(
  db: Kysely<Database>,
  season: Season,
  only?: string,
): Promise<Map<string, Attendance>> {
  const nights = await countedNights(db, season);
  const attendance = new Map<string, Attendance>();
  for (let from = 0; from < nights.length; from += NIGHTS_AT_ONCE) {
    const some = await resultsOf(db, season, nights.slice(from, from + NIGHTS_AT_ONCE), only);
    for (const { id: night, told_from, results, entries } of some) {
      if (!results || !entries) continue;
      const { entrants } = JSON.parse(results) as NightResults;
      const words = entries.split(' ');
      for (let at = 0; at < words.length; at += 2) {
        const entrant = Number(words[at]);
        const regular = words[at + 1];
        const performance = entrants[entrant];
        if (!performance || !regular) continue;
        let own = attendance.get(regular);
        if (!own) {
          own = { appearances: [], wasTold: false };
          attendance.set(regular, own);
        }
        own.appearances.push({ night, performance });
        own.wasTold ||= entrant >= told_from;
      }
    }
    await setImmediate();
  }
  return attendance;
}

/** Those who share a rank are in order of name. `explain` hears each regular's nights. */
export async function rankSeason(
  db: Kysely<Database>,
  season: Season,
  explain?: (regular: string, scores: NightScore[]) => void,
): Promise<Ranked[]> {
  const attendance = await attendanceAt(db, season);
  const roster = await db
    .selectFrom('club_regulars')
    .select(['id', 'name'])
    .where('club_code', '=', season.club)
    .execute();
  const names = new Map(roster.map(({ id, name }) => [id, name]));
  const nameOf = (regular: string): string => names.get(regular) ?? '';
  const totals = new Map<string, Total>();
  for (const [regular, { appearances }] of [...attendance].sort(
    ([one], [other]) => alphabetically(nameOf(one), nameOf(other)) || (one < other ? -1 : 1),
  )) {
    explain?.(regular, scoreNights(appearances, season.rules));
    totals.set(regular, totalOf(appearances, season.rules));
    if (totals.size % REGULARS_AT_ONCE === 0) await setImmediate();
  }
  return rankTotals(totals, season.rules).map((row) => ({
    ...row,
    name: nameOf(row.regular),
    wasTold: attendance.get(row.regular)?.wasTold === true,
  }));
}

export function rowFor({ wasTold, name, ...row }: Ranked, isInsider: boolean): SeasonRow {
  return isInsider || wasTold ? { ...row, name } : row;
}

interface KeptTable {
  version: string;
  rows: Promise<Ranked[]>;
  /** By whether the reader is of the club. */
  packed: Map<boolean, Packed<SeasonTable>>;
}

/** A node's recent tables. Each is checked against the database whenever it is asked for, so no node need tell another. */
export class Tables {
  readonly #db: Kysely<Database>;
  readonly #kept = new Map<string, KeptTable>();

  constructor(db: Kysely<Database>) {
    this.#db = db;
  }

  async packed(season: Season, isInsider: boolean): Promise<Packed<SeasonTable>> {
    const { rows, packed } = await this.#current(season);
    const ranked = await rows;
    const table =
      packed.get(isInsider) ?? new Packed({ rows: ranked.map((row) => rowFor(row, isInsider)) }, { isPublic: true });
    packed.set(isInsider, table);
    return table;
  }

  async rows(season: Season): Promise<Ranked[]> {
    return (await this.#current(season)).rows;
  }

  /** The version is read before the table, which can thus be newer than its version and never older. */
  async #current(season: Season): Promise<KeptTable> {
    const club = await this.#db.selectFrom('clubs').select('stamp').where('code', '=', season.club).executeTakeFirst();
    const nights = (await countedNights(this.#db, season)).map(({ id, revision }) => [id, revision]);
    const version = JSON.stringify([club?.stamp, season.rules, nights]);
    const kept = this.#kept.get(season.code);
    const table = kept?.version === version ? kept : { version, rows: this.#rank(season), packed: new Map() };
    // The map is kept in order of use, least recent first.
    this.#kept.delete(season.code);
    this.#kept.set(season.code, table);
    const [oldest = season.code] = this.#kept.keys();
    if (this.#kept.size > TABLES_KEPT) this.#kept.delete(oldest);
    return table;
  }

  async #rank(season: Season): Promise<Ranked[]> {
    try {
      return await rankSeason(this.#db, season);
    } catch (error) {
      this.#kept.delete(season.code);
      throw error;
    }
  }
}
