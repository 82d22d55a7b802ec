import { type Command, InvalidArgumentError, Option } from 'commander';
import { present } from '../core/assert.ts';
import { secretSchema } from '../core/deal.ts';
import { counted } from '../core/phrase.ts';
import { type GameRecord, resultOf, standingMoves } from '../core/record.ts';
import { RECORD_LIMITS, RecordError, readRecord } from '../core/record-file.ts';
import { overallStatus, VERDICTS, verifyRecord } from '../core/verify.ts';
import { findGame } from '../games/registry.ts';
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

function heading(record: GameRecord): string[] {
  const result = resultOf(record);
  const seats = record.seats.map(({ name, bot }, seat) => {
    const score = result ? `: ${result.scores[seat]}${result.winners.includes(seat) ? ', won' : ''}` : '';
    return `  ${name}${bot ? ' (bot)' : ''}${score}`;
  });
  const ending = result ? `decided by ${result.by}` : 'not finished';
  return [`A game of ${record.game}, ${counted(standingMoves(record).length, 'move')}, ${ending}`, ...seats, ''];
}

async function replay(path: string, { verify, commitment, json }: Options): Promise<void> {
  const record = await readRecordFile(path);
  const { game, seats, deal } = record;
  const summary = { game, seats, result: resultOf(record) ?? null };
  if (!verify) {
    const log = await logOf(record);
    return print(json, { ...summary, log }, [...heading(record), ...log]);
  }
  const checks = verifyRecord(present(await findGame(game), 'game'), record, { commitment });
  const status = overallStatus(checks);
  print(json, { ...summary, commitment: deal?.commitment ?? null, status, checks }, [
    ...heading(record),
    ...(deal ? [`The record's hash: ${deal.commitment}`] : []),
    ...checks.map((check) => `  ${check.status.padEnd(9)}  ${check.message}`),
    VERDICTS[status],
  ]);
  if (status === 'failed') process.exitCode = EXIT.negativeVerdict;
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description("print a game's log from its record, or check that its deal was fair")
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
