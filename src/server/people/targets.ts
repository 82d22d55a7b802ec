// The three ways to point at someone: a handle from one's own list, a place at a table, and a friend link.
import type { LinkOwner, Meeting, Person, TablePerson, Target } from '../../protocol/people.ts';
import { type Player, Refusal } from '../base/services.ts';
import { aliasAt, seatOf, type Table } from '../tables/common/table.ts';
import { readTable } from '../tables/storage/table-store.ts';
import { circleOf, tiesOf, withHandle } from './circle.ts';
import type { Db, Pair } from './pairs.ts';

export interface Met {
  pair: Pair;
  /** The other's name, as the player has been shown it. */
  knownAs: string;
  /** The player's, as the other will be shown it. */
  signed: string;
  /** Absent where the player has no right to ask. */
  via?: Meeting;
}

type AtTable = Pick<TablePerson, 'name' | 'seat'>;

/** By account id: those who sit there, then the spectators who have spoken. */
async function othersAt(db: Db, table: Table, playerId: string): Promise<Map<string, AtTable>> {
  const others = new Map<string, AtTable>();
  for (const [seat, sitter] of table.seats.entries()) {
    if (sitter?.playerId) others.set(sitter.playerId, { name: sitter.name, seat });
  }
  const speakers = await db
    .selectFrom('chat')
    .select(['player_id', 'name'])
    .where('table_code', '=', table.code)
    .groupBy(['player_id', 'name'])
    .orderBy(({ fn }) => fn.max('number'), 'desc')
    .execute();
  for (const { player_id, name } of speakers) if (!others.has(player_id)) others.set(player_id, { name });
  others.delete(playerId);
  return others;
}

/** A spectator cannot ask, and so cannot find out who here has had a request from them under another name. */
export async function peopleAtTable(db: Db, code: string, playerId: string): Promise<TablePerson[]> {
  const table = (await readTable(db, code))?.table;
  const others = table && (await othersAt(db, table, playerId));
  if (!table || !others?.size) return [];
  const ties = await tiesOf(db, playerId);
  return [...others].map(([id, other]) => {
    const mayAsk = other.seat !== undefined && seatOf(table, playerId) !== undefined;
    const tie = ties.get(id);
    const isShown = mayAsk || tie === 'friend' || tie === 'blocked';
    return { ...other, speaker: aliasAt(table, id), mayAsk, tie: isShown ? tie : undefined };
  });
}

function ownerOf(db: Db, link: string): Promise<Player | undefined> {
  return db
    .selectFrom('privacy')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['id', 'name'])
    .where('friend_link', '=', link)
    .where('banned_at', 'is', null)
    .executeTakeFirst();
}

export async function linkOwner(db: Db, link: string, playerId: string): Promise<LinkOwner> {
  const owner = await ownerOf(db, link);
  if (!owner) throw new Refusal(404, 'noSuchFriendLink');
  return { name: owner.name, isYou: owner.id === playerId, tie: (await tiesOf(db, playerId)).get(owner.id) };
}

function meetingWith({ club, lastGame, via }: Person): Meeting | undefined {
  if (club !== undefined) return 'club';
  return lastGame ? 'game' : via;
}

/** Undefined if the target names nobody, or the player. */
export async function meet(db: Db, player: Player, target: Target): Promise<Met | undefined> {
  const met = (id: string, knownAs: string, via: Meeting | undefined, signed = player.name): Met | undefined =>
    id === player.id ? undefined : { pair: { player_id: player.id, other_id: id }, knownAs, via, signed };
  if ('link' in target) {
    const owner = await ownerOf(db, target.link);
    if (!owner) throw new Refusal(404, 'noSuchFriendLink');
    return met(owner.id, owner.name, 'link');
  }
  if ('handle' in target) {
    const found = withHandle(await circleOf(db, player.id), target.handle);
    return found && met(found[0], found[1].name, meetingWith(found[1]));
  }
  const table = (await readTable(db, target.table))?.table;
  if (!table) return undefined;
  const found = [...(await othersAt(db, table, player.id))].find(([id]) => aliasAt(table, id) === target.speaker);
  if (!found) return undefined;
  const [id, { name, seat }] = found;
  const own = table.seats[seatOf(table, player.id) ?? -1];
  return met(id, name, own && seat !== undefined ? 'table' : undefined, own?.name);
}
