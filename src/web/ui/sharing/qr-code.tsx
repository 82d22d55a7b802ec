import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { t } from '../../../words/messages.ts';
import { richText } from '../../platform/language/rich-text.tsx';
import { Note } from '../kit/note.tsx';

const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];
const LAN_FLAG = '--lan';

export function QrCode({ address }: { address: URL }): ReactNode {
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(address.href, { border: 3 }))}`;
  return <img src={picture} alt={t('QR code of the link')} width={140} height={140} />;
}

/** Nothing, if other devices can reach the address. */
export function ReachWarning({ address }: { address: URL }): ReactNode {
  if (!THIS_COMPUTER.includes(address.hostname)) return null;
  const flag = (
    <code style={{ whiteSpace: 'nowrap' }} translate="no">
      {LAN_FLAG}
    </code>
  );
  return (
    <Note tone="warning">
      {richText('This link works on this computer only. For other devices in the room, start the server with {flag}.', {
        flag,
      })}
    </Note>
  );
}
