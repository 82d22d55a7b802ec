// Private, like messages.ts: how the client opens, finds and sits at the server's tables.

import { z } from 'zod';
import { LEVELS } from '../bots/bots.ts';
import { secretSchema } from '../core/deal.ts';
import type { Outcome } from '../core/outcome.ts';
import type { Seat } from '../core/rules.ts';
import { termsSchema } from '../core/terms.ts';
import { TABLE_GAMES } from '../games/registry.ts';
import type { SessionEnd } from './accounts.ts';
import type { Caption } from './captions.ts';
import { commandIdSchema } from './commands.ts';
import type { TableRequest } from './messages.ts';
import type { ApiRefusal } from './refusals.ts';
import type { TableRulings } from './table-rulings.ts';
import type { WireMessage } from './wire.ts';

/** Raised with any change to these messages or to those of messages.ts. A client with another number reloads. */
export const PROTOCOL = 4;

export const SOCKET_PATH = '/api/socket';

/** In seconds. A person who is away, or who leaves a decision unanswered, can be claimed against after so long. */
export const WAITS = { away: 120, idle: 600 };

export const PULSE_SECONDS = 4;

export const LONGEST_CHAT_LINE = 300;

/** Without the letters and digits that look alike. */
export const CODE_ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
export const CODE_LENGTH = 8;

