import type { ReactNode } from 'react';
import { RECORD_LIMITS } from '../../../../core/record-file.ts';
import { t } from '../../../../words/messages.ts';
import { BotLevels } from '../../../play/setup/bot-levels.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import type { Option } from '../../../ui/kit/segmented.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { PLAYER_COUNTS } from './rules-panel.tsx';
import styles from './setup.module.css';
import { changeForm, defaultName, type SeatChoice, type SetupForm } from './setup-form.ts';

function holderOptions(): Option<boolean>[] {
  return [
    { value: true, label: t('Person') },
    { value: false, label: t('Bot') },
  ];
}

function SeatRow({ form, choice, seat }: { form: SetupForm; choice: SeatChoice; seat: number }): ReactNode {
  const change = (part: Partial<SeatChoice>): void =>
    changeForm({ seats: form.seats.with(seat, { ...choice, ...part }) });
  const isPerson = choice.holder === 'person';
  return (
    <li className={styles.seat}>
      <TextField
        label={t('Name in seat {number}', { number: seat + 1 })}
        hideLabel
        placeholder={defaultName(form, choice, seat)}
        maxLength={RECORD_LIMITS.nameLength}
        disabled={!isPerson}
        value={isPerson ? choice.name : ''}
        onText={(text) => change({ name: text })}
      />
      <Segmented
        label={t('Seat {number}', { number: seat + 1 })}
        hideLabel
        options={holderOptions()}
        value={isPerson}
        onChange={(person) => change({ holder: person ? 'person' : 'genin' })}
      />
      {choice.holder !== 'person' && (
        <div className={styles.level}>
          <BotLevels
            label={t('Bot level in seat {number}', { number: seat + 1 })}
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
    <Panel title={t('Players')} side={0}>
      <Segmented
        label={t('Seats')}
        hideLabel
        options={PLAYER_COUNTS}
        value={form.players}
        onChange={(players) => changeForm({ players })}
      />
      <Stack as="ol" gap={2}>
        {[...form.seats.slice(0, form.players).entries()].map(([seat, choice]) => (
          <SeatRow key={seat} form={form} choice={choice} seat={seat} />
        ))}
      </Stack>
      <Hint>{t('People take turns at this screen. Who starts is drawn by lot.')}</Hint>
      {children}
    </Panel>
  );
}
