// Where a judge's link, or the link to an entry, leads.

import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { sayName } from '../../../../text/placeholder-names.ts';
import { hasEnded } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Narrow } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { NeedsName } from '../../../ui/sign-in/needs-name.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { Publicity } from '../parts/publicity.tsx';

function NoUse({ children }: { children: string }): ReactNode {
  return (
    <Panel title={t('This link cannot be used')}>
      <p>{children}</p>
      <LinkButton variant="primary" large replace to={`/e/${useEvent().view.code}`}>
        {t('Go to the event')}
      </LinkButton>
    </Panel>
  );
}

interface OfferProps {
  title: string;
  action: string;
  onAccept(): unknown;
  children: ReactNode;
}

function Offer({ title, action, onAccept, children }: OfferProps): ReactNode {
  const { view, busy } = useEvent();
  return (
    <NeedsName>
      <Panel title={title}>
        {children}
        <Button variant="primary" large disabled={busy} onClick={onAccept}>
          {action}
        </Button>
        <LinkButton variant="quiet" replace to={`/e/${view.code}`}>
          {t('Only look at the event')}
        </LinkButton>
      </Panel>
    </NeedsName>
  );
}

function Invited({ kind, secret: key }: { kind: 'judge' | 'entry'; secret: string }): ReactNode {
  const { view, send } = useEvent();
  const { code, role, you } = view;
  // Asked first, so that nobody gives a name for a link that is spent.
  const query = useApiQuery('eventLink', { params: { code, kind, key }, gcTime: 0 });
  const accept = async (): Promise<void> => {
    await send({ type: kind === 'judge' ? 'becomeJudge' : 'join', key });
    await query.refetch();
  };
  if (!query.data) return <Awaited query={query} />;
  const { isValid, entry } = query.data;
  if (kind === 'judge' ? role : you && !isValid) return <Navigate to={`/e/${code}`} replace />;
  if (hasEnded(view.stage)) return <NoUse>{t('This event is over.')}</NoUse>;
  if (!isValid) {
    return (
      <NoUse>
        {kind === 'judge'
          ? t(
              'This judges’ link has expired: it changes whenever a judge is removed. Ask the organiser for the new one.',
            )
          : t(
              'An entry link works once, and this one has been used or replaced. If your entry is on a phone that you no longer have, ask the desk for a new link.',
            )}
      </NoUse>
    );
  }
  if (!entry) {
    return (
      <Offer title={t('Judge this event')} action={t('Become a judge')} onAccept={accept}>
        <p>
          {t(
            'A judge can enter and correct results, pair rounds, give penalties and, unless they play, read decklists.',
          )}
        </p>
      </Offer>
    );
  }
  const name = sayName(entry.name);
  if (you && you.id !== entry.id)
    return <NoUse>{t('It is for {name}, and you are already entered as {own}.', { name, own: you.name })}</NoUse>;
  return (
    <Offer title={t('Your entry')} action={t('Take up my entry')} onAccept={accept}>
      <p>
        {richText(
          entry.hasPhone
            ? 'This moves the entry of <b>{name}</b> here, with its results and any game in play. The other phone loses it.'
            : 'The desk has entered you as <b>{name}</b>. Take the entry up to see your table and report results on this phone.',
          { name },
        )}
      </p>
      {!entry.hasPhone && <Publicity />}
    </Offer>
  );
}

export function Invitation(): ReactNode {
  const [search] = useSearchParams();
  const kind = search.has('judge') ? 'judge' : 'entry';
  return (
    <Narrow>
      <Invited kind={kind} secret={search.get(kind) ?? ''} />
    </Narrow>
  );
}
