import type { NightView, SeasonRow, SeasonSummary } from '../../../../protocol/seasons.ts';
import type { SeasonTiebreaker } from '../../../../seasons/rules.ts';
import { sayName } from '../../../../text/placeholder-names.ts';
import { perLanguage } from '../../../../words/language.ts';
import { type Label, messages, t } from '../../../../words/messages.ts';
import { STAGE_NAMES } from '../parts/wording.ts';

export const MEASURE_NAMES: Record<SeasonTiebreaker | 'points', Label> = messages({
  points: 'Points',
  titles: 'Nights won',
  wins: 'Match wins',
  nights: 'Nights played',
  bestNight: 'Best night',
});

/** A night's day and time are the venue's, wherever they are read. */
const formats = perLanguage(({ locale }) => {
  const day = { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' } as const;
  return {
    day: new Intl.DateTimeFormat(locale, day),
    start: new Intl.DateTimeFormat(locale, { ...day, hour: 'numeric', minute: '2-digit' }),
  };
});

export function nightWhen({ date, time }: Pick<NightView, 'date' | 'time'>): string {
  return formats()[time ? 'start' : 'day'].format(new Date(`${date}T${time ?? '00:00'}Z`));
}

export function nightName({ number, date }: NightView): string {
  const day = nightWhen({ date });
  return number === undefined ? day : t('Night {number}, {day}', { number, day });
}

export function nightState({ stage, isLeftOut }: NightView): string {
  if (isLeftOut) return stage ? t('Left out of the table') : t('Skipped');
  return stage ? t(STAGE_NAMES[stage]) : t('Not open yet');
}

export function progressWords({ played, planned }: SeasonSummary): string {
  return t('{played} of {planned, plural, one {# night} other {# nights}} played', { played, planned });
}

export function rowName({ name }: Pick<SeasonRow, 'name'>): string {
  return name === undefined ? t('Unnamed player') : sayName(name);
}
