import { type ReactNode, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { useApiMutation } from '../../platform/api/writes.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { Stack } from '../../ui/kit/layout.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { TextField } from '../../ui/kit/text-field.tsx';

/** For an entrant of the event with this code, on its page or at one of its tables. */
export function CallJudge({ code, hasCalled }: { code: string; hasCalled: boolean }): ReactNode {
  const [note, setNote] = useState<string>();
  const calling = useApiMutation('commandEvent', { params: { code }, onSuccess: () => setNote(undefined) });
  if (hasCalled) return <Note tone="good">{t('A judge has been called.')}</Note>;
  const action = (
    <Button variant="primary" onClick={() => calling.run({ type: 'callJudge', note: note ?? '' })}>
      {t('Call // call a judge')}
    </Button>
  );
  return (
    <Dialog
      title={t('Call a judge')}
      trigger={<Button>{t('Call a judge')}</Button>}
      open={note !== undefined}
      onOpenChange={(open) => setNote(open ? '' : undefined)}
      actions={action}
    >
      <Stack>
        <TextField label={t('What is it about? (optional)')} maxLength={300} value={note ?? ''} onText={setNote} />
        {calling.failure && <Note tone="bad">{calling.failure}</Note>}
      </Stack>
    </Dialog>
  );
}
