// The settings that most organisers leave alone.

import type { ReactNode } from 'react';
import { capitalised } from '../../../../core/phrase.ts';
import { TIEBREAKERS } from '../../../../tournaments/settings.ts';
import type { SettingsFieldsProps } from '../../../play/client/event-parts.ts';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import styles from '../parts/events.module.css';
import { TIEBREAKER_WORDS } from '../parts/wording.ts';

interface NumberFieldProps {
  label: string;
  least: number;
  most: number;
  value: number;
  onChange(value: number): void;
}

/** The browser keeps the form from being sent while it holds anything else. */
export function NumberField({ label, least, most, value, onChange }: NumberFieldProps): ReactNode {
  return (
    <TextField
      type="number"
      label={label}
      required
      min={least}
      max={most}
      defaultValue={value}
      onChange={({ target }) => target.validity.valid && onChange(target.valueAsNumber)}
    />
  );
}

const PAIRINGS = [
  { value: 'halves', label: 'Top half v bottom half' },
  { value: 'random', label: 'By lot' },
] as const;

export function ScoringFields({ settings: { points, tiebreakers, pairing }, change }: SettingsFieldsProps): ReactNode {
  return (
    <div className={styles.stack}>
      <p className={styles.hint}>We have not seen official rules for these. The defaults are a fan simulator’s.</p>
      <div className={styles.pair}>
        {(['win', 'draw', 'loss', 'bye'] as const).map((key) => (
          <NumberField
            key={key}
            label={`Points for a ${key}`}
            least={0}
            most={10}
            value={points[key]}
            onChange={(value) => change({ points: { ...points, [key]: value } })}
          />
        ))}
      </div>
      {TIEBREAKERS.map((key) => (
        <Switch
          key={key}
          label={`Tiebreaker: ${TIEBREAKER_WORDS[key].name}`}
          hint={capitalised(TIEBREAKER_WORDS[key].meaning)}
          checked={tiebreakers.includes(key)}
          onChange={(isOn) =>
            change({ tiebreakers: isOn ? [...tiebreakers, key] : tiebreakers.filter((each) => each !== key) })
          }
        />
      ))}
      <p className={styles.hint}>
        They apply in the order switched on:{' '}
        {[...tiebreakers.map((key) => TIEBREAKER_WORDS[key].name), 'an order drawn at the start'].join(', then ')}.
      </p>
      <Segmented
        label="Among equal points"
        options={PAIRINGS}
        value={pairing}
        onChange={(chosen) => change({ pairing: chosen })}
      />
    </div>
  );
}
