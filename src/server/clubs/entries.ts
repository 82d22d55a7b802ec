// Which record each entrant of a club's events is, and whose phone the entry is on.
import type { Kysely } from 'kysely';
import type { Fact } from '../../tournaments/facts.ts';
import { listsOpenedBy } from '../../tournaments/scouting.ts';
import { type Entrant, type EntrantId, entrantFor, type Tournament } from '../../tournaments/tournament.ts';
import { Refusal } from '../base/services.ts';
import { newKey } from '../events/commands.ts';
import type { Database, Trx } from '../storage/database.ts';
import type { ClubChange } from './access.ts';
import { inBatches, phoneOf, type RegularRow } from './regulars.ts';

export function entriesIn(db: Kysely<Database>, eventCode: string) {
  return db.selectFrom('club_entries').selectAll().where('event_code', '=', eventCode).where('withdrawn', '=', 0);
}

export function nightsOf(db: Kysely<Database>, regularId: string) {
  return db.selectFrom('club_entries').where('regular_id', '=', regularId).where('withdrawn', '=', 0);
}

export async function tie(trx: Trx, eventCode: string, ties: [EntrantId, RegularRow][]): Promise<void> {
  const common = { event_code: eventCode, withdrawn: 0, at: Date.now() } as const;
  const rows = ties.map(([entrant_id, { id }]) => ({ ...common, entrant_id, regular_id: id, entered_as: id }));
  await inBatches(rows, (batch) => trx.insertInto('club_entries').values(batch).execute());
}

/** For the accounts that these facts give an entry to: the event shows among their own, and their deletion reaches it. */
export async function addHolders(trx: Trx, eventCode: string, facts: Fact[]): Promise<void> {
  const playerIds = facts.flatMap((fact) => {
    if (fact.kind === 'entered') return fact.entrant.playerId ?? [];
    return fact.kind === 'entryTakenUp' ? fact.playerId : [];
  });
  await inBatches(playerIds, (batch) =>
    trx
      .insertInto('event_members')
      .values(batch.map((player_id) => ({ event_code: eventCode, player_id })))
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

/** Whoever has read decklists cannot be made a player through their record either. */
export function assertHasNotRead(tournament: Tournament, { player_id, name }: RegularRow, entry?: Entrant): void {
  if (player_id === null || listsOpenedBy(tournament, player_id).every((id) => id === entry?.id)) return;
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

/** Moves a record's entries in events that are not over to its account, from none or from the `former` ones. */
export async function passEntries(
  { context, trx, by }: ClubChange,
  regular: RegularRow,
  former: (string | null)[],
): Promise<void> {
  const open = await nightsOf(trx, regular.id)
    .innerJoin('events', 'code', 'event_code')
    .select(['code', 'entrant_id'])
    .where('ended', '=', 0)
    .execute();
  for (const { code, entrant_id } of open) {
    const facts = await context.ledgers.write(
      trx,
      code,
      ({ tournament }) => {
        const entrant = tournament.entrants[entrant_id];
        const passing = entrant ? passed(tournament, entrant, regular, former) : [];
        // They could then read decklists, and play on with no phone.
        if (passing.length > 0 && entrant?.playerId === by.playerId) throw new Refusal(409, 'ownEntryStays');
        return passing;
      },
      by,
    );
    await addHolders(trx, code, facts);
  }
}
