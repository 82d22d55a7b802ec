import { type ReactNode, useState } from 'react';
import type { DeskView } from '../../../../protocol/events.ts';
import type { Warning } from '../../../../tournaments/warnings.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { ClosingButton, Dialog } from '../../../ui/kit/dialog.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { nameIn } from './judging.tsx';

interface SeatLateProps {
  warning: Extract<Warning, { kind: 'noMatch' }>;
  desk: DeskView;
}

/** Gives a late arrival a match: against whoever has the bye, or another who is late. */
export function SeatLate({ warning: { entrants, bye, rematches = [] }, desk }: SeatLateProps): ReactNode {
  const { view, send, busy } = useEvent();
  const [chosen, setChosen] = useState<{ late?: number; opponent?: number }>({});
  const late = entrants.find((id) => id === chosen.late) ?? entrants[0];
  const others = [...(bye === undefined ? [] : [bye]), ...entrants.filter((id) => id !== late)];
  const met = rematches.filter((pair) => pair.some((id) => id === late)).flat();
  const opponent = others.find((id) => id === chosen.opponent) ?? others.find((id) => !met.includes(id)) ?? others[0];
  if (late === undefined || opponent === undefined) return <Hint>{t('Nobody is free to play them.')}</Hint>;
  const optionOf = (value: number) => {
    const name = nameIn(desk, value);
    return { value, label: value === bye ? t('{name} (bye)', { name }) : name };
  };
  const action = (
    <ClosingButton
      variant="primary"
      disabled={busy}
      onClick={() => send({ type: 'seatLate', round: view.rounds.length, entrants: [late, opponent] })}
    >
      {t('Seat them')}
    </ClosingButton>
  );
  return (
    <Dialog title={t('Give them a match')} trigger={<Button>{t('Give them a match')}</Button>} actions={action}>
      <Stack>
        <Select
          label={t('This player')}
          options={entrants.map(optionOf)}
          value={late}
          onChange={(id) => setChosen({ late: id })}
        />
        <Select
          label={t('plays against')}
          options={others.map(optionOf)}
          value={opponent}
          onChange={(id) => setChosen({ late, opponent: id })}
        />
        {opponent === bye && <p>{t('{name} gives up the bye, and its points.', { name: nameIn(desk, bye) })}</p>}
        {met.includes(opponent) && <Note tone="warning">{t('These two have already met in this event.')}</Note>}
        {view.rounds.at(-1)?.endsAt !== undefined && <Hint>{t('To give the table extra time, open its Result.')}</Hint>}
      </Stack>
    </Dialog>
  );
}
