// What makes a deck legal, as data. An operator's file is laid over it: see docs/legality.md.
import type { CardId } from '../cards/card.ts';
import { DECK_SIZE, MAX_COPIES, MISSION_COUNT } from '../rules/basics.ts';
import type { Day } from './dates.ts';
import { EVERYWHERE } from './regions.ts';

export const FORMATS = ['constructed', 'sealed', 'draft'] as const;
export type Format = (typeof FORMATS)[number];

export interface FormatRules {
  /** The fewest, not counting Missions. */
  cards: number;
  /** The most of one card. Null for no limit. */
  copies: number | null;
  missions: number;
  repeatMissions: boolean;
}

/** The first legal day, by region as `regionNamed` spells it. */
export type Releases = Record<string, Day>;

/** E9.3: cards of a set that come out after the rest. */
export interface SecondWave {
  set: number;
  /** Null while nobody has said which they are. */
  cards: CardId[] | null;
  released: Releases;
  /** They are known not to be out before this day. */
  notBefore: Day;
  /** While the cards are not listed, any of the set's is in doubt before this day (E9.6). */
  doubtfulBefore: Day;
}

export interface Ban {
  card: CardId;
  from: Day;
  /** The first day on which the card is legal again. */
  lifted?: Day;
  /** All, when absent. */
  formats?: Format[];
  regions?: string[];
}

export interface Legality {
  formats: Record<Format, FormatRules>;
  sets: Record<number, Releases>;
  /** E9.5: these override the set's and the wave's. */
  cards: Record<CardId, Releases>;
  secondWave: SecondWave;
  bans: Ban[];
}

export const BUILT_IN_LEGALITY: Legality = {
  formats: {
    constructed: { cards: DECK_SIZE, copies: MAX_COPIES, missions: MISSION_COUNT, repeatMissions: false },
    sealed: { cards: 30, copies: null, missions: 3, repeatMissions: true }, // E10
    draft: { cards: 20, copies: null, missions: 4, repeatMissions: true }, // E11
  },
  // E9.2. E9.6 uses Set 1's European date everywhere.
  sets: { 1: { [EVERYWHERE]: '2026-03-13' }, 2: { Europe: '2026-09-04' } },
  cards: {},
  secondWave: { set: 2, cards: null, released: {}, notBefore: '2026-10-01', doubtfulBefore: '2026-11-01' },
  bans: [],
};

export function formatNamed(typed: string): Format | undefined {
  const name = typed.trim().toLowerCase();
  return FORMATS.find((format) => name === format || (format === 'draft' && /^booster[ -]?draft$/.test(name)));
}
