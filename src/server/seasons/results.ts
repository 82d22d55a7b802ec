// A night's row follows its event, in the transaction that changes the event. So a table replays no ledger.
import { nightResults } from '../../seasons/night-results.ts';
import { absorb, type Fact } from '../../tournaments/facts.ts';
import type { Settings } from '../../tournaments/settings.ts';
import type { Tournament } from '../../tournaments/tournament.ts';
import type { Ledger } from '../events/ledgers.ts';
import type { Database, Trx } from '../storage/database.ts';

/** Once an event is finished, any fact may be a correction. */
const MOVING_A_NIGHT: Fact['kind'][] = ['settings', 'building', 'started', 'unpaired', 'ended'];

type Columns = Partial<Database['season_nights']>;

/** An event with no date leaves its night's day as it is. */
export function settingColumns({ date, time, listed }: Settings): Columns {
  return { ...(date && { day: date }), time: time ?? null, listed: listed ? 1 : 0 };
}

export function columnsOf(tournament: Tournament): Columns {
  const { stage, settings } = tournament;
  const results = nightResults(tournament);
  return { ...settingColumns(settings), stage, results: results ? JSON.stringify(results) : null };
}

export async function followEvent(trx: Trx, { code, tournament }: Ledger, facts: Fact[]): Promise<void> {
  if (!tournament.club) return;
  if (tournament.stage !== 'finished' && !facts.some(({ kind }) => MOVING_A_NIGHT.includes(kind))) return;
  if (!(await trx.selectFrom('season_nights').select('id').where('event_code', '=', code).executeTakeFirst())) return;
  const after = structuredClone(tournament);
  for (const fact of structuredClone(facts)) absorb(after, fact);
  await trx
    .updateTable('season_nights')
    .set((night) => ({ ...columnsOf(after), revision: night('revision', '+', 1) }))
    .where('event_code', '=', code)
    .execute();
}
