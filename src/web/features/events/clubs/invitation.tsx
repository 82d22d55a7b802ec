import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { ClubInvitation } from '../../../../protocol/clubs.ts';
import { messages, t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { NeedsName } from '../../../ui/sign-in/needs-name.tsx';
import { useClub } from './club-context.tsx';

export const OFFICE_WORDS = messages({
  organiser: 'An organiser can do everything in the club and in each of its events, past and to come.',
  judge: 'A standing judge keeps the roster, and is a judge of each of the club’s events, past and to come.',
});

const ACTIONS = messages({ organiser: 'Become an organiser', judge: 'Become a judge', regular: 'Take up my record' });

function Offer({ offer, linkKey }: { offer: ClubInvitation; linkKey: string }): ReactNode {
  const { club, send, busy } = useClub();
  const [, setSearch] = useSearchParams();
  const isRecord = offer.role === 'regular';
  const accept = async (): Promise<void> => {
    if (await send({ type: 'accept', key: linkKey })) setSearch(isRecord ? { tab: 'you' } : {}, { replace: true });
  };
  return (
    <Panel title={isRecord ? t('Are you {name}?', { name: offer.name }) : t('Help run this club')} alone>
      <p>
        {isRecord
          ? t('Take your record up to see your past nights. When the desk enters you, the event will be on this phone.')
          : t(OFFICE_WORDS[offer.role])}
      </p>
      {isRecord && club.you && club.you.name !== offer.name && (
        <Note tone="warning">
          {t('You have a record here already, as {name}. The two will become one.', { name: club.you.name })}
        </Note>
      )}
      <p>
        {t('You also become a club-mate. Club-mates see when each other are online, and can challenge each other.')}
      </p>
      <Button variant="primary" large disabled={busy} onClick={accept}>
        {t(ACTIONS[offer.role])}
      </Button>
    </Panel>
  );
}

/** Where a link to an office or to a record leads. */
export function Invitation({ linkKey }: { linkKey: string }): ReactNode {
  const { params } = useClub();
  const query = useApiQuery('clubInvitation', { params: { ...params, key: linkKey }, gcTime: 0 });
  if (query.data) {
    return (
      <NeedsName>
        <Offer offer={query.data} linkKey={linkKey} />
      </NeedsName>
    );
  }
  return (
    <>
      <Awaited query={query} />
      {query.error && (
        <LinkButton to={`/c/${params.code}`} replace>
          {t('Go to the club’s page')}
        </LinkButton>
      )}
    </>
  );
}
