import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { SessionEnd } from '../../../../protocol/accounts.ts';
import { type Label, msg, t } from '../../../../words/messages.ts';
import { becomeVisitor, useAccount } from '../../../platform/api/use-account.ts';
import { LinkButton } from '../../../ui/kit/button.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { SignInForm } from '../../../ui/sign-in/needs-name.tsx';

/** Another tab may have changed the password, which gives this browser a new session a moment later. */
const ASK_AGAIN_MS = 3000;

const ENDS: Record<SessionEnd, { title: Label; text: Label; maySignIn?: true }> = {
  signedOut: {
    title: msg('You are signed out'),
    text: msg('This browser is no longer signed in. Sign in to return to the table.'),
    maySignIn: true,
  },
  newPassword: {
    title: msg('Your password was changed'),
    text: msg('That signed this browser out. Sign in with the new password to return to the table.'),
    maySignIn: true,
  },
  banned: { title: msg('This account is banned'), text: msg('Whoever runs this server has stopped it from playing.') },
  deleted: { title: msg('This account was deleted'), text: msg('It no longer has a seat at any table.') },
};

/** Takes a table's place once its session is over, until this browser is signed in again. */
export function SessionEnded({ why, onSignedIn }: { why: SessionEnd; onSignedIn(): void }): ReactNode {
  const { account, retry } = useAccount();
  const askAgain = useEffectEvent(retry);
  useEffect(() => {
    void becomeVisitor();
    const timer = setInterval(() => document.hidden || askAgain(), ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  // Until the old account is seen to be gone, it would pass for a new sign-in.
  const [wasVisitor, setWasVisitor] = useState(false);
  if (account === null && !wasVisitor) setWasVisitor(true);
  const isBack = wasVisitor && Boolean(account);
  useEffect(() => {
    if (isBack) onSignedIn();
  }, [isBack, onSignedIn]);
  const { title, text, maySignIn } = ENDS[why];
  return (
    <Page title={t(title)}>
      <Panel alone>
        <h1>{t(title)}</h1>
        <Hint role="alert">{t(text)}</Hint>
        {maySignIn && <SignInForm />}
        <LinkButton variant="quiet" to="/">
          {t('Front page')}
        </LinkButton>
      </Panel>
    </Page>
  );
}
