import type { ReactNode } from 'react';
import type { OfficialRole } from '../../../../protocol/clubs.ts';
import { messages, t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Grid, Stack } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { CLUB_ROLE_NAMES } from '../parts/club-list.tsx';
import { Ticket } from '../parts/ticket.tsx';
import { useClub, WHILE_A_LINK_SHOWS } from './club-context.tsx';
import { OFFICE_WORDS } from './invitation.tsx';

const APPOINT = messages({ organiser: 'Appoint an organiser', judge: 'Appoint a judge' });
const LINK_LABELS = messages({
  organiser: 'The first to accept this link becomes an organiser',
  judge: 'Whoever opens this link becomes a judge',
});

function Appoint({ office, linkKey }: { office: OfficialRole; linkKey: string }): ReactNode {
  const { club } = useClub();
  const title = t(APPOINT[office]);
  return (
    <Stack gap={1}>
      <Dialog title={title} trigger={<Button>{title}</Button>}>
        <Ticket label={t(LINK_LABELS[office])} path={`/c/${club.code}?key=${linkKey}`} />
      </Dialog>
      <Hint>{t(OFFICE_WORDS[office])}</Hint>
    </Stack>
  );
}

export function Officials(): ReactNode {
  const { params, send } = useClub();
  const query = useApiQuery('clubOfficials', { params, ...WHILE_A_LINK_SHOWS });
  if (!query.data) return <Awaited query={query} />;
  const { officials, keys } = query.data;
  return (
    <Grid>
      <Panel
        title={t('Organisers and judges')}
        hint={t('Any of them may play, but nobody both plays and reads decklists.')}
      >
        <List>
          {officials.map(({ id, name, role, isYou }) => (
            <li key={id}>
              <ItemText detail={t(CLUB_ROLE_NAMES[role])}>{name}</ItemText>
              {isYou && (
                <Confirm label={t('Step down')} onConfirm={() => send({ type: 'stepDown' })}>
                  {t('You lose your rights in the club and in all its events, even those that you made.')}
                </Confirm>
              )}
              {!isYou && keys && (
                <Confirm
                  label={t('Remove')}
                  trigger={<Button aria-label={t('Remove {name}', { name })}>{t('Remove')}</Button>}
                  onConfirm={() => send({ type: 'removeOfficial', official: id })}
                >
                  {t('{name} loses their rights in the club and in all its events, and the club’s links change.', {
                    name,
                  })}
                </Confirm>
              )}
            </li>
          ))}
        </List>
      </Panel>
      {keys && (
        <Panel title={t('Share the work')}>
          <Appoint office="organiser" linkKey={keys.organiser} />
          <Appoint office="judge" linkKey={keys.judge} />
          <Confirm label={t('Replace the links')} onConfirm={() => send({ type: 'renewLinks' })}>
            {t(
              'Links to become an organiser or a judge, or to take up a record, stop working. Nobody loses any right.',
            )}
          </Confirm>
        </Panel>
      )}
    </Grid>
  );
}
