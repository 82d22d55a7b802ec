import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'react-router';
import { useAccount } from '../../platform/api/use-account.ts';
import { write } from '../../platform/api/writes.ts';
import { Button } from '../kit/button.tsx';
import { Note } from '../kit/note.tsx';
import styles from '../page/sections.module.css';
import { NameField, PasswordField, UsernameField } from './fields.tsx';
import { Form } from './form.tsx';

export function SignInForm(): ReactNode {
  const { pathname, search } = useLocation();
  return (
    <>
      <Form action="Sign in" variant="primary" send={(body) => write('signIn', { body })}>
        <UsernameField />
        <PasswordField />
      </Form>
      <Link className={styles.aside} to="/account/recover" state={{ from: pathname + search }}>
        Forgotten your password?
      </Link>
    </>
  );
}

function Welcome(): ReactNode {
  const [signingIn, setSigningIn] = useState(false);
  return (
    <section className={styles.welcome}>
      <h2>{signingIn ? 'Welcome back' : 'What shall we call you?'}</h2>
      {!signingIn && (
        <p className={styles.hint}>A name is all you need. You can add a password later and keep everything.</p>
      )}
      {signingIn ? (
        <SignInForm />
      ) : (
        <Form action="Continue" variant="primary" send={(body) => write('becomeGuest', { body })}>
          <NameField />
        </Form>
      )}
      <Button variant="quiet" onClick={() => setSigningIn(!signingIn)}>
        {signingIn ? 'Play as a guest instead' : 'I have a password'}
      </Button>
    </section>
  );
}

/** Asks a visitor for a name, or to sign in, and then shows its children. It brings no page frame of its own. */
export function NeedsName({ children }: { children: ReactNode }): ReactNode {
  const { account, failure, retry } = useAccount();
  if (account) return children;
  if (account === null) return <Welcome />;
  if (!failure) return null;
  return (
    <div className={styles.welcome}>
      <Note tone="bad">{failure}</Note>
      <Button onClick={retry}>Try again</Button>
    </div>
  );
}
