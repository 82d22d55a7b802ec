// A command to a club's event, which also ties each new entrant to a record.

import { present } from '../../core/assert.ts';
import { cutTo, LONGEST_NAME } from '../../text/name.ts';
import type { Command, CommandOf } from '../../tournaments/commands.ts';
import type { Fact } from '../../tournaments/facts.ts';
import { type EntrantId, entrantOf, roleOf, spelling } from '../../tournaments/tournament.ts';
import { Refusal } from '../base/services.ts';
import type { Asked } from '../events/context.ts';
import type { Ledger, Ledgers } from '../events/ledgers.ts';
import type { Trx } from '../storage/database.ts';
import { inParts } from '../storage/in-parts.ts';
import { lockClubOf } from './access.ts';
import { addHolders, assertHasNotRead, entriesIn, nightsOf, notePlayed, tie } from './entries.ts';
import {
  isErased,
  makeRegulars,
  phoneOf,
  Records,
  type RegularRow,
  regularAt,
  regularOf,
  renameRegular,
  updateRegular,
} from './regulars.ts';

interface Enrolling extends Ledger {
  trx: Trx;
  club: string;
  playerId: string;
  rule(command: Command): Fact[];
}

/** The commands that can change the roster. */
const ENROLLING: Command['type'][] = ['join', 'addPlayers', 'rename', 'status', 'pair', 'finish'];

function entryOf({ trx, code }: Enrolling, id: EntrantId) {
  return entriesIn(trx, code).where('entrant_id', '=', id).executeTakeFirst();
}

async function recordOf(enrolling: Enrolling, id: EntrantId): Promise<RegularRow | undefined> {
  const entry = await entryOf(enrolling, id);
  const record = entry && (await regularAt(enrolling.trx, enrolling.club, entry.regular_id));
  return record && !isErased(record) ? record : undefined;
}

async function hasOneNight(trx: Trx, { id }: RegularRow): Promise<boolean> {
  return (await nightsOf(trx, id).select('event_code').limit(2).execute()).length === 1;
}

/** An event's own judges see every entry's link, and have no say over the roster. Nor has an official who has gone. */
async function isFromOfficials(enrolling: Enrolling, id: EntrantId): Promise<boolean> {
  const hasHadJudges = enrolling.log.some(({ line }) => line.code === 'judgeAppointed');
  return !hasHadJudges && (await entryOf(enrolling, id))?.before_renewal === 0;
}

function comingBack({ membership }: RegularRow): Partial<RegularRow> {
  return { retired: 0, membership: membership === 'left' ? 'entered' : membership };
}

/** An official gave them the entry's link, so a record with no account is theirs. If they have one, the desk is asked. */
async function followEntryLink(enrolling: Enrolling, id: EntrantId, own: RegularRow | undefined): Promise<void> {
  const { trx, tournament, playerId } = enrolling;
  const record = await recordOf(enrolling, id);
  if (!record) return;
  const taken = { player_id: playerId, membership: 'entered' } as const;
  if (record.id === own?.id) await updateRegular(trx, own.id, comingBack(own));
  else if (record.player_id !== null) return;
  else if (own) await updateRegular(trx, own.id, { same_as: record.id });
  else if (await isFromOfficials(enrolling, id)) await updateRegular(trx, record.id, taken);
  else if (await hasOneNight(trx, record)) {
    // It gives them no more than joining by themselves would.
    await updateRegular(trx, record.id, { ...taken, known: tournament.order.includes(id) ? 1 : 0 });
  }
}

/** Only the account finds a record: anyone can type a name. */
async function join(enrolling: Enrolling, command: CommandOf<'join'>): Promise<Fact[]> {
  const { trx, club, code, tournament, playerId, rule } = enrolling;
  const own = await regularOf(trx, club, playerId);
  const made = own && (await entriesIn(trx, code).where('regular_id', '=', own.id).executeTakeFirst());
  const waiting = made && entrantOf(tournament, made.entrant_id);
  const facts = rule({ ...command, key: command.key ?? waiting?.key });
  for (const fact of facts) {
    if (fact.kind === 'entryTakenUp') await followEntryLink(enrolling, fact.entrant, own);
    if (fact.kind !== 'entered') continue;
    const { id, name } = fact.entrant;
    if (waiting) throw new Refusal(409, { code: 'regularEntered', params: { name: waiting.name } });
    if (own) await updateRegular(trx, own.id, comingBack(own));
    const [regular] = own ? [own] : await makeRegulars(trx, club, [{ name, player_id: playerId }]);
    await tie(trx, code, [[id, present(regular, 'record')]]);
  }
  return facts;
}

