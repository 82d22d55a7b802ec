// An online event opens its own tables, a few at a time, and closes those that it no longer needs.

import { setImmediate } from 'node:timers/promises';
import type { Terms } from '../../core/terms.ts';
import type { MythosVariant } from '../../games/mythos/table-variant.ts';
import type { Stage, TableSettings } from '../../protocol/online.ts';
import type { Fact, MatchPlace } from '../../tournaments/facts.ts';
import type { Settings } from '../../tournaments/settings.ts';
import { type EntrantId, entrantOf, type Round, type Tournament } from '../../tournaments/tournament.ts';
import type { Trx } from '../storage/database.ts';
import { lockingTransaction } from '../storage/locking.ts';
import type { Sitter, Table } from '../tables/common/table.ts';
import { startIfReady } from '../tables/hosting/dealing.ts';
import { changeTable, insertTable, newTable, UNFINISHED } from '../tables/storage/table-store.ts';
import type { EventsContext } from './context.ts';
import { matchPlayedAt } from './game-results.ts';
import { moveSeats } from './moved-seats.ts';
import { isSettledAt, passOnRulings } from './rulings.ts';
import { linkOf, type TableLink } from './table-link.ts';
import { ruledTables, rulingsFor } from './table-rulings.ts';

/** Few enough that no move waits for them. */
const OPENED_AT_ONCE = 16;

/** E5.1, E7.1. */
function matchSettings({ format, set, boosters, roundMinutes, clockMinutes }: Settings, { top }: Round): TableSettings {
  const terms: Terms =
    top === undefined
      ? { clock: { kind: 'game', seconds: roundMinutes * 60 }, bestOf: 1, takeBacks: 'never' }
      : { clock: { kind: 'chess', seconds: clockMinutes * 60 }, bestOf: 3, takeBacks: 'never' };
  const variant: MythosVariant = {
    layout: 'slots',
    cards: format === 'sealed' ? { format, set, boosters } : { format },
  };
  return { game: 'mythos', seats: 2, listed: false, rated: false, terms, variant };
}

function podSettings({ set, pickSeconds }: Settings, seats: number): TableSettings {
  const terms: Terms = { clock: { kind: 'turn', seconds: pickSeconds }, bestOf: 1, takeBacks: 'never' };
  return { game: 'mythos-draft', seats, listed: false, rated: false, terms, variant: { set } };
}

function sitterFor(tournament: Tournament, id: EntrantId): Sitter {
  const { name, playerId, bot, decklist } = entrantOf(tournament, id);
  return { name, playerId, bot, ready: bot !== undefined, brings: decklist?.deck };
}

interface Wanted {
  settings: TableSettings;
  entrants: EntrantId[];
  place?: MatchPlace;
  opened(code: string): Fact;
}

function tablesWanted({ stage, settings, pods, rounds }: Tournament): Wanted[] {
  if (stage === 'building') {
    return pods.flatMap(({ seats, code }, pod): Wanted[] => {
      const opened = (made: string): Fact => ({ kind: 'podOpened', pod, code: made });
      return code ? [] : [{ settings: podSettings(settings, seats.length), entrants: seats, opened }];
    });
  }
  const round = rounds.at(-1);
  if (stage !== 'running' || round?.begunAt === undefined) return [];
  return round.matches.flatMap(({ table, players: [one, other], outcome, code }): Wanted[] => {
    if (other === null || outcome || code) return [];
    const place = { round: round.number, table };
    const opened = (made: string): Fact => ({ kind: 'tableOpened', ...place, code: made });
    return [{ settings: matchSettings(settings, round), entrants: [one, other], place, opened }];
  });
}

