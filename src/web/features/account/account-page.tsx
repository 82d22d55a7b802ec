import { type ReactNode, useState } from 'react';
import type { Account } from '../../../protocol/accounts.ts';
import { listed } from '../../../words/lists.ts';
import { t } from '../../../words/messages.ts';
import { queries } from '../../platform/api/api.ts';
import { apiQuery, useApiQuery } from '../../platform/api/reads.ts';
import { useAccount } from '../../platform/api/use-account.ts';
import { write } from '../../platform/api/writes.ts';
import { saveFile } from '../../platform/device/save-file.ts';
import { richText } from '../../platform/language/rich-text.tsx';
import type { AccountData } from '../../play/client/game-client.ts';
import { allClients } from '../../play/client/registry.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { Grid, Stack } from '../../ui/kit/layout.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Panel } from '../../ui/kit/panel.tsx';
import { OnlineFrame } from '../../ui/page/online-frame.tsx';
import {
  type AccountFields,
  AccountForm,
  NameField,
  NewPasswordField,
  PasswordField,
  UsernameField,
} from '../../ui/sign-in/fields.tsx';
import { NeedsName, SignInForm } from '../../ui/sign-in/needs-name.tsx';
import { type IssuedCode, RecoveryCode } from './recovery-code.tsx';

interface IssuesCode {
  onCode(issued: IssuedCode): void;
}

/** Loaded before the account changes, so that a failure to load leaves nothing half done. */
function loadGamesData(): Promise<AccountData[]> {
  return Promise.all(allClients().flatMap((client) => client.loadAccountData?.() ?? []));
}

/** The decks in this browser become the account's, so that they are out of view once it signs out. */
async function addPassword(fields: AccountFields, onCode: IssuesCode['onCode']): Promise<void> {
  const gamesData = await loadGamesData();
  const answer = await write('addPassword', { body: fields });
  onCode(answer);
  for (const data of gamesData) await data.adopt(answer.account);
}

function AddPassword({ onCode }: IssuesCode): ReactNode {
  return (
    <Panel
      title={t('Keep this account')}
      hint={t(
        'As a guest you exist only in this browser. With a password you can sign in anywhere, and keep your games, ratings and decks.',
      )}
    >
      <AccountForm action={t('Add a password')} variant="primary" send={(fields) => addPassword(fields, onCode)}>
        <UsernameField />
        <NewPasswordField />
      </AccountForm>
    </Panel>
  );
}

function ChangePassword({ username, onCode }: IssuesCode & { username: string }): ReactNode {
  return (
    <Panel
      title={t('Password')}
      hint={t('Changing it signs you out on every other device, and gives you a new recovery code.')}
    >
      <AccountForm
        action={t('Change password')}
        send={(fields) =>
          write('changePassword', { body: fields }).then((answer) =>
            onCode({ ...answer, news: t('Your password is changed.') }),
          )
        }
      >
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={username} />
        <PasswordField label={t('Current password')} name="current" />
        <NewPasswordField />
      </AccountForm>
    </Panel>
  );
}

function NewCode({ account, onCode }: IssuesCode & { account: Account }): ReactNode {
  const lacks = account.lacksRecoveryCode;
  return (
    <Panel title={t('Recovery code')} hint={t('It lets you choose a new password if you forget yours.')}>
      {lacks && <Note tone="warning">{t('This account has no recovery code yet.')}</Note>}
      <Dialog
        title={t('A new recovery code')}
        trigger={
          <Button variant={lacks ? 'primary' : 'plain'}>{lacks ? t('Get a code') : t('Replace my code')}</Button>
        }
      >
        <AccountForm
          action={t('Show the new code')}
          variant="primary"
          send={(fields) => write('renewRecoveryCode', { body: fields }).then(onCode)}
        >
          {!lacks && <p>{t('The code that you have now will stop working.')}</p>}
          <PasswordField />
        </AccountForm>
      </Dialog>
    </Panel>
  );
}

function SwitchAccount({ name }: { name: string }): ReactNode {
  return (
    <Dialog title={t('Sign in')} trigger={<Button>{t('I already have a password')}</Button>}>
      <Stack>
        <Note tone="warning">
          {t(
            'The games and ratings of the guest {name} do not come along. Add a password to this guest first if you want to return to them.',
            { name },
          )}
        </Note>
        <SignInForm />
      </Stack>
    </Dialog>
  );
}

