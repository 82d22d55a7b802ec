import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { Note } from '../kit/note.tsx';

const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

export function QrCode({ address }: { address: URL }): ReactNode {
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(address.href, { border: 3 }))}`;
  return <img src={picture} alt="QR code of the link" width={140} height={140} />;
}

/** Nothing, if other devices can reach the address. */
export function ReachWarning({ address }: { address: URL }): ReactNode {
  if (!THIS_COMPUTER.includes(address.hostname)) return null;
  return (
    <Note tone="warning">
      This link works on this computer only. For other devices in the room, start the server with{' '}
      <code style={{ whiteSpace: 'nowrap' }}>--lan</code>.
    </Note>
  );
}
