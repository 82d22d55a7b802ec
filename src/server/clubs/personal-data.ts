// Exports and deletes a player's data in clubs. It forgets them before events do, and leaves the facts to those.

import type { Kysely } from 'kysely';
import { CLUB_LIMITS } from '../../protocol/clubs.ts';
import { likeness } from '../../text/likeness.ts';
import { cutTo, LONGEST_NAME } from '../../text/name.ts';
import { DELETED_PLAYER } from '../../text/placeholder-names.ts';
import type { Fact } from '../../tournaments/facts.ts';
import { hasEnded } from '../../tournaments/tournament.ts';
import type { PersonalData } from '../base/personal-data.ts';
import { redactor } from '../base/redact.ts';
import type { Player } from '../base/services.ts';
import type { EventsContext } from '../events/context.ts';
import type { Database } from '../storage/database.ts';
import type { Pause } from '../storage/pauses.ts';
import { type ClubChange, changeClub } from './access.ts';
import { dissolve, setDetails } from './clubs.ts';
import { addHolders, nightsOf } from './entries.ts';
import { endOffice, officialsOf, promote } from './officials.ts';
import { Records, regularOf, updateRegular } from './regulars.ts';

const ERASED = {
  name: DELETED_PLAYER,
  spelling: likeness(DELETED_PLAYER),
  player_id: null,
  membership: null,
  retired: 1,
  key: null,
  same_as: null,
} as const;

function onceOrganised(db: Kysely<Database>, playerId: string) {
  return db.selectFrom('club_authors').select('club_code').where('player_id', '=', playerId);
}

async function clubsOf(db: Kysely<Database>, playerId: string): Promise<Database['clubs'][]> {
  const offices = db.selectFrom('club_officials').select('club_code').where('player_id', '=', playerId);
  const records = db.selectFrom('club_regulars').select('club_code').where('player_id', '=', playerId);
  return db
    .selectFrom('clubs')
    .selectAll()
    .where((club) => club.or([offices, records, onceOrganised(db, playerId)].map((codes) => club('code', 'in', codes))))
    .execute();
}

async function exportClubs(db: Kysely<Database>, playerId: string): Promise<object[]> {
  const clubs = [];
  for (const { code, name, kind, place, description, listed } of await clubsOf(db, playerId)) {
    const role = (await officialsOf(db, code)).find(({ player_id }) => player_id === playerId)?.role;
    const own = await regularOf(db, code, playerId);
    const record = own && {
      names: [...new Set([own, ...(await Records.of(db, code)).family(own.id)].map((each) => each.name))],
      membership: own.membership,
      retired: own.retired === 1,
      events: (await nightsOf(db, own.id).select('event_code').orderBy('at').execute()).map((row) => row.event_code),
    };
    clubs.push({ code, name, kind, place, description, listed: listed === 1, role, record });
  }
  return clubs;
}

/** Their record's entries on no phone, or once played on another, become theirs, so that each event forgets those too. */
async function claimEntries(context: EventsContext, code: string, playerId: string, pause: Pause): Promise<void> {
  const { db, ledgers } = context;
  const own = await regularOf(db, code, playerId);
  if (!own) return;
  const entries = await db.selectFrom('club_entries').selectAll().where('regular_id', '=', own.id).execute();
  for (const { event_code, entrant_id } of entries) {
    await ledgers.read(db, event_code);
    await db.transaction().execute(async (trx) => {
      const facts = await ledgers.write(trx, event_code, ({ tournament }): Fact[] => {
        const entrant = tournament.entrants[entrant_id];
        if (!entrant || entrant.isDeleted || entrant.playerId === playerId) return [];
        const isOver = hasEnded(tournament.stage);
        return isOver || entrant.playerId === undefined
          ? [{ kind: 'entryTakenUp', entrant: entrant_id, playerId }]
          : [];
      });
      await addHolders(trx, event_code, facts);
    });
    await pause();
  }
}

/** The record stays with no name, since a season's other totals rest on its results. */
async function eraseRecords({ trx, club, by }: ClubChange): Promise<void> {
  const records = await Records.of(trx, club.code);
  const own = records.all.filter(({ player_id }) => player_id === by.playerId);
  for (const { id } of own.flatMap((row) => (row.merged_into === null ? records.family(row.id) : row))) {
    await updateRegular(trx, id, ERASED);
  }
}

function withoutOrganiser(change: ClubChange): Promise<void> {
  const { name, kind, place, description, listed } = change.club;
  const redact = redactor([change.by.name]);
  const details = {
    name: cutTo(LONGEST_NAME, redact(name)),
    place: cutTo(CLUB_LIMITS.place, redact(place)),
    description: cutTo(CLUB_LIMITS.description, redact(description)),
  };
  return setDetails(change, { details: { ...details, kind, listed: listed === 1 } });
}

/**
 * A last organiser's club passes to its longest-serving judge. With none it is deleted, a step at a time, and its
 * events become theirs, to be handed over like any other. False while there are steps left.
 */
async function leaveOffice(change: ClubChange): Promise<boolean> {
  const officials = await officialsOf(change.trx, change.club.code);
  const own = officials.find(({ player_id }) => player_id === change.by.playerId);
  const former = onceOrganised(change.trx, change.by.playerId).where('club_code', '=', change.club.code);
  if (own?.role !== 'organiser' && (await former.executeTakeFirst())) await withoutOrganiser(change);
  if (!own) return true;
  if (own.role === 'organiser') {
    const able = officials.filter((each) => each !== own && each.banned_at === null);
    const heir = able.find(({ role }) => role === 'organiser') ?? able[0];
    if (!heir) return dissolve(change);
    await promote(change.trx, heir.id);
    await withoutOrganiser(change);
  }
  await endOffice(change, own.id);
  return true;
}

async function forgetAtClubs(context: EventsContext, { id, name }: Player, pause: Pause): Promise<void> {
  const by = { playerId: id, name };
  for (const { code } of await clubsOf(context.db, id)) {
    await claimEntries(context, code, id, pause);
    await changeClub(context.db, code, (trx, club) => eraseRecords({ context, trx, club, by }));
    while (!(await changeClub(context.db, code, (trx, club) => leaveOffice({ context, trx, club, by })))) await pause();
  }
}

export function clubsPersonalData(context: EventsContext): PersonalData {
  return {
    export: async (playerId) => ({ clubs: await exportClubs(context.db, playerId) }),
    forget: (player, pause) => forgetAtClubs(context, player, pause),
  };
}
