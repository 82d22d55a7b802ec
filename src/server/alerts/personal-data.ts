import type { Kysely } from 'kysely';
import type { PersonalData } from '../base/personal-data.ts';
import type { Database } from '../storage/database.ts';
import { readDismissals } from './dismissals.ts';

export function alertsPersonalData(db: Kysely<Database>): PersonalData {
  return {
    async export(playerId) {
      const rows = await readDismissals(db, { playerIds: [playerId] });
      return { dismissedAlerts: rows.map(({ key }) => key).sort() };
    },
    async forget({ id }) {
      await db.deleteFrom('nudges').where('subject', '=', id).execute();
    },
  };
}
