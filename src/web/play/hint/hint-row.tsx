import type { ReactNode } from 'react';
import { t } from '../../../words/messages.ts';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import { type Guide, useDueGuide } from '../table/guide.ts';
import { GuideRow } from '../table/guide-row.tsx';
import { useLiveTable } from '../table/live-table.ts';

export interface GivenHint extends Pick<Guide, 'viewer' | 'question' | 'move'> {
  words: string;
  failed?: boolean;
}

/** It shows nothing once the question has been answered, taken back or covered. */
export function HintRow({ hint: { words, move }, onClose }: { hint: GivenHint; onClose(): void }): ReactNode {
  const { shown } = useLiveTable();
  if (!useDueGuide()) return null;
  const close = (
    <IconButton label={t('Close the hint')} onClick={onClose}>
      <Glyph name="close" />
    </IconButton>
  );
  const play = move !== undefined && (
    <Button
      variant="primary"
      data-lit
      data-lead
      onClick={() => shown.send({ type: 'choose', seq: shown.status.seq, choice: move })}
    >
      {t('Do it')}
    </Button>
  );
  return (
    <GuideRow label={t('Hint')} lead={close} actions={play}>
      {words}
    </GuideRow>
  );
}
