import { type ReactNode, useRef, useState } from 'react';
import { writeDecklist } from '../../../../games/mythos/decks/write.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { TextArea } from '../../../ui/kit/text-field.tsx';
import { shownDeckName } from '../shelf/exchange.ts';

interface CopyDialogProps {
  title: string;
  trigger: ReactNode;
  label: string;
  text: string;
  /** For a text that is one long line. */
  wrapped?: boolean;
  /** Beside Copy. */
  actions?: ReactNode;
  /** Above the text. */
  children?: ReactNode;
}

export function CopyDialog({ title, trigger, label, text, wrapped, actions, children }: CopyDialogProps): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const [tried, setTried] = useState<{ text: string; copied: boolean }>();
  const copy = (): void => {
    area.current?.select();
    // Unlike the clipboard API, this also works on plain-HTTP addresses.
    setTried({ text, copied: document.execCommand('copy') });
  };
  const buttons = (
    <>
      {tried?.text === text && (
        <Note tone={tried.copied ? 'good' : 'warning'}>
          {t(tried.copied ? 'Copied.' : 'It is selected: copy it by hand.')}
        </Note>
      )}
      {actions}
      <Button variant="primary" onClick={copy}>
        {t('Copy // a verb')}
      </Button>
    </>
  );
  return (
    <Dialog title={title} trigger={trigger} onOpenChange={() => setTried(undefined)} actions={buttons}>
      <Stack gap={2}>
        {children}
        <TextArea
          ref={area}
          aria-label={label}
          readOnly
          rows={children ? 11 : 18}
          wrap={wrapped ? 'soft' : 'off'}
          value={text}
        />
      </Stack>
    </Dialog>
  );
}

export function CopyList({ deck }: { deck: Deck }): ReactNode {
  return (
    <CopyDialog
      title={t('Official decklist')}
      trigger={<Button>{t('Copy list')}</Button>}
      label={t('{deck} as a decklist', { deck: shownDeckName(deck) })}
      text={writeDecklist(deck)}
    />
  );
}
