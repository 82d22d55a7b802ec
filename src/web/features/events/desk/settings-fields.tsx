// The settings that most organisers leave alone.
import type { ChangeEvent, ReactNode } from 'react';
import { capitalised } from '../../../../core/phrase.ts';
import { idFrom } from '../../../../games/mythos/decks/notation.ts';
import { deckCardIdSchema } from '../../../../games/mythos/public/terms.ts';
import { type Settings, TIEBREAKERS } from '../../../../tournaments/settings.ts';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import styles from '../parts/events.module.css';
import { TIEBREAKER_WORDS } from '../wording.ts';

export interface Fields {
  settings: Settings;
  change(part: Partial<Settings>): void;
}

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

export function ReleaseFields({ settings: { releases, secondWave }, change }: Fields): ReactNode {
  const setRelease = (set: '1' | '2', day: string): void => {
    const { [set]: _, ...others } = releases;
    change({ releases: day === '' ? others : { ...others, [set]: day } });
  };
  const setWave = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const typed = target.value.split(/[\s,;]+/).filter(Boolean);
    const cards = typed.map((word) => idFrom(2, Number(word.replace(/^2-/, '')), false));
    const wrong = typed.find((_, index) => !deckCardIdSchema.safeParse(cards[index]).success);
    target.setCustomValidity(wrong ? `Set 2 has no card ${wrong}.` : '');
    if (!wrong) change({ secondWave: cards.length > 0 ? { ...secondWave, cards } : undefined });
  };
  return (
    <div className={styles.stack}>
      <p className={styles.hint}>We know few dates outside Europe. Any that you give replace ours.</p>
      {(['1', '2'] as const).map((set) => (
        <TextField
          key={set}
          type="date"
          label={`Set ${set} is legal from`}
          value={releases[set] ?? ''}
          onChange={({ target }) => setRelease(set, target.value)}
        />
      ))}
      <TextField
        label="Second-wave cards of Set 2, by number"
        placeholder="91, 104, 118"
        defaultValue={secondWave?.cards.join(', ')}
        onChange={setWave}
      />
      {secondWave && (
        <TextField
          type="date"
          label="They are legal from"
          value={secondWave.released ?? ''}
          onChange={({ target }) => change({ secondWave: { ...secondWave, released: target.value || undefined } })}
        />
      )}
    </div>
  );
}

const PAIRINGS = [
  { value: 'halves', label: 'Top half v bottom half' },
  { value: 'random', label: 'By lot' },
] as const;

export function ScoringFields({ settings: { points, tiebreakers, pairing }, change }: Fields): ReactNode {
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
