import { type ReactNode, useMemo, useState } from 'react';
import { readDecklist } from '../../../../games/mythos/decks/read.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { ClosingButton, Dialog } from '../../../ui/kit/dialog.tsx';
import { ListEditor } from '../deck-picker/list-editor.tsx';

export function AddList({ onAdd }: { onAdd(deck: Deck): void }): ReactNode {
  const [text, setText] = useState('');
  const reading = useMemo(() => readDecklist(text), [text]);
  const add = (): void => {
    onAdd(reading.deck);
    setText('');
  };
  return (
    <Dialog
      title={t('Add a deck to the field')}
      trigger={<Button>{t('Paste a list')}</Button>}
      actions={
        <ClosingButton variant="primary" disabled={!reading.legal} onClick={add}>
          {t('Add to the field')}
        </ClosingButton>
      }
    >
      <ListEditor autoFocus text={text} reading={reading} onChange={setText} />
    </Dialog>
  );
}
