// What an event's settings and their values are called, in its form and in its log.
import { regionName } from '../games/mythos/decks/regions.ts';
import { FORMAT_NAMES } from '../games/mythos/wording/deck-problems.ts';
import { type Label, messages, t } from '../words/messages.ts';
import { venueText } from './setting-texts.ts';
import type { Settings, Tiebreaker, Tier } from './settings.ts';

export const TIER_NAMES: Record<Tier, Label> = messages({
  store: 'Store event',
  championship: 'Store Championship',
  regional: 'Regional',
});

export const PLAY_NAMES: Record<Settings['play'], Label> = messages({ paper: 'Paper cards', online: 'On this site' });

export const PAIRING_NAMES: Record<Settings['pairing'], Label> = messages({
  halves: 'Top half v bottom half',
  random: 'By lot',
});

export const TIEBREAKER_NAMES: Record<Tiebreaker, Label> = messages({
  buchholz: 'Buchholz',
  extended: 'Extended // a tiebreaker',
  headToHead: 'Their match',
});

export const POINT_LABELS: Record<keyof Settings['points'], Label> = messages({
  win: 'Points for a win',
  draw: 'Points for a draw',
  loss: 'Points for a loss',
  bye: 'Points for a bye',
});

const SETTING_LABELS: Record<keyof Settings, Label> = messages({
  name: 'Name',
  tier: 'Tier // of an event',
  play: 'Played with',
  format: 'Format',
  set: 'Boosters of',
  boosters: 'Boosters each',
  region: 'Region',
  date: 'Date',
  time: 'Start time',
  zone: 'Time zone',
  venue: 'Venue',
  description: 'Description',
  fee: 'Entry fee',
  capacity: 'Seats // how many players an event takes',
  listed: 'List this event',
  releases: 'Your own release dates',
  secondWave: 'Second-wave cards of Set 2',
  decklists: 'Decklists are required',
  sleeves: 'Sleeves are required',
  checkInOpen: 'Check-in is open',
  rounds: 'Swiss rounds',
  cut: 'Top Cut',
  roundMinutes: 'Minutes a round',
  clockMinutes: 'Cut: minutes a player',
  graceSeconds: 'Seconds to come to a table',
  pickSeconds: 'Seconds a pick',
  points: 'Points',
  tiebreakers: 'Tiebreakers',
  pairing: 'Among equal points',
});

export function formatName(format: Settings['format']): string {
  return t(FORMAT_NAMES[format]);
}

export function cutName(size: number): string {
  return size === 0 ? t('None // no Top Cut') : t('Top {size}', { size });
}

function saySwitch(isOn: boolean): string {
  return t(isOn ? 'on // a switch' : 'off // a switch');
}

type Values = Required<Settings>;

/** A setting that is not here is a number or a day. Empty text means that nothing is set. */
const VALUE_WORDS: { [Key in keyof Values]?: (value: Values[Key]) => string } = {
  name: (name) => t('“{name}”', { name }),
  tier: (tier) => t(TIER_NAMES[tier]),
  play: (play) => t(PLAY_NAMES[play]),
  format: formatName,
  set: (set) => t('Set {set}', { set }),
  region: regionName,
  venue: venueText,
  description: (text) => text && t('“{name}”', { name: text }),
  listed: saySwitch,
  releases: (days) =>
    Object.entries(days)
      .map(([set, day]) => t('Set {set} on {day}', { set, day }))
      .join(', '),
  secondWave: ({ cards, released }) => cards.join(', ') + (released ? ` (${released})` : ''),
  decklists: (need) => saySwitch(need === 'required'),
  sleeves: (need) => saySwitch(need === 'required'),
  checkInOpen: saySwitch,
  cut: cutName,
  points: (points) => t('win {win}, draw {draw}, loss {loss}, bye {bye}', points),
  tiebreakers: (keys) => keys.map((key) => t(TIEBREAKER_NAMES[key])).join(', '),
  pairing: (pairing) => t(PAIRING_NAMES[pairing]),
};

/** A value is absent where the setting was not set. */
export interface SettingChange {
  setting: string;
  from?: unknown;
  to?: unknown;
}

function isSetting(key: string): key is keyof Settings {
  return Object.hasOwn(SETTING_LABELS, key);
}

function sayValue<Key extends keyof Values>(setting: Key, value: unknown): string {
  if (setting === 'listed') return saySwitch(value === true);
  if (value === undefined) return t(setting === 'rounds' || setting === 'cut' ? 'By attendance' : 'not set');
  return (VALUE_WORDS[setting]?.(value as Values[Key]) ?? String(value)) || t('not set');
}

export function saySettingChange({ setting, from, to }: SettingChange): string {
  if (!isSetting(setting)) return setting;
  return t('{setting} from {from} to {to}', {
    setting: t(SETTING_LABELS[setting]),
    from: sayValue(setting, from),
    to: sayValue(setting, to),
  });
}
