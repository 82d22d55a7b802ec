import { type ReactNode, useRef, useState } from 'react';
import { writeDecklist } from '../../../games/mythos/decks/write.ts';
import type { Deck } from '../../../games/mythos/rules/terms.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { Note } from '../../design/note.tsx';
import { TextArea } from '../../design/text-field.tsx';

export function CopyList({ deck }: { deck: Deck }): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const copy = (): void => {
    area.current?.select();
    // Unlike the clipboard API, this also works on plain-HTTP addresses.
    setCopied(document.execCommand('copy'));
  };
  const actions = (
    <>
      {copied === true && <Note tone="good">Copied.</Note>}
      {copied === false && <Note tone="warning">The list is selected: copy it by hand.</Note>}
      <Button variant="primary" onClick={copy}>
        Copy
      </Button>
    </>
  );
  return (
    <Dialog
      title="Official decklist"
      trigger={<Button>Copy list</Button>}
      onOpenChange={() => setCopied(undefined)}
      actions={actions}
    >
      <TextArea ref={area} aria-label={`${deck.name} as a decklist`} readOnly rows={18} value={writeDecklist(deck)} />
    </Dialog>
  );
}
