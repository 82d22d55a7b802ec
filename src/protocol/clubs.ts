// Private, like events.ts: what the client reads of a club, and what it can ask of one.
import { z } from 'zod';
import { entrantNameSchema, nameSchema } from '../text/name.ts';
import { textSchema } from '../tournaments/setting-texts.ts';
import type { Settings } from '../tournaments/settings.ts';
import type { Tournament } from '../tournaments/tournament.ts';

/** Stated in docs/clubs.md. */
export const CLUB_LIMITS = {
  description: 2000,
  place: 100,
  officials: 100,
  /** Clubs that one person organises or judges. */
  offices: 50,
  regulars: 5000,
  events: 5000,
  newAnHour: 10,
};

export const CLUB_KINDS = ['store', 'team'] as const;

export type OfficialRole = 'organiser' | 'judge';
export type ClubRole = OfficialRole | 'regular';

/** Entering a club's event gives a record. Only someone who has `joined` is a club-mate. */
export type Membership = 'entered' | 'joined' | 'left';

export const clubDetailsSchema = z.object({
  name: nameSchema,
  kind: z.enum(CLUB_KINDS),
  place: textSchema(CLUB_LIMITS.place, ' ').unwrap(),
  description: textSchema(CLUB_LIMITS.description, '\n').unwrap(),
  listed: z.boolean(),
});
export type ClubDetails = z.infer<typeof clubDetailsSchema>;

/** A record's or an official's id, or the key of a link. */
export const tokenSchema = z.string().regex(/^[\w-]{1,64}$/);

const regular = tokenSchema;
const event = tokenSchema;
const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

export const clubCommandSchema = z.discriminatedUnion('type', [
  // Whoever has a link: to an office, or to a record.
  command('accept', { key: tokenSchema }),

  // A regular, for themselves.
  command('membership', { membership: z.enum(['entered', 'joined', 'left']) }),

  // Organisers and judges.
  /** Names that the roster has already are skipped. */
  command('addRegulars', { names: z.array(entrantNameSchema).max(CLUB_LIMITS.regulars) }),
  command('rename', { regular, name: entrantNameSchema }),
  command('retire', { regular, retired: z.boolean() }),
  /** Only a record with no nights. */
  command('remove', { regular }),
  /** Makes the link that takes a record up, or cancels it. */
  command('link', { regular, isOpen: z.boolean() }),
  /** Parts a record from its account. */
  command('release', { regular }),
  command('merge', { kept: regular, other: regular }),
  /** `regular` is the record that went. */
  command('unmerge', { regular }),
  /** Answers `sameAs` with no. */
  command('keepApart', { regular }),
  /** Gives a night that was someone else's a record of its own. */
  command('splitNight', { regular, event }),
  command('stepDown', {}),

  // Organisers.
  command('details', { details: clubDetailsSchema }),
  command('removeOfficial', { official: tokenSchema }),
  command('renewLinks', {}),
  command('moveEvent', { event }),
]);

export type ClubCommand = z.infer<typeof clubCommandSchema>;
export type ClubCommandOf<Type extends ClubCommand['type']> = Extract<ClubCommand, { type: Type }>;

export interface ClubSummary extends Pick<ClubDetails, 'name' | 'kind' | 'place'> {
  code: string;
  role?: ClubRole;
}

export interface ClubView extends ClubSummary, ClubDetails {
  /** For its organisers: the operator has unlisted it. */
  isBarred?: true;
  /** The asker's record. */
  you?: { id: string; name: string; membership: Membership };
}

/** `next` is the `from` of the page after. */
export interface ListedClubs {
  clubs: ClubSummary[];
  next?: number;
}

export interface ClubEvent extends Pick<Settings, 'name' | 'format' | 'date' | 'time' | 'zone'> {
  code: string;
  stage: Tournament['stage'];
  startsAt: number;
  entered: number;
  /** In a regular's nights, once a round has been counted. */
  rank?: number;
}

export interface ClubEvents {
  events: ClubEvent[];
  next?: number;
}

export interface Regular {
  id: string;
  name: string;
  /** The names of the records that were merged into it. */
  otherNames: string[];
  /** Absent with no account. */
  membership?: Membership;
  retired: boolean;
  nights: number;
  /** When the latest of them starts. */
  lastAt?: number;
  cameLastTime: boolean;
  /** A record that may be the same person's. */
  sameAs?: string;
}

export interface Roster {
  regulars: Regular[];
  /** Those who are in the event that was asked about. */
  entered: string[];
}

export interface RegularView {
  /** While it is open, their link is /c/:code?key=KEY. */
  key?: string;
  /** The records that were merged into it. */
  merged: { id: string; name: string; at: number }[];
}

export interface MergePreview {
  /** Not the one asked for, if only the other has an account. */
  kept: string;
  /** The events that both were entered in, which rule a merge out. */
  shared: { code: string; name: string; startsAt: number }[];
}

export interface OfficialsView {
  /** Longest-serving first. */
  officials: { id: string; name: string; role: OfficialRole; isYou: boolean }[];
  /** For organisers. Each makes a link, /c/:code?key=KEY. */
  keys?: Record<OfficialRole, string>;
}

/** What a link offers. */
export type ClubInvitation = { role: OfficialRole } | { role: 'regular'; name: string };
