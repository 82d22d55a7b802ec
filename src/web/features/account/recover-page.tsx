import { type ReactNode, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { WithRecoveryCode } from '../../../protocol/accounts.ts';
import { t } from '../../../words/messages.ts';
import { useAccount } from '../../platform/api/use-account.ts';
import { write } from '../../platform/api/writes.ts';
import { Note } from '../../ui/kit/note.tsx';
import { Panel } from '../../ui/kit/panel.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import { TextField } from '../../ui/kit/text-field.tsx';
import { OnlineFrame } from '../../ui/page/online-frame.tsx';
import { AccountForm, NewPasswordField, UsernameField } from '../../ui/sign-in/fields.tsx';
import { RecoveryCode } from './recovery-code.tsx';

function RecoverForm({ onCode }: { onCode(answer: WithRecoveryCode): void }): ReactNode {
  const { account } = useAccount();
  return (
    <Panel alone>
      <Hint>{t('Use the recovery code that came with your password. This signs you out on every other device.')}</Hint>
      {account && !account.username && (
        <Note tone="warning">
          {t('The games and ratings of the guest {name} do not come along.', { name: account.name })}
        </Note>
      )}
      <AccountForm
        action={t('Set the new password')}
        variant="primary"
        send={(body) => write('recoverAccount', { body }).then(onCode)}
      >
        <UsernameField />
        <TextField
          label={t('Recovery code')}
          name="code"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          required
        />
        <NewPasswordField />
      </AccountForm>
      <Hint>{t('No code? Whoever runs this server can reset your password.')}</Hint>
    </Panel>
  );
}

export function RecoverPage(): ReactNode {
  const [issued, setIssued] = useState<WithRecoveryCode>();
  const navigate = useNavigate();
  const from: string = useLocation().state?.from ?? '/account';
  return (
    <OnlineFrame title={t('Forgotten password')}>
      {issued ? (
        <RecoveryCode
          issued={{ ...issued, news: t('Your password is changed.') }}
          onKept={() => navigate(from, { replace: true })}
        />
      ) : (
        <RecoverForm onCode={setIssued} />
      )}
    </OnlineFrame>
  );
}
