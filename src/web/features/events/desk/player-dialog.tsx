import { type ReactNode, useState } from 'react';
import type { DeskEntrant, DeskView } from '../../../../protocol/events.ts';
import type { Command, CommandOf } from '../../../../tournaments/commands.ts';
import { PENALTIES } from '../../../../tournaments/tournament.ts';
import { messages, t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { PENALTY_NAMES, STATUS_NAMES } from '../parts/wording.ts';
import { DeckCheck } from './deck-check.tsx';
import { EntryLink } from './entry-link.tsx';
import { Rulings } from './judging.tsx';

const PARTS = ['entry', 'deckCheck', 'rulings'] as const;
const PART_NAMES = messages({
  entry: 'Entry // a player’s place in an event',
  deckCheck: 'Deck check',
  rulings: 'Rulings',
});

const CONSEQUENCES = messages({
  warning: 'It is logged, and the player sees it.',
  gameLoss: 'They lose the game being played, or else the first of their next match.',
  disqualification: 'They lose any match being played, leave the event and rank last.',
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
      <Row>
        {status !== 'checkedIn' && become(status === 'registered' ? t('Check in') : t('Bring back'), 'checkedIn')}
        {status === 'checkedIn' && !hasStarted && become(t('Undo check-in'), 'registered')}
        {(status === 'checkedIn' || status === 'registered') && (
          <Confirm
            label={hasStarted ? t('Drop // leave an event') : t('Remove')}
            onConfirm={() => send({ type: 'status', entrants: [id], status: 'dropped' })}
          >
            {t('{name} will not be paired, and loses any match that they have not finished.', { name })}
          </Confirm>
        )}
      </Row>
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

function RulingForm({ entrant: { id }, desk }: { entrant: DeskEntrant; desk: DeskView }): ReactNode {
  const { view, send } = useEvent();
  const [note, setNote] = useState('');
  const [card, setCard] = useState('');
  const give = async (command: Command): Promise<void> => {
    if (!(await send(command))) return;
    setNote('');
    setCard('');
  };
  return (
    <>
      <Rulings desk={desk} only={id} />
      <TextField label={t('Reason')} maxLength={300} value={note} onText={setNote} />
      <Row>
        {PENALTIES.map((penalty) => (
          <Confirm
            key={penalty}
            label={t(PENALTY_NAMES[penalty])}
            onConfirm={() => give({ type: 'penalise', entrant: id, penalty, note })}
          >
            {t(CONSEQUENCES[penalty])}
          </Confirm>
        ))}
      </Row>
      {view.settings.play === 'paper' && (
        <Row grow="first" align="end">
          <TextField label={t('Card damaged at this event')} maxLength={300} value={card} onText={setCard} />
          <Button disabled={card.trim() === ''} onClick={() => give({ type: 'proxy', entrant: id, card, note })}>
            {t('Issue a proxy')}
          </Button>
        </Row>
      )}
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
        {part === 'deckCheck' && <DeckCheck entrant={entrant} desk={desk} />}
        {part === 'rulings' && <RulingForm entrant={entrant} desk={desk} />}
      </Stack>
    </Dialog>
  );
}
