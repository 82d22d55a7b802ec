import { z } from 'zod';
import { today } from '../games/mythos/decks/dates.ts';
import { FORMATS } from '../games/mythos/decks/legality.ts';
import { boosterSetSchema } from '../games/mythos/limited/booster.ts';
import { deckCardIdSchema } from '../games/mythos/rules/basics.ts';
import { nameSchema } from '../text/name.ts';
import { sayCoded } from '../words/coded.ts';
import { SETTING_PROBLEMS } from './setting-problems.ts';
import { textsSchema } from './setting-texts.ts';

/** E1.2. */
export const FEWEST_PLAYERS = 4;
export const MOST_PLAYERS = 4096;
/** swiss.ts can promise no rematch only up to this many. */
export const MOST_ROUNDS = 30;
export const CUT_SIZES = [0, 2, 4, 8, 16, 32, 64] as const;

export const TIERS = ['store', 'championship', 'regional'] as const;
export type Tier = (typeof TIERS)[number];

export const TIEBREAKERS = ['buchholz', 'extended', 'headToHead'] as const;
export type Tiebreaker = (typeof TIEBREAKERS)[number];

const day = z.iso.date();
const points = z.int().min(0).max(10);

/** A name that this engine knows. Some would also take an offset, which others could not show. */
export function isZone(name: string): boolean {
  try {
    return /^[a-z]/i.test(name) && new Intl.DateTimeFormat('en', { timeZone: name }) !== undefined;
  } catch {
    return false;
  }
}

export const settingsSchema = z.object({
  name: nameSchema,
  tier: z.enum(TIERS),
  play: z.enum(['paper', 'online']),
  format: z.enum(FORMATS),
  /** For Sealed and Draft. */
  set: boosterSetSchema,
  /** For Sealed (E10.3). */
  boosters: z.int().min(4).max(6),
  /** With neither, release dates and bans do not apply. */
  region: z.string().max(40).optional(),
  /** At the venue. It is both the day of the start and the day that decides legality. */
  date: day.optional(),
  /** On the venue's clock, as `19:30`. See schedule.ts. */
  time: z.iso.time({ precision: -1 }).optional(),
  /** The venue's, by its IANA name. */
  zone: z.string().max(64).refine(isZone, 'not an IANA time zone').optional(),
  ...textsSchema.shape,
  /** Whoever enters beyond it waits. */
  capacity: z.int().min(FEWEST_PLAYERS).max(MOST_PLAYERS).optional(),
  /** Anyone can find it. */
  listed: z.boolean().optional(),
  /** The organiser's own dates, by set, which replace those on record (E9.6). */
  releases: z.partialRecord(z.enum(['1', '2']), day),
  /** E9.3. */
  secondWave: z.object({ cards: z.array(deckCardIdSchema).max(500), released: day.optional() }).optional(),
  /** An online event always needs one. */
  decklists: z.enum(['optional', 'required']),
  sleeves: z.enum(['optional', 'required']),
  /** While it is, players check themselves in from the event's day, and whoever joins at its start is checked in. */
  checkInOpen: z.boolean(),
  /** By attendance when absent (E2.2, E7.8). */
  rounds: z.int().min(1).max(MOST_ROUNDS).optional(),
  cut: z.literal(CUT_SIZES).optional(),
  /** E5.1. */
  roundMinutes: z.int().min(1).max(180),
  /** E7.2. */
  clockMinutes: z.int().min(10).max(15),
  /** Online: how long a player has to come to their table. */
  graceSeconds: z.int().min(1).max(1800),
  /** Online Draft. */
  pickSeconds: z.int().min(1).max(600),
  /** E3.2. */
  points: z.object({ win: points, draw: points, loss: points, bye: points }),
  /** After match points, and before the order drawn at the start (E3.4). */
  tiebreakers: z.array(z.enum(TIEBREAKERS)).refine((list) => new Set(list).size === list.length),
  /** Among equals: top half against bottom half (E2.5), or by lot. */
  pairing: z.enum(['halves', 'random']),
});
export type Settings = z.infer<typeof settingsSchema>;

function needing(
  code: 'timeNeedsDate' | 'listedNeedsDate' | 'listedNeedsTown',
  passes: (settings: Settings) => unknown,
) {
  return z.refine<Settings>(passes, { params: { code }, error: () => sayCoded(SETTING_PROBLEMS, { code }) });
}

/** Those of an event itself. A template's have no date. */
export const eventSettingsSchema = settingsSchema.check(
  needing('timeNeedsDate', ({ time, date, zone }) => !time || (date && zone)),
  needing('listedNeedsDate', ({ listed, date }) => !listed || date),
  needing('listedNeedsTown', ({ listed, play, venue }) => !listed || play === 'online' || venue?.town),
);

/** E1.5. A Regional's rounds and cut follow attendance until its organiser announces others (E1.4). */
export function preset(tier: Tier): Pick<Settings, 'tier' | 'decklists' | 'sleeves' | 'cut' | 'rounds'> {
  return tier === 'store'
    ? { tier, decklists: 'optional', sleeves: 'optional', rounds: undefined, cut: 0 }
    : { tier, decklists: 'required', sleeves: 'required', rounds: undefined, cut: undefined };
}

export const DEFAULT_SETTINGS: Settings = {
  name: 'Store night',
  ...preset('store'),
  play: 'paper',
  format: 'constructed',
  set: 1,
  boosters: 6,
  releases: {},
  checkInOpen: true,
  roundMinutes: 30,
  clockMinutes: 15,
  graceSeconds: 300,
  pickSeconds: 45,
  points: { win: 3, draw: 1, loss: 0, bye: 3 },
  tiebreakers: [...TIEBREAKERS],
  pairing: 'halves',
};

/** What can still change once the players have their cards, or round 1 is paired. */
export const CHANGEABLE: (keyof Settings)[] = [
  'name',
  'rounds',
  'cut',
  'roundMinutes',
  'clockMinutes',
  'graceSeconds',
  'checkInOpen',
  'venue',
  'description',
  'fee',
  'capacity',
  'listed',
];

export function needsDecklist({ play, decklists }: Settings): boolean {
  return play === 'online' || decklists === 'required';
}

/** E2.2. Undefined where the event is cancelled (E1.2), or the organiser must say (E2.3). */
export function roundsFor(players: number): number | undefined {
  return players < FEWEST_PLAYERS || players > 2048 ? undefined : Math.max(3, Math.ceil(Math.log2(players)));
}

/** The places of the smallest bracket that holds them all. */
export function bracketFor(players: number): number {
  return 2 ** Math.ceil(Math.log2(players));
}

/** E7.8. */
export function cutFor(players: number): number {
  if (players <= 8) return 0;
  if (players <= 32) return 4;
  return players <= 128 ? 8 : 16;
}

/** This machine's. A device that cannot tell may give a name that is no zone. */
export function ownZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone && isZone(timeZone) ? timeZone : 'UTC';
}

/** What the form for a new event starts from. */
export function settingsForToday(): Settings {
  return { ...DEFAULT_SETTINGS, date: today(), zone: ownZone() };
}
