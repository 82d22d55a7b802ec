import { type Command, InvalidArgumentError, Option } from 'commander';
import { present } from '../core/assert.ts';
import { secretSchema } from '../core/deal.ts';
import { type Outcome, rankedIn, winnersOf } from '../core/outcome.ts';
import { outcomeOf } from '../core/outcome-of.ts';
import { type GameRecord, keptMoves, resultOf } from '../core/record.ts';
import { RECORD_LIMITS, RecordError, readRecord } from '../core/record-file.ts';
import type { Result } from '../core/rules.ts';
import { CHECK_SUMMARIES, overallStatus, verifyRecord } from '../core/verify.ts';
import { voiceNaming } from '../core/voice.ts';
import { type Narrator, outcomeLine, placeLine } from '../games/outcome-words.ts';
import { findGame } from '../games/registry.ts';
import { counted } from '../text/counted.ts';
import { t } from '../words/messages.ts';
import { fileAt } from './file.ts';
import { jsonOption } from './options.ts';
import { EXIT, examples, InputError, print } from './output.ts';
import { logOf } from './replay-log.ts';

interface Options {
  verify?: boolean;
  commitment?: string;
  json?: boolean;
}

function hash(typed: string): string {
  const parsed = secretSchema.safeParse(typed.replaceAll(/\s/g, '').toLowerCase()).data;
  if (!parsed) throw new InvalidArgumentError('Give all 64 digits and letters of the hash.');
  return parsed;
}

async function readRecordFile(path: string): Promise<GameRecord> {
  try {
    return await readRecord(await fileAt(path, RECORD_LIMITS.megabytes * 2 ** 20), findGame);
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    throw new InputError(`Cannot read ${path}. ${error.message}`);
  }
}

function heading(record: GameRecord, narrator: Narrator): string[] {
  const { outcome } = narrator;
  const seats = record.seats.map(({ name, bot }, seat) => {
    const placing = outcome ? `: ${outcome.seats[seat]?.score}, ${placeLine(outcome, seat).toLowerCase()}` : '';
    return `  ${name}${bot ? ' (bot)' : ''}${placing}`;
  });
  const ending = outcome ? outcomeLine(record.game, outcome, narrator) : 'It is not finished';
  return [`A game of ${record.game}, ${counted(keptMoves(record).length, 'move')}. ${ending}.`, ...seats, ''];
}

/** The documented `result`, with its winners taken from the outcome so that all output agrees. */
function resultUnder(outcome: Outcome | undefined, result: Result | undefined): Result | null {
  if (!outcome || !result) return result ?? null;
  const onPoints = rankedIn(outcome)[0]?.reason === 'tiebreak' ? 'tiebreak' : 'score';
  return { ...result, winners: winnersOf(outcome), by: result.by === 'concession' ? result.by : onPoints };
}

async function replay(path: string, { verify, commitment, json }: Options): Promise<void> {
  const record = await readRecordFile(path);
  const { seats, deal } = record;
  const game = present(await findGame(record.game), 'game');
  const outcome = outcomeOf(game, record);
  const narrator = { ...voiceNaming(seats.map(({ name }) => name)), outcome };
  const summary = { game: game.id, seats, result: resultUnder(outcome, resultOf(record)), outcome: outcome ?? null };
  if (!verify) {
    const log = await logOf(record, narrator);
    return print(json, { ...summary, log }, [...heading(record, narrator), ...log]);
  }
  const checks = verifyRecord(game, record, { commitment });
  const status = overallStatus(checks);
  print(json, { ...summary, commitment: deal?.commitment ?? null, status, checks }, [
    ...heading(record, narrator),
    ...(deal ? [`The record's hash: ${deal.commitment}`] : []),
    ...checks.map((check) => `  ${check.status.padEnd(9)}  ${check.message}`),
    t(CHECK_SUMMARIES[status]),
  ]);
  if (status === 'failed') process.exitCode = EXIT.negativeVerdict;
}

export function defineReplay(command: Command): void {
  command
    .argument('<file>', 'a record saved from the table')
    .option('--verify', 'check the key, the seed, the opening deal and every move; exit 1 if one fails')
    .addOption(
      new Option('--commitment <hash>', 'the hash that the table showed before the deal; implies --verify')
        .argParser(hash)
        .implies({ verify: true }),
    )
    .addOption(jsonOption())
    .addHelpText('after', examples('replay game.json', 'replay game.json --verify'))
    .action(replay);
}
