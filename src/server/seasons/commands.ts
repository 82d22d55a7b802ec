import type { SeasonCommand, SeasonSettings } from '../../seasons/commands.ts';
import type { Recurrence } from '../../seasons/recurrence.ts';
import { MOST_SEASONS } from '../../seasons/rules.ts';
import { eventSettingsSchema } from '../../tournaments/settings.ts';
import { Refusal } from '../base/services.ts';
import type { ClubChange } from '../clubs/access.ts';
import { newCode } from '../tables/storage/table-store.ts';
import { type SeasonChange, settingsOf } from './access.ts';
import {
  addNight,
  countIn,
  leaveOut,
  moveNight,
  openDueNights,
  openNight,
  planNights,
  rescheduleOpenings,
} from './nights.ts';

const ANY_DAY = '2000-01-01';

/** A template that no event could have is refused now, and not on the night. */
async function saveSettings({ trx, season, by }: SeasonChange): Promise<void> {
  eventSettingsSchema.parse({ ...season.template, date: ANY_DAY });
  const settings = JSON.stringify(settingsOf(season));
  await trx.updateTable('seasons').set({ settings }).where('code', '=', season.code).execute();
  await trx
    .insertInto('season_authors')
    .values({ season_code: season.code, player_id: by.playerId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Returns its code. */
export async function foundSeason(
  founding: ClubChange,
  settings: SeasonSettings,
  recurrence: Recurrence,
): Promise<string> {
  const { trx, club } = founding;
  const others = await trx.selectFrom('seasons').select('code').where('club_code', '=', club.code).execute();
  if (others.length >= MOST_SEASONS) throw new Refusal(409, { code: 'tooManySeasons', params: { most: MOST_SEASONS } });
  const code = newCode();
  await trx
    .insertInto('seasons')
    .values({ code, club_code: club.code, settings: '', is_public: 0, nights_made: 0, made_at: Date.now() })
    .execute();
  const change = { ...founding, season: { ...settings, code, club: club.code, isPublic: false } };
  await saveSettings(change);
  await planNights(change, recurrence);
  await openDueNights(change);
  return code;
}

async function carryOut(change: SeasonChange, command: Exclude<SeasonCommand, { type: 'open' }>): Promise<unknown> {
  const { trx, season } = change;
  switch (command.type) {
    case 'settings':
      change.season = { ...season, opensAhead: undefined, ...command.settings };
      await saveSettings(change);
      return rescheduleOpenings(change);
    case 'publish':
      return trx
        .updateTable('seasons')
        .set({ is_public: command.isPublic ? 1 : 0 })
        .where('code', '=', season.code)
        .execute();
    case 'plan':
      return planNights(change, command.recurrence);
    case 'add':
      return addNight(change, command);
    case 'move':
      return moveNight(change, command);
    case 'leaveOut':
      return leaveOut(change, command);
    case 'countIn':
      return countIn(change, command);
  }
}

/** Opening a night returns its event's code. */
export async function commandSeason(change: SeasonChange, command: SeasonCommand): Promise<string | undefined> {
  if (command.type === 'open') return openNight(change, command.night);
  await carryOut(change, command);
  await openDueNights(change);
  return undefined;
}
