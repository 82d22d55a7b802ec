import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '../../../../words/messages.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Grid, Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { spokenCode } from '../../../ui/sharing/typed-code.ts';
import { Ticket } from '../parts/ticket.tsx';
import { ClubSeasons } from '../seasons/club-seasons.tsx';
import { useClub } from './club-context.tsx';
import styles from './clubs.module.css';
import { EventsOfClub } from './event-lists.tsx';
import { MoveEvent } from './move-event.tsx';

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
          <EventsOfClub which="open" none={club.role ? t('None is open yet.') : t('None is listed.')} />
        </Panel>
      </Stack>
      <Stack>
        <About />
        <Panel title={t('Past events')}>
          <EventsOfClub which="ended" none={club.role ? t('None has been played yet.') : t('None is listed.')} />
          {club.role === 'organiser' && <MoveEvent />}
        </Panel>
      </Stack>
    </Grid>
  );
}
