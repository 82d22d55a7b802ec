import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'react-router';
import { t } from '../../../words/messages.ts';
import { useAccount } from '../../platform/api/use-account.ts';
import { write } from '../../platform/api/writes.ts';
import { TryAgain } from '../kit/awaited.tsx';
import { Button } from '../kit/button.tsx';
import { Links } from '../kit/layout.tsx';
import { Panel } from '../kit/panel.tsx';
import { Hint } from '../kit/text.tsx';
import { AccountForm, NameField, PasswordField, UsernameField } from './fields.tsx';

export function SignInForm(): ReactNode {
  const { pathname, search } = useLocation();
  return (
    <>
      <AccountForm action={t('Sign in')} variant="primary" send={(body) => write('signIn', { body })}>
        <UsernameField />
        <PasswordField />
      </AccountForm>
      <Links justify="center">
        <Link to="/account/recover" state={{ from: pathname + search }}>
          {t('Forgotten your password?')}
        </Link>
      </Links>
    </>
  );
}

function NameOrSignIn(): ReactNode {
  const [signingIn, setSigningIn] = useState(false);
  return (
    <Panel title={signingIn ? t('Welcome back') : t('What shall we call you?')} alone>
      {!signingIn && <Hint>{t('A name is all you need. You can add a password later and keep everything.')}</Hint>}
      {signingIn ? (
        <SignInForm />
      ) : (
        <AccountForm action={t('Continue')} variant="primary" send={(body) => write('becomeGuest', { body })}>
          <NameField />
        </AccountForm>
      )}
      <Button variant="quiet" onClick={() => setSigningIn(!signingIn)}>
        {signingIn ? t('Play as a guest instead') : t('I have a password')}
      </Button>
    </Panel>
  );
}

/** Asks a visitor for a name, or to sign in, and then shows its children. It brings no page frame of its own. */
export function NeedsName({ children }: { children: ReactNode }): ReactNode {
  const { account, failure, retry } = useAccount();
  if (account) return children;
  if (account === null) return <NameOrSignIn />;
  return failure && <TryAgain problem={failure} retry={retry} />;
}
