// Inviting the top of a table to an event, and seeding it.
import type { Kysely } from 'kysely';
import { present } from '../../core/assert.ts';
import { fastRandom, shuffle } from '../../core/random.ts';
import { sameJson } from '../../core/same-json.ts';
import type { InvitationsView, Invitee } from '../../protocol/seasons.ts';
import type { Inviting } from '../../seasons/commands.ts';
import { planInvitations } from '../../seasons/invitations.ts';
import type { Fact } from '../../tournaments/facts.ts';
import type { Seed } from '../../tournaments/seeding.ts';
import type { EntrantId, Tournament } from '../../tournaments/tournament.ts';
import { Refusal } from '../base/services.ts';
import type { ClubChange } from '../clubs/access.ts';
import { entriesIn } from '../clubs/entries.ts';
import { Records } from '../clubs/regulars.ts';
import type { Ledger } from '../events/ledgers.ts';
import type { Database } from '../storage/database.ts';
import { type Season, seasonAt } from './access.ts';
import { enterAhead } from './entering.ts';
import { type Ranked, rankSeason } from './table.ts';

const byRank = (one: Pick<Seed, 'rank'>, other: Pick<Seed, 'rank'>): number =>
  (one.rank ?? Number.MAX_SAFE_INTEGER) - (other.rank ?? Number.MAX_SAFE_INTEGER);

export async function seasonOfEvent(db: Kysely<Database>, { club }: Tournament, typed: string): Promise<Season> {
  const season = await seasonAt(db, typed);
  if (season.club !== club?.code) throw new Refusal(404, 'eventNotOfClub');
  return season;
}

/** `seeds` are the event's own, by the roster and the table as they are now. */
async function standing(db: Kysely<Database>, { code, tournament }: Ledger, rows: Ranked[], places: number) {
  const records = await Records.of(db, present(tournament.club, 'club').code);
  const entries = await entriesIn(db, code).execute();
  const entered = new Map(entries.map(({ regular_id, entrant_id }) => [regular_id, entrant_id]));
  const ranks = new Map(rows.map(({ regular, rank }) => [regular, rank]));
  const seeds = new Map<string, Seed>();
  for (const seed of tournament.seeding?.seeds ?? []) {
    const regular = records.survivor(seed.regular)?.id ?? seed.regular;
    seeds.set(regular, { entrant: entered.get(regular) ?? seed.entrant, regular, rank: ranks.get(regular) });
  }
  const holding = [...seeds.keys()].filter((regular) => entered.has(regular));
  const line = rows
    .filter(({ regular }) => !seeds.has(regular) && records.survivor(regular)?.retired === 0)
    .map(({ regular, name, rank }) => ({ regular, name, rank }));
  return {
    records,
    entered,
    seeds: [...seeds.values()].sort(byRank),
    plan: planInvitations(line, places - holding.length),
  };
}

export async function invitationsView(
  db: Kysely<Database>,
  ledger: Ledger,
  rows: Ranked[],
  places: number,
): Promise<InvitationsView> {
  const { records, entered, seeds, plan } = await standing(db, ledger, rows, places);
  const invited = seeds.map(({ regular, rank }) => {
    return { regular, rank, name: records.survivor(regular)?.name ?? '', entrant: entered.get(regular) };
  });
  const ranking = (list: Seed[] = []): string => JSON.stringify(list.map(({ entrant, rank }) => [entrant, rank]));
  return { ...plan, invited, isOutdated: ranking(seeds) !== ranking(ledger.tournament.seeding?.seeds) };
}

/** A draw follows from the event's seed, so asking again cannot change it. */
function settleTie<Row extends Invitee>(
  tie: { places: number; rows: Row[] } | undefined,
  choice: Inviting['tie'],
  { seed }: Tournament,
): Row[] {
  if (choice === undefined) return [];
  if (!tie) throw new Refusal(409, 'tableChanged');
  if (choice === 'lot') {
    const drawn = tie.rows.toSorted((one, other) => (one.regular < other.regular ? -1 : 1));
    return shuffle(drawn, fastRandom(`${seed}/invitations`)).slice(0, tie.places);
  }
  const chosen = tie.rows.filter(({ regular }) => choice.includes(regular));
  if (chosen.length !== choice.length) throw new Refusal(409, 'tableChanged');
  return chosen;
}

async function lockedBeforeStart({ context, trx }: ClubChange, code: string): Promise<Ledger> {
  const ledger = await context.ledgers.lock(trx, code);
  if (ledger.tournament.stage !== 'registration') throw new Refusal(409, 'tooLateToSeed');
  return ledger;
}

export async function invite(change: ClubChange, code: string, inviting: Inviting): Promise<void> {
  const { context, trx, by } = change;
  const { places, use, isClosed } = inviting;
  const ledger = await lockedBeforeStart(change, code);
  const { tournament } = ledger;
  const season = await seasonOfEvent(trx, tournament, inviting.season);
  if ((tournament.seeding?.season ?? season.code) !== season.code) throw new Refusal(409, 'seededFromAnother');
  const { entered, seeds, plan } = await standing(trx, ledger, await rankSeason(trx, season), places);
  const next = plan.next.map(({ regular }) => regular);
  if (!sameJson(next, inviting.next)) throw new Refusal(409, 'tableChanged');
  const fromTie = settleTie(plan.tie, inviting.tie, tournament);
  const fresh = [...plan.next, ...fromTie];
  if (fresh.length + seeds.length === 0) throw new Refusal(409, 'nobodyToInvite');
  const after = (made: Map<string | undefined, EntrantId>): Fact[] => {
    const added = fresh.map(({ regular, rank }) => {
      return { entrant: present(made.get(regular) ?? entered.get(regular), 'entrant'), regular, rank };
    });
    const seeding = { season: season.code, places, use, isClosed, seeds: [...seeds, ...added].sort(byRank) };
    const tie = fromTie.length === 0 ? undefined : inviting.tie === 'lot' ? 'lot' : 'choice';
    return JSON.stringify(seeding) === JSON.stringify(tournament.seeding) ? [] : [{ kind: 'seeded', seeding, tie }];
  };
  await enterAhead(context, trx, { code, players: fresh.map(({ name, regular }) => ({ name, regular })), by, after });
}

/** Those who were invited stay entered. */
export async function stopSeeding(change: ClubChange, code: string): Promise<void> {
  const { context, trx, by } = change;
  const { tournament } = await lockedBeforeStart(change, code);
  if (tournament.seeding) await context.ledgers.write(trx, code, () => [{ kind: 'seeded' }], by);
}
