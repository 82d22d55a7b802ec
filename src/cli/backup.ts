import type { Command } from 'commander';
import { counted } from '../text/counted.ts';
import { jsonOption } from './options.ts';
import { examples, print } from './output.ts';
import { type DataOptions, dataOption, placeOf, storageOf, withDatabase } from './storage.ts';

type Options = DataOptions & { json?: boolean };

async function copy(direction: 'backUp' | 'restore', file: string, options: Options): Promise<void> {
  const backup = await import('../server/operations/backup.ts');
  const tables = await withDatabase(options, direction === 'restore', (db) => backup[direction](db, file));
  const rows = backup.rowsIn(tables);
  const what = `${counted(tables.players ?? 0, 'account')} and ${counted(tables.games ?? 0, 'game')} (${counted(rows, 'row')})`;
  const place = placeOf(storageOf(options));
  const lines =
    direction === 'restore'
      ? [`Restored ${what} to ${place}.`]
      : [`Saved ${what} from ${place} to ${file}.`, 'Keep it private: it can sign in as anyone, and shows every hand.'];
  print(options.json, { file, rows, tables }, lines);
}

export function defineBackup(command: Command): void {
  command
    .argument('<file>', 'the new file')
    .addOption(dataOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('backup monday.jsonl.gz'))
    .action((file: string, options: Options) => copy('backUp', file, options));
}

export function defineRestore(command: Command): void {
  command
    .argument('<file>', 'a file from shinobi backup, of either kind of database')
    .addOption(dataOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('restore monday.jsonl.gz --data restored'))
    .action((file: string, options: Options) => copy('restore', file, options));
}
