import type { ReactNode } from 'react';
import type { People } from '../../../protocol/people.ts';
import { t } from '../../../words/messages.ts';
import { useApiMutation } from '../../platform/api/writes.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Confirm } from '../../ui/kit/confirm.tsx';
import { Row, Stack } from '../../ui/kit/layout.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Panel } from '../../ui/kit/panel.tsx';
import { Switch } from '../../ui/kit/switch.tsx';
import { QrCode, ReachWarning } from '../../ui/sharing/qr-code.tsx';
import { CopyField, useShareLink } from '../../ui/sharing/share-link.tsx';
import styles from './people.module.css';

const LINK_PANEL = 'friend-link';

/** On a phone the panel lies under all the lists. */
export function ToLinkPanel(): ReactNode {
  return (
    <Button asChild className={styles.whenStacked}>
      <a href={`#${LINK_PANEL}`}>{t('Add a friend')}</a>
    </Button>
  );
}

function SharedLink({ link, onChange }: { link: string; onChange(link: 'replace' | 'remove'): unknown }): ReactNode {
  const address = useShareLink(`/friends/${link}`);
  if (!address) return null;
  const follows = t('The link and the QR code that you have shared stop working. Your friends stay.');
  return (
    <>
      <CopyField key={link} label={t('Your friend link')} value={address.href} />
      <Row gap={3}>
        <QrCode address={address} />
        <Stack gap={2}>
          <Confirm label={t('Replace it')} title={t('Replace your friend link?')} onConfirm={() => onChange('replace')}>
            {follows}
          </Confirm>
          <Confirm
            label={t('Turn it off')}
            title={t('Turn off your friend link?')}
            onConfirm={() => onChange('remove')}
          >
            {follows}
          </Confirm>
        </Stack>
      </Row>
      <ReachWarning address={address} />
    </>
  );
}

export function LinkPanel({ link }: Pick<People, 'link'>): ReactNode {
  const changing = useApiMutation('changePrivacy');
  return (
    <Panel
      id={LINK_PANEL}
      title={t('Add a friend by link')}
      hint={t('Whoever opens your link or scans its code sees your name, and can send a request for you to accept.')}
      side={0}
    >
      {link ? (
        <SharedLink link={link} onChange={(change) => changing.run({ link: change })} />
      ) : (
        <Button variant="primary" onClick={() => changing.run({ link: 'make' })}>
          {t('Make my friend link')}
        </Button>
      )}
      {changing.failure && <Note tone="bad">{changing.failure}</Note>}
    </Panel>
  );
}

export function PresencePanel({ hidesPresence }: Pick<People, 'hidesPresence'>): ReactNode {
  const changing = useApiMutation('changePrivacy');
  return (
    <Panel title={t('Who sees you')}>
      <Switch
        label={t('Show when I am online')}
        hint={t('Only friends and club-mates see it, and whether you are in a game. Nobody can search for you.')}
        checked={!hidesPresence}
        onChange={(isShown) => changing.run({ hidesPresence: !isShown })}
      />
      {changing.failure && <Note tone="bad">{changing.failure}</Note>}
    </Panel>
  );
}
