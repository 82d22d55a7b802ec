// Which record each entrant of a club's events is, and whose phone the entry is on.

import type { Kysely } from 'kysely';
import { DELETED_PLAYER } from '../../text/placeholder-names.ts';
import { mayHoldLink } from '../../tournaments/entry-links.ts';
import type { Fact } from '../../tournaments/facts.ts';
import { mayEnter } from '../../tournaments/scouting.ts';
import { type Entrant, type EntrantId, entrantFor, entrantOf, type Tournament } from '../../tournaments/tournament.ts';
import { Refusal } from '../base/services.ts';
import { newKey } from '../events/commands.ts';
import type { Ledger } from '../events/ledgers.ts';
import type { Database, Trx } from '../storage/database.ts';
import { inParts } from '../storage/in-parts.ts';
import type { ClubChange } from './access.ts';
import { phoneOf, type RegularRow } from './regulars.ts';

export function entriesIn(db: Kysely<Database>, eventCode: string) {
  return db.selectFrom('club_entries').selectAll().where('event_code', '=', eventCode).where('withdrawn', '=', 0);
}

export function nightsOf(db: Kysely<Database>, regularId: string) {
  return db.selectFrom('club_entries').where('regular_id', '=', regularId).where('withdrawn', '=', 0);
}

export async function tie(trx: Trx, eventCode: string, ties: [EntrantId, RegularRow][]): Promise<void> {
  const common = { event_code: eventCode, withdrawn: 0, before_renewal: 0, at: Date.now() } as const;
  const rows = ties.map(([entrant_id, { id }]) => ({ ...common, entrant_id, regular_id: id, entered_as: id }));
  await inParts(rows, (some) => trx.insertInto('club_entries').values(some).execute());
}

/** Someone who joined by themselves and never played leaves no record, or strangers could fill the roster. */
async function dropStrangers(trx: Trx, club: string, ids: string[]): Promise<void> {
  const entered = trx
    .selectFrom('club_entries')
    .select('regular_id')
    .where('regular_id', 'in', ids)
    .where('withdrawn', '=', 0);
  const merged = trx
    .selectFrom('club_regulars')
    .select('merged_into')
    .where('club_code', '=', club)
    .where('merged_into', 'in', ids);
  await trx
    .deleteFrom('club_regulars')
    .where('id', 'in', ids)
    .where('known', '=', 0)
    .where((row) => row.or([row('membership', 'in', ['entered', 'left']), row('name', '=', DELETED_PLAYER)]))
    .where('id', 'not in', entered)
    .where('id', 'not in', merged)
    .execute();
}

/** A subscriber of the ledgers, since an account's deletion removes entries too. The writer holds the club's lock. */
export async function noteWithdrawals(trx: Trx, { code, tournament }: Ledger, facts: Fact[]): Promise<void> {
  const { club } = tournament;
  if (!club) return;
  const removed = facts.flatMap((fact) => (fact.kind === 'status' && fact.status === 'removed' ? fact.entrant : []));
  await inParts(removed, async (ids) => {
    const withdrawing = trx.updateTable('club_entries').set({ withdrawn: 1 }).where('event_code', '=', code);
    const rows = await withdrawing.where('entrant_id', 'in', ids).returning('regular_id').execute();
    if (rows.length > 0)
      await dropStrangers(
        trx,
        club.code,
        rows.map(({ regular_id }) => regular_id),
      );
  });
}

/** Whoever has been in an event's field is no stranger to the club. */
export function notePlayed(trx: Trx, eventCode: string, field: EntrantId[]): Promise<void> {
  return inParts(field, (ids) => {
    const played = entriesIn(trx, eventCode).clearSelect().select('regular_id').where('entrant_id', 'in', ids);
    return trx
      .updateTable('club_regulars')
      .set({ known: 1 })
      .where('known', '=', 0)
      .where('id', 'in', played)
      .execute();
  });
}

/** For the accounts that these facts give an entry to: the event shows among their own, and their deletion reaches it. */
export async function addHolders(trx: Trx, eventCode: string, facts: Fact[]): Promise<void> {
  const playerIds = facts.flatMap((fact) => {
    if (fact.kind === 'entered') return fact.entrant.playerId ?? [];
    return fact.kind === 'entryTakenUp' ? fact.playerId : [];
  });
  await inParts(playerIds, (some) =>
    trx
      .insertInto('event_members')
      .values(some.map((player_id) => ({ event_code: eventCode, player_id })))
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

/** Whoever has read decklists cannot be made a player through their record either. */
export function assertHasNotRead(tournament: Tournament, { player_id, name }: RegularRow, entry?: Entrant): void {
  if (player_id === null || mayEnter(tournament, player_id, entry)) return;
  throw new Refusal(409, { code: 'regularHasRead', params: { name } });
}

/** An entry that the desk has put on yet another phone stays there. */
export function passed(
  tournament: Tournament,
  entrant: Entrant,
  regular: RegularRow,
  former: (string | null)[],
): Fact[] {
  const [holder, playerId] = [entrant.playerId, phoneOf(regular)];
  if (entrant.status === 'removed' || entrant.isDeleted) return [];
  if (holder !== undefined && (holder === regular.player_id || !former.includes(holder))) return [];
  assertHasNotRead(tournament, regular, entrant);
  if (playerId && !entrantFor(tournament, playerId)) return [{ kind: 'entryTakenUp', entrant: entrant.id, playerId }];
  return holder === undefined ? [] : [{ kind: 'entryGivenBack', entrant: entrant.id, key: newKey() }];
}

/** Writes to each event that a record is entered in and that is not over. */
async function forOpenEntries(
  { context, trx, by }: ClubChange,
  regularId: string,
  decide: (tournament: Tournament, entrant: Entrant) => Fact[],
): Promise<void> {
  const open = await nightsOf(trx, regularId)
    .innerJoin('events', 'code', 'event_code')
    .select(['code', 'entrant_id'])
    .where('ended', '=', 0)
    .execute();
  for (const { code, entrant_id: id } of open) {
    const rule = ({ tournament }: Ledger): Fact[] => decide(tournament, entrantOf(tournament, id));
    await addHolders(trx, code, await context.ledgers.write(trx, code, rule, by));
  }
}

/** As at the event's own desk, someone who plays cannot move an opponent's entry. */
function assertMayMove(tournament: Tournament, entrant: Entrant, { by }: ClubChange): void {
  if (!mayHoldLink(tournament, by.playerId)(entrant)) throw new Refusal(403, 'playingCannotMove');
}

export function assertMayLink(change: ClubChange, regularId: string): Promise<void> {
  return forOpenEntries(change, regularId, (tournament, entrant) => {
    assertMayMove(tournament, entrant, change);
    return [];
  });
}

/** Moves a record's entries in events that are not over to its account, from none or from the `former` ones. */
export function passEntries(change: ClubChange, regular: RegularRow, former: (string | null)[]): Promise<void> {
  return forOpenEntries(change, regular.id, (tournament, entrant) => {
    const facts = passed(tournament, entrant, regular, former);
    if (facts.length === 0) return facts;
    // They could then read decklists, and play on with no phone.
    if (entrant.playerId === change.by.playerId) throw new Refusal(409, 'ownEntryStays');
    assertMayMove(tournament, entrant, change);
    return facts;
  });
}
