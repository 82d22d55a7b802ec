import { z } from 'zod';
import { t } from '../words/messages.ts';
import { dealSchema } from './deal.ts';
import { messageOf } from './error-message.ts';
import type { Game } from './game.ts';
import { outcomeSchema } from './outcome.ts';
import { seedSchema } from './random.ts';
import { type GameRecord, keptMoves, RECORD_FORMAT, type Snapshot, withRevision } from './record.ts';
import { eachStep, snapshotAfter } from './replay.ts';
import { callSchema, concessionSchema, type GameTypes, resultSchema } from './rules.ts';
import { clockSchema, termsSchema } from './terms.ts';

export const RECORD_LIMITS = { megabytes: 8, entries: 20_000, nameLength: 40, replayMegabytes: 64 };

/** Its message is written for the person who brought the file. */
export class RecordError extends Error {}

const headerSchema = z.object({ format: z.int().min(1), game: z.string().max(40) });

const pinSchema = z.object({ setup: z.object({ revision: z.int() }) });

// No `copy` operation: a few of those could double a document again and again.
const patchSchema = z.array(
  z.discriminatedUnion('op', [
    z.object({ op: z.literal('add'), path: z.string(), value: z.unknown() }),
    z.object({ op: z.literal('replace'), path: z.string(), value: z.unknown() }),
    z.object({ op: z.literal('remove'), path: z.string() }),
  ]),
);

function recordSchema<G extends GameTypes>({ schemas }: Game<G>, seats: number): z.ZodType {
  const seat = z.int().min(0).lt(seats);
  const result = resultSchema.extend({ winners: z.array(seat), scores: resultSchema.shape.scores.length(seats) });
  const events = z.array(schemas.event);
  const placings = outcomeSchema.shape.seats.length(seats);
  const outcome = outcomeSchema.extend({ seats: placings }).optional();
  const consequences = { events, patch: patchSchema.optional(), result: result.optional(), outcome };
  const bySeat = z.array(z.int().min(0)).length(seats);
  const bot = z.string().max(40);
  const time = z.object({ at: z.int().min(0), left: bySeat.optional() }).optional();
  const call = callSchema.refine((made) => made.kind === 'time' || made.seat < seats, 'No such seat');
  const entry = z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('choice'), time, seat, choice: schemas.choice, ...consequences }),
    z.object({ kind: z.literal('call'), time, call, ...consequences }),
    z.object({ kind: z.literal('takeBack'), time, keep: z.int().min(0), seat: seat.optional() }),
    z.object({ kind: z.literal('askTakeBack'), time, seat }),
    z.object({ kind: z.literal('answerTakeBack'), time, seat, agreed: z.boolean() }),
    z.object({ kind: z.literal('hint'), time, seat }),
    z.object({ kind: z.literal('standIn'), time, seat, bot, left: z.boolean(), absent: z.literal(true).optional() }),
    z.object({ kind: z.literal('returned'), time, seat }),
    z.object({
      kind: z.literal('ruling'),
      time,
      wins: bySeat.optional(),
      seconds: clockSchema.shape.seconds.optional(),
    }),
    z.object({ kind: z.literal('nextGame'), time, first: seat, forfeit: concessionSchema.extend({ seat }).optional() }),
  ]);
  return headerSchema.extend({
    rulesVersion: z.int(),
    seats: z.array(z.object({ name: z.string().max(RECORD_LIMITS.nameLength), bot: bot.optional() })).length(seats),
    setup: schemas.setup,
    seed: seedSchema,
    terms: termsSchema.optional(),
    wins: bySeat.optional(),
    deal: dealSchema.optional(),
    opening: z.object({ position: schemas.position, figures: schemas.figures, events }),
    entries: z.array(entry).max(RECORD_LIMITS.entries),
  });
}

function describe(error: unknown): string {
  if (!(error instanceof z.ZodError)) return messageOf(error);
  const [issue] = error.issues;
  return `${issue?.path.join('.')}: ${issue?.message}`;
}

type FindGame = (id: string) => Promise<Game | undefined>;

async function check(
  data: unknown,
  findGame: FindGame,
  snapshotsOf: (record: GameRecord) => Iterable<Snapshot<GameTypes>>,
  replayMegabytes = Number.POSITIVE_INFINITY,
): Promise<GameRecord> {
  const header = headerSchema.safeParse(data).data;
  if (!header) throw new RecordError(t('This is not a Shinobi Table game record.'));
  if (header.format > RECORD_FORMAT) {
    throw new RecordError(t('This record has format {format}, from a newer release. Update to open it.', header));
  }
  const game = await findGame(header.game);
  if (!game) throw new RecordError(t('This record is of a game that this release does not have: {game}.', header));
  if ((pinSchema.safeParse(data).data?.setup.revision ?? 0) > game.revision) {
    throw new RecordError(t('This record has cards from a newer release. Update to open it.'));
  }
  try {
    const { setup } = z.object({ setup: game.schemas.setup }).parse(data);
    const record = withRevision(recordSchema(game, game.seatsIn(setup)).parse(data) as GameRecord);
    // Each step holds a whole Position, so a small file could otherwise unfold into gigabytes.
    let room = replayMegabytes * 2 ** 20;
    for (const step of snapshotsOf(record)) {
      room -= JSON.stringify(step).length;
      if (room < 0) throw new Error(`its replay would take more than ${replayMegabytes} MB`);
      game.rules.view(game.rules.fromPosition(game.schemas.position.parse(step.position)), 'referee');
      game.schemas.figures.parse(step.figures);
    }
    return record;
  } catch (error) {
    throw new RecordError(t('This record is damaged ({detail}).', { detail: describe(error) }), { cause: error });
  }
}

/**
 * Checks stored or uploaded data from end to end, so that whatever it returns can be shown.
 * Only a file has a limit on its replay: a game played here must open however long it grew.
 */
export function checkRecord(data: unknown, findGame: FindGame, replayMegabytes?: number): Promise<GameRecord> {
  return check(data, findGame, eachStep, replayMegabytes);
}

/** Checks every entry, but of the Positions between them only the last, which is where play goes on from. */
export function checkToResume(data: unknown, findGame: FindGame): Promise<GameRecord> {
  return check(data, findGame, (record) => [snapshotAfter(record, keptMoves(record))]);
}

export async function readRecord(file: Blob, findGame: FindGame): Promise<GameRecord> {
  if (file.size > RECORD_LIMITS.megabytes * 2 ** 20) {
    throw new RecordError(
      t('A game record is at most {megabytes} MB; this file is larger.', { megabytes: RECORD_LIMITS.megabytes }),
    );
  }
  const text = await file.text();
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    // The parser's own message speaks of tokens and positions, and differs from one browser to the next.
    const message = t(
      'This is not a whole game record: it is not JSON. It may have been cut short, or be another file.',
    );
    throw new RecordError(message, { cause: error });
  }
  return checkRecord(data, findGame, RECORD_LIMITS.replayMegabytes);
}
