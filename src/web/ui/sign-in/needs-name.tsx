import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'react-router';
import { useAccount } from '../../platform/api/use-account.ts';
import { write } from '../../platform/api/writes.ts';
import { Button } from '../kit/button.tsx';
import { Links } from '../kit/layout.tsx';
import { Note } from '../kit/note.tsx';
import { Panel } from '../kit/panel.tsx';
import { Hint } from '../kit/text.tsx';
import { AccountForm, NameField, PasswordField, UsernameField } from './fields.tsx';

export function SignInForm(): ReactNode {
  const { pathname, search } = useLocation();
  return (
    <>
      <AccountForm action="Sign in" variant="primary" send={(body) => write('signIn', { body })}>
        <UsernameField />
        <PasswordField />
      </AccountForm>
      <Links justify="center">
        <Link to="/account/recover" state={{ from: pathname + search }}>
          Forgotten your password?
        </Link>
      </Links>
    </>
  );
}

function Welcome(): ReactNode {
  const [signingIn, setSigningIn] = useState(false);
  return (
    <Panel title={signingIn ? 'Welcome back' : 'What shall we call you?'} alone>
      {!signingIn && <Hint>A name is all you need. You can add a password later and keep everything.</Hint>}
      {signingIn ? (
        <SignInForm />
      ) : (
        <AccountForm action="Continue" variant="primary" send={(body) => write('becomeGuest', { body })}>
          <NameField />
        </AccountForm>
      )}
      <Button variant="quiet" onClick={() => setSigningIn(!signingIn)}>
        {signingIn ? 'Play as a guest instead' : 'I have a password'}
      </Button>
    </Panel>
  );
}

/** Asks a visitor for a name, or to sign in, and then shows its children. It brings no page frame of its own. */
export function NeedsName({ children }: { children: ReactNode }): ReactNode {
  const { account, failure, retry } = useAccount();
  if (account) return children;
  if (account === null) return <Welcome />;
  if (!failure) return null;
  return (
    <Panel alone>
      <Note tone="bad">{failure}</Note>
      <Button onClick={retry}>Try again</Button>
    </Panel>
  );
}
