import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { CopyField, useShareLink } from '../../account/share-link.tsx';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { Note } from '../../design/note.tsx';
import shared from '../online.module.css';
import { spokenCode } from '../wording.ts';
import styles from './room.module.css';
import { useRoom } from './room-context.ts';

const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

export function Invite(): ReactNode {
  const { code } = useRoom().info;
  const address = useShareLink(`/t/${code}`);
  if (!address) return null;
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(address.href, { border: 3 }))}`;
  return (
    <div className={shared.stack}>
      <CopyField label="Link to this table" value={address.href} />
      <div className={styles.ticket}>
        <img src={picture} alt="QR code of the link" width={140} height={140} />
        <p>
          Scan it, or type this code under “Play online”: <b className={styles.code}>{spokenCode(code)}</b>
        </p>
      </div>
      {THIS_COMPUTER.includes(address.hostname) && (
        <Note tone="warning">
          This link works on this computer only. For other devices in the room, start the server with{' '}
          <code className={styles.command}>--lan</code>.
        </Note>
      )}
    </div>
  );
}

export function InviteSpectators(): ReactNode {
  return (
    <Dialog title="Invite spectators" trigger={<Button>Invite spectators</Button>}>
      <Invite />
    </Dialog>
  );
}
