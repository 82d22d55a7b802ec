// An event is stored as its facts, in order, which are also its audit log. Each node caches the event that they build.

import { setImmediate } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type { LogPage } from '../../protocol/events.ts';
import { auditLine, withEffects } from '../../tournaments/audit.ts';
import { type Fact, type Founding, newTournament } from '../../tournaments/facts.ts';
import type { Official, Tournament } from '../../tournaments/tournament.ts';
import { nudge } from '../alerts/nudges.ts';
import type { Database, Trx } from '../storage/database.ts';
import { inParts } from '../storage/in-parts.ts';
import { prepared, type Slots } from '../storage/prepared.ts';
import { Changes } from './changes.ts';
import { keepListing } from './listings.ts';
import { CLUB_STAMP, owningClub } from './owning-club.ts';

const EVENTS_KEPT = 200;
const ROWS_AT_ONCE = 500;

/** Of the nudges whose subject is an event's code. */
export const EVENTS_TOPIC = 'events';

export interface Ledger {
  code: string;
  generation: number;
  tournament: Tournament;
  /** One for each fact, so its length is the event's `seq`. */
  log: LogPage['lines'];
  changes: Changes;
  /** How many facts each person has caused. */
  caused: Map<string, number>;
}

type Row = Database['event_facts'];

export function factsBetween(db: Kysely<Database>, code: string, from: number, to: number): Promise<Row[]> {
  return db
    .selectFrom('event_facts')
    .selectAll()
    .where('event_code', '=', code)
    .where('seq', '>=', from)
    .where('seq', '<', to)
    .orderBy('seq')
    .execute();
}

function takeIn({ tournament, log, changes, caused }: Ledger, rows: Row[]): void {
  for (const { seq, at, by_id, by_name, fact: json } of rows) {
    // Another request may have applied this fact meanwhile.
    if (seq !== log.length) continue;
    const fact = JSON.parse(json) as Fact | Founding;
    let line = auditLine(tournament, fact);
    if (fact.kind !== 'founded') line = withEffects(tournament, line, changes.absorb(tournament, fact, seq));
    log.push({ seq, at, by: by_name ?? undefined, line });
    if (by_id !== null) caused.set(by_id, (caused.get(by_id) ?? 0) + 1);
  }
}

