import type { ReactNode } from 'react';
import { RECORD_LIMITS } from '../../../../core/record-file.ts';
import { BotLevels } from '../../../play/setup/bot-levels.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import styles from './setup.module.css';
import { changeForm, defaultName, type SeatChoice, type SetupForm } from './setup-form.ts';

const COUNTS = [2, 3, 4, 5].map((value) => ({ value, label: String(value) }));

const HOLDERS = [
  { value: true, label: 'Person' },
  { value: false, label: 'Bot' },
];

function SeatRow({ form, choice, seat }: { form: SetupForm; choice: SeatChoice; seat: number }): ReactNode {
  const change = (part: Partial<SeatChoice>): void =>
    changeForm({ seats: form.seats.with(seat, { ...choice, ...part }) });
  const isPerson = choice.holder === 'person';
  return (
    <li className={styles.seat}>
      <TextField
        label={`Name in seat ${seat + 1}`}
        hideLabel
        placeholder={defaultName(form, choice, seat)}
        maxLength={RECORD_LIMITS.nameLength}
        disabled={!isPerson}
        value={isPerson ? choice.name : ''}
        onText={(text) => change({ name: text })}
      />
      <Segmented
        label={`Seat ${seat + 1}`}
        hideLabel
        options={HOLDERS}
        value={isPerson}
        onChange={(person) => change({ holder: person ? 'person' : 'genin' })}
      />
      {choice.holder !== 'person' && (
        <div className={styles.level}>
          <BotLevels
            label={`Bot level in seat ${seat + 1}`}
            described={form.seats.findIndex(({ holder }) => holder === choice.holder) === seat}
            value={choice.holder}
            onChange={(holder) => change({ holder })}
          />
        </div>
      )}
    </li>
  );
}

export function SeatsPanel({ form, children }: { form: SetupForm; children: ReactNode }): ReactNode {
  return (
    <Panel title="Players" side={0}>
      <Segmented
        label="Seats"
        hideLabel
        options={COUNTS}
        value={form.players}
        onChange={(players) => changeForm({ players })}
      />
      <Stack as="ol" gap={2}>
        {[...form.seats.slice(0, form.players).entries()].map(([seat, choice]) => (
          <SeatRow key={seat} form={form} choice={choice} seat={seat} />
        ))}
      </Stack>
      <Hint>People take turns at this screen. Who starts is drawn by lot.</Hint>
      {children}
    </Panel>
  );
}
