import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { LinkOwner } from '../../../protocol/people.ts';
import { t } from '../../../words/messages.ts';
import { useApiQuery } from '../../platform/api/reads.ts';
import { Awaited } from '../../ui/kit/awaited.tsx';
import { LinkButton } from '../../ui/kit/button.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { PageHeading, Panel } from '../../ui/kit/panel.tsx';
import { Page } from '../../ui/page/page.tsx';
import { friendshipSteps, TieButtons, useTieAction } from '../../ui/people/tie-buttons.tsx';
import { NeedsName } from '../../ui/sign-in/needs-name.tsx';

const REFRESH_MS = 5000;

function situation({ name, isYou, tie }: LinkOwner): string {
  if (isYou) return t('This is your own friend link. Give it to someone whom you want as a friend.');
  if (tie === 'friend') return t('You and {name} are friends.', { name });
  if (tie === 'asked') return t('Your request is sent. You are friends once {name} accepts it.', { name });
  if (tie === 'blocked') return t('You have blocked this person. Unblock them first.');
  return t('Friends can challenge each other, and see when the other is online. Add only someone whom you know.');
}

function Invitation({ link }: { link: string }): ReactNode {
  const query = useApiQuery('friendLink', {
    params: { link },
    refetchInterval: ({ state }) => (state.data?.tie === 'asked' && !state.error ? REFRESH_MS : false),
  });
  const action = useTieAction();
  const owner = query.data;
  if (!owner) return <Awaited query={query} />;
  return (
    <Panel title={owner.name} alone>
      <p role="status">{situation(owner)}</p>
      {action.failure && <Note tone="bad">{action.failure}</Note>}
      {!owner.isYou && (
        <TieButtons name={owner.name} target={{ link }} changes={friendshipSteps(owner.tie)} action={action} />
      )}
      <LinkButton variant="quiet" to="/friends">
        {t('Your friends')}
      </LinkButton>
    </Panel>
  );
}

/** Opening a friend link does nothing by itself. */
export function LinkPage(): ReactNode {
  const { link = '' } = useParams();
  return (
    <Page title={t('Add a friend')}>
      <PageHeading title={t('Add a friend')} />
      <NeedsName>
        <Invitation key={link} link={link} />
      </NeedsName>
    </Page>
  );
}
