import { type ReactNode, useState } from 'react';
import type { DeskEntrant, DeskView } from '../../../../protocol/events.ts';
import type { CommandOf } from '../../../../tournaments/commands.ts';
import { messages, t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { ShowName } from '../parts/publicity.tsx';
import { STATUS_NAMES } from '../parts/wording.ts';
import { DeckCheck } from './deck-check.tsx';
import { EntryLink } from './entry-link.tsx';
import { Leaving, RulingForm } from './rulings.tsx';

const PARTS = ['entry', 'deckCheck', 'rulings'] as const;
const PART_NAMES = messages({
  entry: 'Entry // a player’s place in an event',
  deckCheck: 'Deck check',
  rulings: 'Rulings',
});

function Attendance({ entrant }: { entrant: DeskEntrant }): ReactNode {
  const { id, name, status } = entrant;
  const { view, send } = useEvent();
  const [typed, setTyped] = useState(name);
  const become = (label: string, next: CommandOf<'status'>['status']): ReactNode => (
    <Button onClick={() => send({ type: 'status', entrants: [id], status: next })}>{label}</Button>
  );
  const hasStarted = view.stage !== 'registration';
  return (
    <>
      <p role="status">{t(STATUS_NAMES[status])}.</p>
      <Leaving entrant={entrant}>
        {status === 'waiting' && become(t('Let in'), 'registered')}
        {status === 'registered' && become(t('Check in'), 'checkedIn')}
        {status === 'checkedIn' && !hasStarted && become(t('Undo check-in'), 'registered')}
      </Leaving>
      <Row grow="first" align="end">
        <TextField label={t('Name')} value={typed} onText={setTyped} />
        <Button disabled={typed === name} onClick={() => send({ type: 'rename', entrant: id, name: typed })}>
          {t('Rename')}
        </Button>
      </Row>
      <EntryLink entrant={entrant} />
    </>
  );
}

export function PlayerDialog({
  entrant,
  desk,
  onClose,
}: {
  entrant: DeskEntrant;
  desk: DeskView;
  onClose(): void;
}): ReactNode {
  const [part, setPart] = useState<(typeof PARTS)[number]>(entrant.decklist === 'problems' ? 'deckCheck' : 'entry');
  return (
    <Dialog title={entrant.name} open onOpenChange={onClose}>
      <Stack>
        <Segmented
          label={t('Part // of a dialog')}
          hideLabel
          options={PARTS.map((value) => ({ value, label: t(PART_NAMES[value]) }))}
          value={part}
          onChange={setPart}
        />
        {part === 'entry' && <Attendance entrant={entrant} />}
        {part === 'entry' && entrant.isUnnamed && !entrant.hasPhone && <ShowName entrant={entrant} />}
        {part === 'deckCheck' && <DeckCheck entrant={entrant} desk={desk} />}
        {part === 'rulings' && <RulingForm entrant={entrant} desk={desk} />}
      </Stack>
    </Dialog>
  );
}
