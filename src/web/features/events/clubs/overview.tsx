import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Grid, Stack } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { spokenCode } from '../../../ui/sharing/typed-code.ts';
import { Ticket } from '../parts/ticket.tsx';
import { STAGE_NAMES } from '../parts/wording.ts';
import { ClubSeasons } from '../seasons/club-seasons.tsx';
import { useClub } from './club-context.tsx';
import styles from './clubs.module.css';
import { ClubEvents } from './event-lists.tsx';

function MovableEvents(): ReactNode {
  const { send } = useClub();
  const query = useApiQuery('ownEvents', { params: {} });
  const events = query.data?.events.filter(({ role, club }) => role === 'organiser' && !club);
  if (!events) return <Awaited query={query} />;
  if (events.length === 0) return <Hint>{t('You organise no event that is outside a club.')}</Hint>;
  return (
    <List>
      {events.map(({ code, name, stage }) => (
        <li key={code}>
          <ItemText detail={t(STAGE_NAMES[stage])}>{name}</ItemText>
          <Confirm label={t('Move in')} onConfirm={() => send({ type: 'moveEvent', event: code })}>
            {t(
              '{name} will belong to the club for good. The club’s organisers and judges will run it, its players get records on the roster, and its judges’ link changes.',
              { name },
            )}
          </Confirm>
        </li>
      ))}
    </List>
  );
}

/** A guest's account lives in one browser, and the club would be lost with it. */
function PasswordAdvice(): ReactNode {
  const { account } = useAccount();
  if (!account || account.username) return null;
  return (
    <Note tone="warning">
      {richText(
        'Your account is only in this browser. <link>Add a password</link>, so that you cannot lose the club.',
        {
          link: (words) => <Link to="/account">{words}</Link>,
        },
      )}
    </Note>
  );
}

function About(): ReactNode {
  const { code, description, listed, role } = useClub().club;
  return (
    <Panel title={t('About the club')}>
      {description && <p className={styles.description}>{description}</p>}
      {role && (
        <Hint>
          {listed
            ? t('It is listed, so anyone can find this page. Only its officials see the roster.')
            : t(
                'It is unlisted, so only people with its link or code find this page. Only its officials see the roster.',
              )}
        </Hint>
      )}
      {role === 'organiser' && <PasswordAdvice />}
      <Dialog title={t('Share this page')} trigger={<Button>{t('Share this page')}</Button>}>
        <Stack>
          <Ticket label={t('Link to this club')} path={`/c/${code}`} />
          <p>
            {richText('Or type {code} under Events, then Clubs.', { code: <b translate="no">{spokenCode(code)}</b> })}
          </p>
        </Stack>
      </Dialog>
    </Panel>
  );
}

export function Overview(): ReactNode {
  const { club } = useClub();
  return (
    <Grid>
      <Stack>
        <ClubSeasons club={club} />
        <Panel title={t('Coming events')}>
          <ClubEvents when="coming" none={club.role ? t('None is planned yet.') : t('None is listed.')} />
        </Panel>
      </Stack>
      <Stack>
        <About />
        <Panel title={t('Past events')}>
          <ClubEvents when="past" none={club.role ? t('None has been played yet.') : t('None is listed.')} />
          {club.role === 'organiser' && (
            <Dialog title={t('Move an event in')} trigger={<Button>{t('Move an event in')}</Button>}>
              <MovableEvents />
            </Dialog>
          )}
        </Panel>
      </Stack>
    </Grid>
  );
}
