// Events that are made in a club, moved into it, or left behind by it.
import { present } from '../../core/assert.ts';
import { CLUB_LIMITS, type ClubCommandOf } from '../../protocol/clubs.ts';
import { codeSchema } from '../../protocol/online.ts';
import { unnamedEntrant } from '../../text/placeholder-names.ts';
import type { Fact } from '../../tournaments/facts.ts';
import { type Entrant, type EntrantId, hasEnded, type Tournament } from '../../tournaments/tournament.ts';
import { Refusal } from '../base/services.ts';
import { newKey } from '../events/commands.ts';
import type { Hosting } from '../events/context.ts';
import type { Trx } from '../storage/database.ts';
import { type ClubChange, lockClub, lockClubOf, requireRole } from './access.ts';
import { writeCommand } from './enrolment.ts';
import { addHolders, notePlayed, passed, tie } from './entries.ts';
import { makeRegulars, type NewRegular, Records, type RegularRow } from './regulars.ts';

export async function hasRoomForEvent(trx: Trx, club: string): Promise<boolean> {
  const events = trx.selectFrom('events').select('code').where('club_code', '=', club);
  const last = await events
    .limit(1)
    .offset(CLUB_LIMITS.events - 1)
    .executeTakeFirst();
  return last === undefined;
}

export async function assertRoomForEvent(trx: Trx, club: string): Promise<void> {
  if (await hasRoomForEvent(trx, club)) return;
  throw new Refusal(409, { code: 'tooManyClubEvents', params: { most: CLUB_LIMITS.events } });
}

/** What events need of clubs. */
export const CLUB_HOSTING: Hosting = {
  lockClubOf,
  writeCommand,
  async admitEvent(trx, club, playerId) {
    await lockClub(trx, club);
    await requireRole(trx, club, playerId, 'organiser');
    await assertRoomForEvent(trx, club);
  },
};

/** An account finds its record, and a name that the desk typed finds the only one that has it. */
function recordsFor(records: Records, entrants: Entrant[]): Map<Entrant, RegularRow> {
  const standing = records.all.filter(({ merged_into }) => merged_into === null);
  const byAccount = new Map(standing.map((record) => [record.player_id, record]));
  const found = new Map<RegularRow, Entrant>();
  for (const entrant of entrants) {
    const record = entrant.playerId && byAccount.get(entrant.playerId);
    if (record) found.set(record, entrant);
  }
  for (const entrant of entrants) {
    if (entrant.playerId || entrant.name === unnamedEntrant(entrant.id + 1)) continue;
    const [only, another] = records.called(entrant.name);
    if (only && !another && !found.has(only)) found.set(only, entrant);
  }
  return new Map([...found].map(([record, entrant]) => [entrant, record]));
}

/** The facts put entries on the phones of their records. */
async function tieEntrants(trx: Trx, club: string, code: string, tournament: Tournament): Promise<Fact[]> {
  const entrants = tournament.entrants.filter(({ status, bot }) => status !== 'removed' && !bot);
  const known = recordsFor(await Records.of(trx, club), entrants);
  const strangers = entrants.filter((entrant) => !known.has(entrant));
  const people = strangers.map(
    ({ name, playerId, isDeleted }): NewRegular => ({ name, player_id: playerId ?? null, retired: isDeleted ? 1 : 0 }),
  );
  const made = await makeRegulars(trx, club, people);
  for (const [index, entrant] of strangers.entries()) known.set(entrant, present(made[index], 'record'));
  await tie(
    trx,
    code,
    [...known].map(([{ id }, record]): [EntrantId, RegularRow] => [id, record]),
  );
  await notePlayed(trx, code, tournament.order);
  if (hasEnded(tournament.stage)) return [];
  const facts = [...known].flatMap(([entrant, record]) => passed(tournament, entrant, record, []));
  await addHolders(trx, code, facts);
  return facts;
}

export async function moveEvent(change: ClubChange, { event }: ClubCommandOf<'moveEvent'>): Promise<void> {
  const { context, trx, club, by } = change;
  const code = codeSchema.safeParse(event).data ?? '';
  const row = await trx.selectFrom('events').select('club_code').where('code', '=', code).executeTakeFirst();
  if (!row) throw new Refusal(404, 'noSuchEvent');
  if (row.club_code === club.code) return;
  await assertRoomForEvent(trx, club.code);
  await context.ledgers.write(
    trx,
    code,
    async ({ tournament }) => {
      if (tournament.club) throw new Refusal(409, 'eventHasClub');
      if (tournament.organiser.playerId !== by.playerId) throw new Refusal(403, 'organiserOnly');
      await trx.updateTable('events').set({ club_code: club.code }).where('code', '=', code).execute();
      return tieEntrants(trx, club.code, code, tournament);
    },
    by,
  );
}

/** One of a club's events passes to `by`, on its own. False if the club has none left. */
export async function releaseAnEvent({ context, trx, club, by }: ClubChange): Promise<boolean> {
  const event = await trx.selectFrom('events').select('code').where('club_code', '=', club.code).executeTakeFirst();
  if (!event) return false;
  const handedOver = { kind: 'handedOver', organiser: by, judgeKey: newKey(), fromClub: true } as const;
  await context.ledgers.write(trx, event.code, () => [handedOver], by);
  await trx.updateTable('events').set({ club_code: null }).where('code', '=', event.code).execute();
  await trx.deleteFrom('club_entries').where('event_code', '=', event.code).execute();
  return true;
}