async function saveData(): Promise<void> {
  const data = await queries.fetchQuery(apiQuery('exportAccount', { gcTime: 0 }));
  saveFile('shinobi-table-account.json', JSON.stringify(data, null, 2));
}

async function deleteAccount(id: string, fields: AccountFields): Promise<void> {
  const gamesData = await loadGamesData();
  await write('deleteAccount', { body: fields });
  for (const data of gamesData) await data.forget(id);
}

function OrganisedClubs(): ReactNode {
  const clubs = useApiQuery('ownClubs').data?.filter(({ role }) => role === 'organiser');
  if (!clubs?.length) return null;
  return (
    <Note tone="warning">
      {t(
        'You organise {clubs}. A club passes to its other organisers, or else to a standing judge. With neither, it is deleted with its roster and seasons.',
        { clubs: listed(clubs.map(({ name }) => name)) },
      )}
    </Note>
  );
}

function OrganisedEvents(): ReactNode {
  const running = useApiQuery('ownEvents', { params: {} }).data?.events.filter(
    ({ role, club }) => role === 'organiser' && !club,
  );
  if (!running?.length) return null;
  return (
    <Note tone="warning">
      {t('You organise {events}. An event passes to one of its judges. With no judge, it ends at once.', {
        events: listed(running.map(({ name }) => name)),
      })}
    </Note>
  );
}

interface OwnAccountProps {
  account: Account;
  onDeleted(): void;
}

function OwnData({ account: { id, username }, onDeleted }: OwnAccountProps): ReactNode {
  return (
    <Panel
      title={t('Your data')}
      hint={t('This server holds your account, results, ratings, tables, chat and saved decks.')}
    >
      <AccountForm action={t('Save a copy')} send={saveData} />
      <Dialog title={t('Delete your account?')} trigger={<Button variant="danger">{t('Delete account')}</Button>}>
        <AccountForm
          action={t('Delete for good')}
          variant="danger"
          send={(fields) => deleteAccount(id, fields).then(onDeleted)}
        >
          <p>
            {t(
              'Your ratings, history, chat and the decks on this server are erased, and you leave any game or event in progress. Your opponents keep the games, with the decks as played but without your name. This cannot be undone.',
            )}
          </p>
          <OrganisedEvents />
          <OrganisedClubs />
          {username && <PasswordField />}
        </AccountForm>
      </Dialog>
    </Panel>
  );
}

function Panels({ account, onDeleted, onCode }: OwnAccountProps & IssuesCode): ReactNode {
  const { name, username } = account;
  return (
    <>
      <p role="status">
        {username
          ? richText('Signed in as <b>{username}</b>.', { username })
          : richText('Playing as the guest <b>{name}</b>.', { name })}
      </p>
      <Grid min={300}>
        {username ? <ChangePassword username={username} onCode={onCode} /> : <AddPassword onCode={onCode} />}
        <Panel title={t('Name')} hint={t('Others see it at tables that you join from now on, and on the leaderboard.')}>
          <AccountForm
            action={t('Change name')}
            done={t('Your name is changed.')}
            send={(fields) => write('rename', { body: fields })}
          >
            <NameField name={name} />
          </AccountForm>
        </Panel>
        {username && <NewCode account={account} onCode={onCode} />}
        <OwnData account={account} onDeleted={onDeleted} />
      </Grid>
    </>
  );
}

export function AccountPage(): ReactNode {
  const { account } = useAccount();
  const [deletedId, setDeletedId] = useState<string>();
  if (account && deletedId && account.id !== deletedId) setDeletedId(undefined);
  const [issued, setIssued] = useState<IssuedCode>();
  if (issued && issued.account?.id !== account?.id) setIssued(undefined);
  // With no button to sign out, which would lose the code.
  if (issued)
    return (
      <OnlineFrame title={t('Your account')}>
        <RecoveryCode issued={issued} onKept={() => setIssued(undefined)} />
      </OnlineFrame>
    );
  const signOut = <AccountForm action={t('Sign out')} send={() => write('signOut')} />;
  return (
    <OnlineFrame
      title={t('Your account')}
      tool={account && (account.username ? signOut : <SwitchAccount name={account.name} />)}
    >
      {deletedId && <Note tone="good">{t('Your account is deleted.')}</Note>}
      <NeedsName>
        {account && (
          <Panels key={account.id} account={account} onCode={setIssued} onDeleted={() => setDeletedId(account.id)} />
        )}
      </NeedsName>
    </OnlineFrame>
  );
}
