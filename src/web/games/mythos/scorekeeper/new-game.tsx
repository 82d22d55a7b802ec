import { type ReactNode, useState } from 'react';
import { SIDES } from '../../../../games/mythos/public/constants.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { ClosingButton, Dialog } from '../../../ui/kit/dialog.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { filledIn, LONGEST_NAME, lossToNewGame, startGame } from './kept-game.ts';
import type { Score } from './score.ts';

export const CLOCK_MINUTES = [0, 10, 11, 12, 13, 14, 15];

export function NewGame({ names: before, minutes: had }: { names: Score['names']; minutes: number }): ReactNode {
  const [names, setNames] = useState(before);
  const [minutes, setMinutes] = useState(had);
  const clocks = CLOCK_MINUTES.map((value) => ({
    value,
    label: value === 0 ? t('None // no chess clock') : t('{minutes} minutes each', { minutes: value }),
  }));
  const loss = lossToNewGame();
  // The game may have been replaced by a link since this was last open.
  const reset = (): void => {
    setNames(before);
    setMinutes(had);
  };
  const action = (
    <ClosingButton variant="primary" onClick={() => startGame(names, minutes)}>
      {t('Start afresh')}
    </ClosingButton>
  );
  return (
    <Dialog
      title={t('New game')}
      trigger={<Button variant="quiet">{t('New game')}</Button>}
      onOpenChange={(open) => open && reset()}
      actions={action}
    >
      <Stack>
        {loss && <Note tone="warning">{loss}</Note>}
        {SIDES.map((side) => (
          <TextField
            key={side}
            label={side === 0 ? t('On the left') : t('On the right')}
            maxLength={LONGEST_NAME}
            placeholder={filledIn(['', ''])[side]}
            value={names[side]}
            onText={(text) => setNames(side === 0 ? [text, names[1]] : [names[0], text])}
          />
        ))}
        <Select label={t('Chess clock')} options={clocks} value={minutes} onChange={setMinutes} />
      </Stack>
    </Dialog>
  );
}
