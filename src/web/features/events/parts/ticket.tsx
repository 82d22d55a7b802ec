import type { ReactNode } from 'react';
import { Stack } from '../../../ui/kit/layout.tsx';
import { QrCode, ReachWarning } from '../../../ui/sharing/qr-code.tsx';
import { CopyField, useShareLink } from '../../../ui/sharing/share-link.tsx';

/** A link to copy or scan. */
export function Ticket({ label, path }: { label: string; path: string }): ReactNode {
  const address = useShareLink(path);
  if (!address) return null;
  return (
    <Stack>
      <CopyField label={label} value={address.href} />
      <QrCode address={address} />
      <ReachWarning address={address} />
    </Stack>
  );
}
