import { type ReactNode, useMemo, useState } from 'react';
import { z } from 'zod';
import { readDecklist } from '../../../../games/mythos/decks/read.ts';
import { decklistText } from '../../../../games/mythos/decks/read-file.ts';
import type { DeckContent } from '../../../../games/mythos/decks/saved.ts';
import { t } from '../../../../words/messages.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { useWindowEvent } from '../../../platform/device/use-window-event.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useDroppedFiles } from '../../../ui/kit/use-dropped-files.ts';
import { useLastingState } from '../../../ui/kit/use-lasting-state.ts';
import { ListEditor } from '../deck-picker/list-editor.tsx';
import { contentOf, importObstacle } from '../shelf/exchange.ts';
import { useLegality } from '../shelf/use-legality.ts';

interface ImportDialogProps {
  /** What the button that takes the list says. */
  action: string;
  onImport(content: DeckContent): void;
}

/** Also opens for a list that is pasted or dropped anywhere on the page. */
export function ImportDialog({ action, onImport }: ImportDialogProps): ReactNode {
  const [open, setOpen] = useState(false);
  const [text, setText] = useLastingState('list to import', z.string(), '');
  const load = useAction(async (given: File | string) =>
    setText(typeof given === 'string' ? given : await decklistText(given)),
  );
  const legality = useLegality();
  const reading = useMemo(() => readDecklist(text, { legality }), [text, legality]);
  const take = (given: File | string): void => {
    setOpen(true);
    void load.run(given);
  };
  useDroppedFiles(([file]) => take(file));
  useWindowEvent('paste', (event) => {
    const { clipboardData, target } = event;
    const inField = target instanceof Element && target.matches('input, textarea');
    const given = clipboardData?.files[0] ?? (inField ? undefined : clipboardData?.getData('text/plain'));
    if (!given || event.defaultPrevented) return;
    event.preventDefault();
    take(given);
  });
  const obstacle = importObstacle(reading);
  const unread = reading.problems.filter(({ rule }) => rule === undefined).length;
  const accept = (): void => {
    onImport(contentOf(reading));
    setOpen(false);
    // A list that was not read whole is kept, so that it can be mended.
    if (unread === 0) setText('');
  };
  // On a phone the warnings are below the fold, and one of them may say that cards were left out.
  const doubts = reading.warnings.filter(({ rule }) => rule === undefined).length;
  const notes = [
    unread > 0 && t('{count, plural, one {# line} other {# lines}} will be left out.', { count: unread }),
    doubts > 0 && t('{count, plural, one {# warning} other {# warnings}} to read.', { count: doubts }),
  ];
  const caveat = obstacle ?? notes.filter(Boolean).join(' ');
  const actions = (
    <Row>
      {text.trim() && caveat && <Hint>{caveat}</Hint>}
      <Button variant="primary" disabled={obstacle !== undefined} onClick={accept}>
        {action}
      </Button>
    </Row>
  );
  const change = (next: string): void => {
    load.reset();
    setText(next);
  };
  return (
    <Dialog
      title={t('Import a deck')}
      trigger={<Button>{t('Import')}</Button>}
      open={open}
      onOpenChange={setOpen}
      actions={actions}
    >
      <Stack>
        {load.failure && <Note tone="bad">{load.failure}</Note>}
        <ListEditor autoFocus text={text} reading={reading} onChange={change} />
      </Stack>
    </Dialog>
  );
}
