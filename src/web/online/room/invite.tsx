import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { renderSVG } from 'uqr';
import type { ShareAddress } from '../../../protocol/accounts.ts';
import { api } from '../../app/api.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { Note } from '../../design/note.tsx';
import { TextField } from '../../design/text-field.tsx';
import shared from '../online.module.css';
import { spokenCode } from '../wording.ts';
import styles from './room.module.css';
import { useRoom } from './room-context.ts';

const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

export function Invite(): ReactNode {
  const { code } = useRoom().info;
  const { data } = useQuery({
    queryKey: ['/address'],
    queryFn: () => api<ShareAddress>('/address'),
    networkMode: 'always',
  });
  const { href, hostname } = new URL(`/t/${code}`, data?.origin ?? location.origin);
  const picture = useMemo(() => `data:image/svg+xml,${encodeURIComponent(renderSVG(href, { border: 3 }))}`, [href]);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = (): void => {
    field.current?.select();
    // The clipboard API is withheld on plain HTTP. If this fails too, the link is left selected.
    setCopied(document.execCommand('copy'));
  };
  return (
    <div className={shared.stack}>
      <div className={shared.line}>
        <TextField ref={field} label="Link to this table" hideLabel readOnly value={href} />
        <Button onClick={copy} aria-live="polite">
          {copied ? 'Copied' : 'Copy'}
        </Button>
      </div>
      <div className={styles.ticket}>
        <img src={picture} alt="QR code of the link" width={140} height={140} />
        <p>
          Scan it, or type this code under “Play online”: <b className={styles.code}>{spokenCode(code)}</b>
        </p>
      </div>
      {data && THIS_COMPUTER.includes(hostname) && (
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