/** Takes a code as people type it: in either case, with spaces or hyphens. */
export const codeSchema = z
  .string()
  .max(40)
  .transform((typed) => typed.replaceAll(/[\s-]/g, '').toUpperCase())
  .pipe(z.string().regex(new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`)));

export const tableSettingsSchema = z.object({
  game: z.enum(TABLE_GAMES),
  seats: z.int().min(2).max(8),
  /** Shown in the lobby. */
  listed: z.boolean(),
  /** People only, with no card packs, take-backs or hints. */
  rated: z.boolean(),
  terms: termsSchema,
  /** As the game's `table-variant.ts` describes it. */
  variant: z.unknown(),
});
export type TableSettings = z.infer<typeof tableSettingsSchema>;

/** A row of the lobby, or of one's own tables. */
export interface TableSummary extends Omit<TableSettings, 'variant'> {
  code: string;
  stage: Stage;
  /** Of those seated. */
  names: string[];
  caption: Caption | string;
  challenge?: ChallengeState;
}

/** Of a table that was opened as a challenge. */
export type ChallengeState = 'waiting' | 'accepted' | 'declined' | 'withdrawn' | 'lapsed';

/** Kept, while a challenge waits, for whoever is challenged. Its maker has the first. */
export const KEPT_SEAT = 1;

/** `closed` is a table that was given up before it started, or whose match an event settled another way. */
export type Stage = 'open' | 'playing' | 'over' | 'closed';

export interface SeatInfo {
  name: string;
  bot?: string;
  /** The game starts by itself once every seat is taken and ready, and everyone is there. */
  ready: boolean;
}

export interface TableInfo {
  code: string;
  stage: Stage;
  settings: TableSettings;
  /** Made by quick match. Its seats and decks are fixed, and `ready` confirms the game. */
  quick: boolean;
  /** A free seat is null. */
  seats: (SeatInfo | null)[];
  /** The seat whose holder may add bots and remove others. */
  owner?: Seat;
  /** For each game that the table may come to play, the hash of the key that will deal it. */
  commitments: string[];
  /** The ids of the games begun, the current one last. Their records open once the table is over. */
  games: string[];
  /** The table that someone opened for a rematch, with the same seats kept. */
  rematch?: { code: string };
  /** After a draft: the tables opened between two of its seats, the opener's first, and their outcomes in that order. */
  duels: { code: string; seats: [Seat, Seat]; stage: Stage; outcome?: Outcome }[];
  /** How many deleted accounts have been taken out of it. When it rises, the game and the chat are sent afresh. */
  erasures?: number;
  /** The draft that this table's pools came from. */
  parent?: string;
  /** The event that opened it. Its seats and decks are fixed: a player only sends `ready`, with no `brings`. */
  event?: string;
  ruled?: TableRulings;
  /** It never says whom a seat is kept for, except to that person. */
  challenge?: { state: ChallengeState; awaitsYou: boolean };
  /** The owner has taken this person's seat away. */
  removed: boolean;
  /** Absent for a spectator. `pool` holds the cards to build from, in Sealed or after a draft. */
  you?: { seat: Seat; pool?: string[]; brought?: unknown };
}

const seat = z.int().min(0).max(7);

const actionSchema = z.discriminatedUnion('type', [
  /** Takes the first free seat. */
  z.object({ type: z.literal('sit') }),
  /** `brings` is a Deck at a Mythos table, and absent elsewhere. `nonce` comes from `newSecret`. */
  z.object({ type: z.literal('ready'), brings: z.unknown().optional(), nonce: secretSchema }),
  z.object({ type: z.literal('unready') }),
  /** A table that no person sits at any more is closed. */
  z.object({ type: z.literal('stand') }),
  /** The owner's. Without `brings`, the bot finds a deck for itself. */
  z.object({ type: z.literal('addBot'), seat, bot: z.enum(LEVELS), brings: z.unknown().optional() }),
  z.object({ type: z.literal('remove'), seat }),
  /** `win` takes a two-player game or, between games, the match. `replace` seats a bot, in any game but Mythos. */
  z.object({ type: z.literal('claim'), seat, how: z.enum(['win', 'replace']) }),
  /** Opens the rematch, or finds the one that is open. The answer carries its code. */
  z.object({ type: z.literal('rematch') }),
  /** After a draft: opens a game against that seat, or finds the unfinished one. The answer carries its code. */
  z.object({ type: z.literal('duel'), seat }),
  z.object({ type: z.literal('say'), text: z.string().trim().min(1).max(LONGEST_CHAT_LINE) }),
]);
export const tableActionSchema = actionSchema.and(z.object({ id: commandIdSchema.optional() }));
export type TableAction = z.infer<typeof tableActionSchema>;

export type Answer = { ok: true; code?: string } | { ok: false; refusal: ApiRefusal };

export interface ChatLine {
  id: string;
  /** Identifies one person's lines at this table only, so that they can be muted. */
  speaker: string;
  name: string;
  /** Absent for a spectator. While a game runs, only other spectators get a spectator's lines. */
  seat?: Seat;
  text: string;
}

/** Sent on connecting, when someone comes or goes, and every `PULSE_SECONDS` unless a move has said as much. */
export interface Pulse {
  /** People who are not connected, or have long left a decision unanswered. At `claimIn` 0 ms a claim succeeds. */
  missing: { seat: Seat; why: 'away' | 'idle'; claimIn: number }[];
  /** Where the current game stands. A client that has another `seq` sends `resync`. */
  game?: { id: string; seq: number };
  /** The seats whose players are at this table's rematch, and so offer it. */
  atRematch?: Seat[];
  /** Milliseconds until a quick match that has not started is called off, or an event's grace period ends. */
  confirmIn?: number;
}

/** A socket serves one table. The session cookie says who it is; without one it is a spectator who cannot speak. */
export const handshakeSchema = z.object({
  protocol: z.int(),
  table: z.string().max(40),
  /** The page takes itself to be signed in, and is refused rather than made a spectator if it is not. */
  signedIn: z.boolean().optional(),
});
export type Handshake = z.infer<typeof handshakeSchema>;

/** The message of a `connect_error` that trying again will not mend. */
export type HandshakeProblem = 'outdated' | 'noSuchTable' | 'tooManyConnections' | 'signedOut';

export interface ServerEvents {
  table(info: TableInfo): void;
  /** The first for each game id, and the first after each reconnection or `resync`, is a `sync`. */
  game(id: string, message: WireMessage): void;
  /** Each line once for each connection, oldest first. */
  chat(lines: ChatLine[]): void;
  pulse(pulse: Pulse): void;
  /** Everyone is ready. The game starts once each player's page has answered that they are there. */
  rollCall(answer: () => void): void;
  /** The last message on this socket. */
  sessionEnded(why: SessionEnd): void;
}

/** A request that is `unconfirmed` must be held and sent again. */
export type Receipt = 'stored' | 'refused' | 'unconfirmed';

/** `message` is the update that the request led to, or why it was refused. It is not also sent as a `game` event. */
export type Reply = (receipt: Receipt, message?: WireMessage) => void;

export interface ClientEvents {
  act(action: TableAction, answer: (answer: Answer) => void): void;
  /** However often a request is sent, it counts once. */
  request(id: string, request: TableRequest, reply: Reply): void;
  resync(): void;
}