async function insertFacts(
  trx: Trx,
  code: string,
  from: number,
  facts: (Fact | Founding)[],
  by?: Official,
): Promise<void> {
  const common = { event_code: code, at: Date.now(), by_id: by?.playerId ?? null, by_name: by?.name ?? null };
  const rows = facts.map((fact, index) => ({ ...common, seq: from + index, fact: JSON.stringify(fact) }));
  await inParts(rows, (some) => trx.insertInto('event_facts').values(some).execute());
  if (!by) return;
  await trx
    .insertInto('event_members')
    .values({ event_code: code, player_id: by.playerId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function insertEvent(trx: Trx, code: string, founding: Founding): Promise<void> {
  await trx
    .insertInto('events')
    .values({ code, seq: 1, generation: 0, busy: 0, ended: 0, made_at: Date.now() })
    .execute();
  await insertFacts(trx, code, 0, [founding], founding.organiser);
  await keepListing(trx, code, newTournament(founding), [{ kind: 'settings', settings: founding.settings }]);
}

/** The facts, caused by a person, that can open or close online tables. */
const MOVES_TABLES: Fact['kind'][] = [
  'building',
  'pool',
  'begun',
  'reseated',
  'tableAdded',
  'result',
  'ruled',
  'withdrawn',
  'entryTakenUp',
  'entryGivenBack',
  'decklist',
  'ended',
];

const selectEvent = prepared((db, slot: Slots<{ code: string }>) =>
  db.selectFrom('events').select(['seq', 'generation', CLUB_STAMP]).where('code', '=', slot('code')),
);

function lockEvent(trx: Trx, code: string) {
  const locking = trx.updateTable('events').set({ code }).where('code', '=', code);
  return locking.returning(['seq', 'generation', CLUB_STAMP]).executeTakeFirstOrThrow();
}

export class Ledgers {
  /** Each is called in the transaction of a write, with the ledger as it was before the facts. */
  readonly subscribers: ((trx: Trx, ledger: Ledger, facts: Fact[]) => Promise<void>)[] = [];
  readonly #kept = new Map<string, Ledger>();
  readonly #loading = new Map<string, Promise<void>>();

  /** Undefined if no event has this code. Not within a transaction: it may wait for another reader. */
  async read(db: Kysely<Database>, code: string): Promise<Ledger | undefined> {
    const [row] = await selectEvent(db, { code });
    if (!row) return undefined;
    while (row.seq - (this.#current(code, row.generation)?.log.length ?? 0) > ROWS_AT_ONCE) {
      const loading =
        this.#loading.get(code) ?? this.#loadMore(db, code, row.generation).finally(() => this.#loading.delete(code));
      this.#loading.set(code, loading);
      await loading;
    }
    return this.#upTo(db, code, row);
  }

  /** The event as it stays until the transaction ends or writes to it. Not after a write to it. */
  async lock(trx: Trx, code: string): Promise<Ledger> {
    return this.#upTo(trx, code, await lockEvent(trx, code));
  }

  /**
   * Decides under the event's lock, so that of two people who act at once the second sees what the first did.
   * Call it once in a transaction, and after locking any table: that is the order in which a game's end takes them.
   */
  async write(
    trx: Trx,
    code: string,
    decide: (ledger: Ledger) => Fact[] | Promise<Fact[]>,
    by?: Official,
  ): Promise<Fact[]> {
    const row = await lockEvent(trx, code);
    const ledger = await this.#upTo(trx, code, row);
    const facts = await decide(ledger);
    if (facts.length === 0) return facts;
    await nudge(trx, [code], EVENTS_TOPIC);
    await insertFacts(trx, code, row.seq, facts, by);
    await keepListing(trx, code, ledger.tournament, facts);
    for (const subscriber of this.subscribers) await subscriber(trx, ledger, facts);
    const seq = row.seq + facts.length;
    const { play } = ledger.tournament.settings;
    const isBusy = by && play === 'online' && facts.some(({ kind }) => MOVES_TABLES.includes(kind));
    const ends = facts.some(({ kind }) => kind === 'ended');
    await trx
      .updateTable('events')
      .set({ seq, ...(isBusy && { busy: seq }), ...(ends && { ended: 1 }) })
      .where('code', '=', code)
      .execute();
    return facts;
  }

  #current(code: string, generation: number): Ledger | undefined {
    const kept = this.#kept.get(code);
    return kept && kept.generation >= generation ? kept : undefined;
  }

  /** A long event is read a part at a time, and once for all who ask, so that no game waits for it. */
  async #loadMore(db: Kysely<Database>, code: string, generation: number): Promise<void> {
    const seq = (this.#current(code, generation)?.log.length ?? 0) + ROWS_AT_ONCE;
    await this.#upTo(db, code, { seq, generation });
    await setImmediate();
  }

  async #upTo(
    db: Kysely<Database>,
    code: string,
    { seq, generation, club }: { seq: number; generation: number; club?: string | null },
  ): Promise<Ledger> {
    let ledger = this.#current(code, generation);
    const rows = ledger && ledger.log.length >= seq ? [] : await factsBetween(db, code, ledger?.log.length ?? 0, seq);
    ledger ??= {
      code,
      generation,
      tournament: newTournament(JSON.parse(rows[0]?.fact ?? '')),
      log: [],
      changes: new Changes(),
      caused: new Map(),
    };
    takeIn(ledger, rows);
    const { tournament } = ledger;
    if (club !== undefined && club !== (tournament.club?.stamp ?? null)) tournament.club = await owningClub(db, code);
    // The map is kept in order of use, least recent first.
    this.#kept.delete(code);
    this.#kept.set(code, ledger);
    const [oldest = code] = this.#kept.keys();
    if (this.#kept.size > EVENTS_KEPT) this.#kept.delete(oldest);
    return ledger;
  }
}