function recordMeant(records: Records, { name, regular }: { name: string; regular?: string }): RegularRow | undefined {
  if (regular === 'new') return undefined;
  if (regular !== undefined) {
    const record = records.survivor(regular);
    if (!record || isErased(record)) throw new Refusal(404, 'noSuchRegular');
    return record;
  }
  const [only, another] = records.called(name);
  if (another) throw new Refusal(409, { code: 'whichRegular', params: { name } });
  return only;
}

/** Two regulars may share a name, and two entrants may not. */
function freeName(name: string, taken: Set<string>): string {
  let free = name;
  for (let number = 2; taken.has(spelling(free)); number++) {
    free = `${cutTo(LONGEST_NAME - ` (${number})`.length, name)} (${number})`;
  }
  return free;
}

async function addPlayers(enrolling: Enrolling, { players }: CommandOf<'addPlayers'>): Promise<Fact[]> {
  const { trx, club, code, tournament, rule } = enrolling;
  const records = await Records.of(trx, club);
  const entered = new Set((await entriesIn(trx, code).execute()).map(({ regular_id }) => regular_id));
  const entrants = tournament.entrants.filter(({ status }) => status !== 'removed');
  const taken = new Set(entrants.map(({ name }) => spelling(name)));
  const recordByName = new Map<string, RegularRow>();
  const fresh = players.flatMap((player) => {
    const isPicked = player.regular !== undefined && player.regular !== 'new';
    if (!isPicked && taken.has(spelling(player.name))) return [];
    const record = player.bot ? undefined : recordMeant(records, player);
    if (record && entered.has(record.id)) return [];
    const name = freeName(player.name, taken);
    taken.add(spelling(name));
    if (record) {
      assertHasNotRead(tournament, record);
      entered.add(record.id);
      recordByName.set(name, record);
    }
    return { ...player, name };
  });
  const facts = rule({ type: 'addPlayers', players: fresh });

  const returning = [...recordByName.values()].flatMap((record) => (record.retired || !record.known ? record.id : []));
  await inParts(returning, (ids) =>
    trx.updateTable('club_regulars').set({ retired: 0, known: 1 }).where('id', 'in', ids).execute(),
  );
  const strangers = fresh.filter(({ name, bot }) => !bot && !recordByName.has(name));
  const people = strangers.map(({ name, regular }) => ({ name, ...(regular === 'new' && { same_as: null }) }));
  for (const record of await makeRegulars(trx, club, people)) recordByName.set(record.name, record);

  const playing = new Set(entrants.map(({ playerId }) => playerId));
  const ties: [EntrantId, RegularRow][] = [];
  const seated = facts.map((fact): Fact => {
    const record = fact.kind === 'entered' && recordByName.get(fact.entrant.name);
    if (!record) return fact;
    ties.push([fact.entrant.id, record]);
    // The desk's own entries are always theirs, or they could read decklists as well.
    const account = record.player_id ?? undefined;
    const playerId = roleOf(tournament, account) ? account : phoneOf(record);
    if (playerId === undefined || playing.has(playerId)) return fact;
    // With a phone, it is for them to say whether a listed event shows their name.
    return { ...fact, entrant: { ...fact.entrant, playerId, key: undefined, isPublic: undefined } };
  });
  await tie(trx, code, ties);
  await addHolders(trx, code, seated);
  return seated;
}

/** A name that was mistyped on someone's first night is mended on their record too. */
async function followRename(enrolling: Enrolling, id: EntrantId, name: string): Promise<void> {
  const { trx, tournament } = enrolling;
  const record = await recordOf(enrolling, id);
  if (record?.name !== entrantOf(tournament, id).name) return;
  if (await hasOneNight(trx, record)) await renameRegular(trx, record, name);
}

async function enrol(enrolling: Enrolling, command: Command): Promise<Fact[]> {
  const { trx, code, tournament, playerId, rule } = enrolling;
  if (command.type === 'join') return join(enrolling, command);
  // A stranger is refused before anything is said of the roster.
  if (command.type === 'addPlayers' && roleOf(tournament, playerId)) return addPlayers(enrolling, command);
  const facts = rule(command);
  for (const fact of facts) {
    if (fact.kind === 'renamed') await followRename(enrolling, fact.entrant, fact.name);
    if (fact.kind === 'started') await notePlayed(trx, code, fact.order);
    // For those who came late.
    if (command.type === 'finish' && fact.kind === 'ended') await notePlayed(trx, code, tournament.order);
  }
  return facts;
}

export async function writeCommand(ledgers: Ledgers, trx: Trx, { code, command, by, rule }: Asked): Promise<void> {
  if (ENROLLING.includes(command.type)) await lockClubOf(trx, code);
  await ledgers.write(
    trx,
    code,
    (ledger) => {
      const { tournament } = ledger;
      if (!tournament.club) return rule(ledger, command);
      const enrolling = { ...ledger, trx, club: tournament.club.code, playerId: by.playerId };
      return enrol({ ...enrolling, rule: (asked) => rule(ledger, asked) }, command);
    },
    by,
  );
}