async function openSome(context: EventsContext, trx: Trx, code: string, tournament: Tournament): Promise<Fact[]> {
  const startBy = context.now() + tournament.settings.graceSeconds * 1000;
  const facts: Fact[] = [];
  for (const { settings, entrants, place, opened } of tablesWanted(tournament).slice(0, OPENED_AT_ONCE)) {
    const seats = entrants.map((id) => sitterFor(tournament, id));
    const event: TableLink = { code, entrants, place, startBy };
    const table = { ...newTable(settings, tournament.revision), seats, event };
    event.ruled = rulingsFor(tournament, table);
    await startIfReady(context, trx, table);
    await insertTable(trx, table, null, context.now());
    facts.push(opened(table.code));
  }
  return facts;
}

export async function tablesAt({ db }: EventsContext, code: string, stages: readonly Stage[]): Promise<Table[]> {
  const rows = await db
    .selectFrom('tables')
    .select('contents')
    .where('event_code', '=', code)
    .where('stage', 'in', stages)
    .execute();
  return rows.map(({ contents }) => JSON.parse(contents) as Table);
}

async function finishedAmong({ db }: EventsContext, codes: string[]): Promise<Table[]> {
  if (codes.length === 0) return [];
  const rows = await db
    .selectFrom('tables')
    .select('contents')
    .where('code', 'in', codes)
    .where('stage', '=', 'over')
    .execute();
  return rows.map(({ contents }) => JSON.parse(contents) as Table);
}

function isNeeded(tournament: Tournament, table: Table): boolean {
  const { entrants = [], place } = linkOf(table) ?? {};
  if (place) return matchPlayedAt(tournament, table) !== undefined;
  return tournament.stage === 'building' && entrants.some((id) => !entrantOf(tournament, id).pool);
}

/**
 * Keeps a table in step with its event: passes on rulings, closes it if it is no longer needed, and until it starts
 * copies in any change of player or deck.
 */
async function tidy(context: EventsContext, tournament: Tournament, stored: Table): Promise<void> {
  const seen = await passOnRulings(context, tournament, stored);
  if (seen.stage === 'over' || seen.stage === 'closed') return;
  const sitters = linkOf(seen)?.entrants.map((id) => sitterFor(tournament, id)) ?? [];
  const essence = (seats: Table['seats']): string =>
    JSON.stringify(seats.map((each) => [each?.playerId, each?.brings]));
  const needed = isNeeded(tournament, seen);
  if (needed && seen.stage === 'playing') await moveSeats(context, tournament, seen);
  if (needed && (seen.stage === 'playing' || essence(sitters) === essence(seen.seats))) return;
  // It was settled just now, which has made the event busy again.
  if (!needed && seen.stage === 'playing' && isSettledAt(tournament, seen)) return;
  await changeTable(context, seen.code, (table) => {
    if (!needed && table.stage !== 'over') table.stage = 'closed';
    if (table.stage !== 'open') return;
    table.seats = sitters.map(({ ready, ...sitter }, seat) => ({ ready, ...table.seats[seat], ...sitter }));
  });
}

export async function busyEvents({ db }: EventsContext): Promise<string[]> {
  return (await db.selectFrom('events').select('code').where('busy', '>', 0).execute()).map(({ code }) => code);
}

/** Any node may do this, and any number at once: each step looks again under a lock. */
export async function seeToTables(context: EventsContext, code: string): Promise<void> {
  const { db, ledgers } = context;
  const { busy } = await db.selectFrom('events').select('busy').where('code', '=', code).executeTakeFirstOrThrow();
  const unfinished = await tablesAt(context, code, UNFINISHED);
  const ledger = await ledgers.read(db, code);
  const finished = ledger ? await finishedAmong(context, ruledTables(ledger.tournament)) : [];
  for (const table of [...unfinished, ...finished]) if (ledger) await tidy(context, ledger.tournament, table);
  const open = (trx: Trx): Promise<Fact[]> =>
    ledgers.write(trx, code, ({ tournament }) => openSome(context, trx, code, tournament));
  while ((await lockingTransaction(db, code, open)).length > 0) await setImmediate();
  await db.updateTable('events').set({ busy: 0 }).where('code', '=', code).where('busy', '=', busy).execute();
}
