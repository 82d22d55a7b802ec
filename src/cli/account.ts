import type { Command } from 'commander';
import type { Found } from '../server/operations/accounts.ts';
import { jsonOption } from './options.ts';
import { examples, InputError, print } from './output.ts';
import { type DataOptions, dataOption, withDatabase } from './storage.ts';

const ACTIONS = {
  'reset-password': 'give an account a new random password and recovery code, and sign it out everywhere',
  ban: 'stop an account from signing in and playing, and take it off the leaderboards',
  unban: 'lift a ban',
};
type Action = keyof typeof ACTIONS;
type Options = DataOptions & { json?: boolean };

function describe({ id, name, username, created_at }: Found): string {
  return `${name} (${username ? `username ${username}` : 'a guest'}, joined ${created_at.slice(0, 16).replace('T', ' ')} UTC, id ${id})`;
}

function onlyOne(found: Found[], who: string): Found {
  const [account, another] = found;
  if (!account) throw new InputError(`No account has the username, name or id "${who}".`);
  if (!another) return account;
  throw new InputError(
    [`Several accounts answer to "${who}". Give the id of one:`, ...found.map(describe)].join('\n  '),
  );
}

async function act(action: Action, who: string, options: Options): Promise<void> {
  const { findAccounts, resetPassword, setBanned } = await import('../server/operations/accounts.ts');
  const { migrate, refuseNewer, schemaVersion } = await import('../server/migrations/migrations.ts');
  await withDatabase(options, false, async (db) => {
    refuseNewer('database', await schemaVersion(db));
    const account = onlyOne(await findAccounts(db, who.trim()), who);
    const { id, name, username } = account;
    // The server may not have run since the upgrade.
    await migrate(db);
    if (action !== 'reset-password') {
      const banned = action === 'ban';
      await setBanned(db, id, banned);
      return print(options.json, { id, name, username, banned }, [
        `${banned ? 'Banned' : 'Unbanned'} ${describe(account)}.`,
      ]);
    }
    if (!username) throw new InputError(`${describe(account)} has no password to reset.`);
    const { password, recoveryCode } = await resetPassword(db, id, username);
    print(options.json, { id, name, username, password, recoveryCode }, [
      `The new password of ${describe(account)} is:`,
      `  ${password}`,
      'Their new recovery code is:',
      `  ${recoveryCode}`,
      'Changing the password on their account page replaces both.',
    ]);
  });
}

export function defineAccount(account: Command): void {
  account.addHelpText('after', examples('account reset-password hinata'));
  for (const action of Object.keys(ACTIONS) as Action[]) {
    account
      .command(action)
      .description(ACTIONS[action])
      .argument('<who>', "the account's username, name or id")
      .addOption(dataOption())
      .addOption(jsonOption())
      .addHelpText('after', examples(`account ${action} hinata`))
      .action((who: string, options: Options) => act(action, who, options));
  }
}
