// What people can ask of an event. Each names its round or game, so that a late one cannot apply to the next.
import { z } from 'zod';
import { LEVELS } from '../bots/bots.ts';
import { DECKLIST_MAX_BYTES } from '../games/mythos/decks/read.ts';
import { entrantNameSchema } from '../text/name.ts';
import { AUDIENCES } from './publicity.ts';
import { eventSettingsSchema, MOST_PLAYERS } from './settings.ts';
import { MATERIAL_RULES, PENALTIES } from './tournament.ts';

const LONGEST_NOTE = 300;

const entrant = z.int().min(0);
const round = z.int().min(1);
const table = z.int().min(1);
const note = z.string().trim().max(LONGEST_NOTE);
/** From the next round: this round's match stays as it is. */
const later = z.boolean().optional();
const was = z.string().max(200);
const key = z.string().max(64);
const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const outcomeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('win'), winner: entrant, how: z.enum(['played', 'absence', 'concession', 'penalty']) }),
  z.object({ kind: z.literal('draw') }),
  z.object({ kind: z.literal('bothLose') }),
]);

export const commandSchema = z.discriminatedUnion('type', [
  // Anyone with a name.
  /** With a `key`, takes up an entry made at the desk. Once the event runs, the desk must check a newcomer in. */
  command('join', { name: entrantNameSchema.optional(), key: key.optional(), told: z.enum(AUDIENCES).optional() }),
  command('becomeJudge', { key }),

  // An entrant for themselves, or the desk for anyone.
  /**
   * `checkedIn` also brings someone back. From the desk, that withdraws whatever kept them out. Before the start,
   * `removed` withdraws the entry. The desk lets someone in from the waiting list with `registered` or `checkedIn`.
   */
  command('status', {
    entrants: z.array(entrant).max(MOST_PLAYERS),
    status: z.enum(['registered', 'checkedIn', 'dropped', 'removed']),
    later,
  }),
  /** Kept even with problems, for a judge to see. Entrants cannot change theirs once round 1 is paired. */
  command('decklist', { entrant, text: z.string().max(DECKLIST_MAX_BYTES) }),
  /** Agrees that strangers see the name, in an event that was listed after it was entered. */
  command('showName', { entrant }),

  // Entrants.
  /** `game` counts from 1. The opponent confirms by reporting the same winner, and disputes by reporting the other. */
  command('report', { round, table, game: z.int().min(1), winner: entrant }),
  command('callJudge', { note }),

  // The desk: the organiser and the judges.
  /** Names already entered are skipped. A bot plays only online. In a club's event, `regular` is a record's id or `new`. */
  command('addPlayers', {
    players: z
      .array(z.object({ name: entrantNameSchema, bot: z.enum(LEVELS).optional(), regular: key.optional() }))
      .max(MOST_PLAYERS),
  }),
  command('rename', { entrant, name: entrantNameSchema }),
  /** For a player who changes phone. */
  command('issueEntryLink', { entrant }),
  command('cancelEntryLink', { entrant }),
  command('paid', { entrant, isPaid: z.boolean() }),
  /** Lets the asker read that list, and from then on keeps them from entering. */
  command('openDecklist', { entrant }),
  /** For a card that we do not know. */
  command('overrideDecklist', { entrant, note: note.min(1) }),
  /** Sealed and Draft: seats the pods and, online, hands out the cards. */
  command('beginBuilding', {}),
  /** Online Draft: gives up on a pod, and deals its players Sealed pools of the same size. */
  command('dealPools', { pod: z.int().min(0) }),
  /** Pairing round 1 with fewer than four players cancels the event. */
  command('pair', { round }),
  /** Takes back a round that has not begun. */
  command('unpair', { round }),
  command('swap', { round, entrants: z.tuple([entrant, entrant]) }),
  /** The first has no match in this Swiss round. The second has the bye, or no match either. */
  command('seatLate', { round, entrants: z.tuple([entrant, entrant]) }),
  command('begin', { round }),
  /**
   * Enters, corrects or, with neither games nor outcome, clears a result. An outcome follows from enough `games`,
   * which include any that a game loss gave.
   * `was` is the match's `stamp` as the desk saw it, so that two people never overwrite each other unawares.
   */
  command('result', {
    round,
    table,
    games: z.array(entrant).max(3),
    outcome: outcomeSchema.optional(),
    was,
  }),
  command('noShow', { round, table, entrant, was }),
  command('extend', { round, table: table.optional(), minutes: z.int().min(-60).max(60) }),
  command('answerCall', { id: z.int() }),
  command('penalise', { entrant, penalty: z.enum(PENALTIES), note, later }),
  /** Any penalty, drop, no-show or extension, by its id. */
  command('withdraw', { ruling: z.int().min(0) }),
  command('proxy', { entrant, card: note.min(1), note }),
  command('checklist', { rule: z.enum(MATERIAL_RULES), done: z.boolean() }),
  /** Also ends an event early, once the round's results are in. */
  command('finish', {}),

  // The organiser.
  command('settings', { settings: eventSettingsSchema }),
  command('removeJudge', { playerId: z.string().max(100) }),
  command('cancel', {}),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
