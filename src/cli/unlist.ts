import type { Command } from 'commander';
import { codeSchema } from '../protocol/online.ts';
import { jsonOption } from './options.ts';
import { examples, InputError, print } from './output.ts';
import { type DataOptions, dataOption, withDatabase } from './storage.ts';

const KINDS = {
  event: {
    description: 'take an event off the public list; its link still works',
    load: async () => (await import('../server/operations/listings.ts')).barEvent,
  },
  club: {
    description: 'take a club off the public list; its link still works',
    load: async () => (await import('../server/clubs/clubs.ts')).barClub,
  },
};
type Kind = keyof typeof KINDS;
type Options = DataOptions & { json?: boolean; undo?: boolean };

async function unlist(kind: Kind, typed: string, options: Options): Promise<void> {
  const bar = await KINDS[kind].load();
  const { migrate } = await import('../server/migrations/migrations.ts');
  const code = codeSchema.safeParse(/\/[ec]\/([^/?#]+)/.exec(typed)?.[1] ?? typed).data;
  await withDatabase(options, false, async (db) => {
    // The server may not have run since the upgrade.
    await migrate(db);
    const barred = !options.undo;
    const name = code === undefined ? undefined : await bar(db, code, barred);
    if (name === undefined) throw new InputError(`No ${kind} has the code or link "${typed}".`);
    print(options.json, { code, name, barred }, [
      barred
        ? `The ${kind} "${name}" is unlisted, and its organisers cannot list it again.`
        : `The ${kind} "${name}" can be listed again by its organisers.`,
    ]);
  });
}

export function defineUnlist(command: Command): void {
  command.addHelpText('after', examples('unlist event ABCD-EFGH'));
  for (const kind of Object.keys(KINDS) as Kind[]) {
    command
      .command(kind)
      .description(KINDS[kind].description)
      .argument('<code>', `the ${kind}'s code, or its link`)
      .option('--undo', 'let its organisers list it again')
      .addOption(dataOption())
      .addOption(jsonOption())
      .addHelpText('after', examples(`unlist ${kind} ABCD-EFGH`))
      .action((typed: string, options: Options) => unlist(kind, typed, options));
  }
}
