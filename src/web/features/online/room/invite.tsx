import type { ReactNode } from 'react';
import { t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { ItemText } from '../../../ui/kit/list.tsx';
import { QrCode, ReachWarning } from '../../../ui/sharing/qr-code.tsx';
import { CopyField, useShareLink } from '../../../ui/sharing/share-link.tsx';
import { spokenCode } from '../../../ui/sharing/typed-code.ts';
import styles from './room.module.css';
import { useRoom } from './room-context.ts';

export function Invite(): ReactNode {
  const { code } = useRoom().info;
  const address = useShareLink(`/t/${code}`);
  if (!address) return null;
  return (
    <Stack gap={2}>
      <CopyField label={t('Link to this table')} value={address.href} />
      <Row gap={3}>
        <QrCode address={address} />
        <ItemText>
          {richText('Scan it, or type this code under “Play online”: {code}', {
            code: (
              <b className={styles.code} translate="no">
                {spokenCode(code)}
              </b>
            ),
          })}
        </ItemText>
      </Row>
      <ReachWarning address={address} />
    </Stack>
  );
}

export function InviteSpectators(): ReactNode {
  return (
    <Dialog title={t('Invite spectators')} trigger={<Button>{t('Invite spectators')}</Button>}>
      <Invite />
    </Dialog>
  );
}
