// Private, like online.ts: friends, recent opponents, challenges and blocking.
import { z } from 'zod';
import type { Outcome } from '../core/outcome.ts';
import type { Seat } from '../core/rules.ts';
import type { TableGame } from '../games/registry.ts';
import { codeSchema, type TableSummary } from './online.ts';

/** As the reader sees it: they `asked`, or the other is `asking` or has been `declined`. */
export type Tie = 'friend' | 'asked' | 'asking' | 'declined' | 'blocked';

export type Presence = 'about' | 'playing';

/** Where a request was made from. */
export type Meeting = 'table' | 'game' | 'club' | 'link';

export interface LastGame {
  id: string;
  game: TableGame;
  finishedAt: number;
  outcome: Outcome;
  /** The reader's. */
  seat: Seat;
}

export interface Person {
  /** Names them to this reader alone, and only while they are on the reader's list. */
  handle: string;
  /** Only a friend's follows a rename. Anyone else has the name under which the reader met them. */
  name: string;
  /** The same for both of the pair, and unlike any that a third person sees. */
  mark: string;
  /** Another name under which the reader has known them. */
  formerly?: string;
  /** The reader's own words about a friend. */
  note?: string;
  /** Someone else on the list has this name. */
  hasNamesake?: true;
  tie?: Tie;
  /** When the tie was made. */
  since?: number;
  /** Of their request. */
  via?: Meeting;
  /** The name of a club that both belong to. */
  club?: string;
  lastGame?: LastGame;
  /** Absent alike for someone who is away, who hides it, or who has blocked the reader. */
  presence?: Presence;
}

export interface Challenge {
  table: Omit<TableSummary, 'names'>;
  person: Person;
  /** The reader made it. */
  isOwn: boolean;
}

export interface People {
  people: Person[];
  /** Those that wait for an answer. */
  challenges: Challenge[];
  /** The key in the reader's friend link, if they have one. */
  link?: string;
  hidesPresence: boolean;
}

/** Someone else who sits or has spoken at a table. */
export interface TablePerson {
  /** As in a `ChatLine`. */
  speaker: string;
  name: string;
  seat?: Seat;
  tie?: Tie;
  /** Both have a seat. */
  mayAsk: boolean;
}

export interface LinkOwner {
  name: string;
  isYou: boolean;
  tie?: Tie;
}

export const LONGEST_NOTE = 40;

/** Empty to remove it. */
export const noteSchema = z
  .string()
  .max(LONGEST_NOTE)
  .transform((typed) => typed.replaceAll(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, ' ').trim());

export const personKeySchema = z.string().regex(/^[\w-]{1,64}$/);

const targetSchema = z.union([
  z.object({ handle: personKeySchema }),
  z.object({ table: codeSchema, speaker: personKeySchema }),
  z.object({ link: personKeySchema }),
]);
export type Target = z.infer<typeof targetSchema>;

export const tieChangeSchema = z.object({
  target: targetSchema,
  change: z.enum(['ask', 'accept', 'decline', 'withdraw', 'unfriend', 'block', 'unblock']),
});
export type TieChange = z.infer<typeof tieChangeSchema>['change'];

export const privacySchema = z.object({
  hidesPresence: z.boolean().optional(),
  /** `make` keeps a link that another tab has made. */
  link: z.enum(['make', 'replace', 'remove']).optional(),
});
export type Privacy = z.infer<typeof privacySchema>;

export const challengeAnswerSchema = z.enum(['accept', 'decline', 'withdraw']);
export type ChallengeAnswer = z.infer<typeof challengeAnswerSchema>;

/** A friend or a club-mate. Someone who is blocked is listed with neither a club nor a game. */
export function isClose({ tie, club }: Person): boolean {
  return tie === 'friend' || club !== undefined;
}

export function canChallenge(person: Person): boolean {
  return isClose(person) || person.lastGame !== undefined;
}
