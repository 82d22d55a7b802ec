import { type ReactNode, useState } from 'react';
import type { RoundView } from '../../../../protocol/events.ts';
import { alphabetically } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';

export function SwapDialog({ round }: { round: RoundView }): ReactNode {
  const { send, busy } = useEvent();
  const [open, setOpen] = useState(false);
  const [[one, other], setChosen] = useState<(number | undefined)[]>([]);
  const players = round.matches
    .flatMap(({ table, players: pair }) =>
      pair.map(({ id, name }) => ({
        value: id,
        label: t(pair.length > 1 ? '{name} (table {table})' : '{name} (bye)', { name, table }),
      })),
    )
    .sort((a, b) => alphabetically(a.label, b.label));
  const options = [{ value: undefined, label: t('Choose a player') }, ...players];
  const swap = async (): Promise<void> => {
    if (
      one !== undefined &&
      other !== undefined &&
      (await send({ type: 'swap', round: round.number, entrants: [one, other] }))
    )
      setOpen(false);
  };
  const action = (
    <Button variant="primary" disabled={busy || one === undefined || other === undefined} onClick={swap}>
      {t('Swap')}
    </Button>
  );
  return (
    <Dialog
      title={t('Swap two players')}
      trigger={<Button>{t('Swap two players')}</Button>}
      open={open}
      onOpenChange={setOpen}
      actions={action}
    >
      <Stack>
        <Select<number | undefined>
          label={t('This player')}
          options={options}
          value={one}
          onChange={(id) => setChosen([id, other])}
        />
        <Select<number | undefined>
          label={t('changes places with')}
          options={options}
          value={other}
          onChange={(id) => setChosen([one, id])}
        />
        <Hint>{t('A swap is yours to judge: it is not checked for rematches or second byes.')}</Hint>
      </Stack>
    </Dialog>
  );
}
