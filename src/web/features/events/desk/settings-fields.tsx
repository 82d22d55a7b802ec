// The settings that most organisers leave alone.

import type { ReactNode } from 'react';
import { capitalised } from '../../../../core/phrase.ts';
import { TIEBREAKERS } from '../../../../tournaments/settings.ts';
import type { SettingsFieldsProps } from '../../../play/client/event-parts.ts';
import { Grid, Stack } from '../../../ui/kit/layout.tsx';
import { RequiredNumberField } from '../../../ui/kit/number-field.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TIEBREAKER_WORDS } from '../parts/wording.ts';

const PAIRINGS = [
  { value: 'halves', label: 'Top half v bottom half' },
  { value: 'random', label: 'By lot' },
] as const;

export function ScoringFields({ settings: { points, tiebreakers, pairing }, change }: SettingsFieldsProps): ReactNode {
  return (
    <Stack>
      <Hint>We have not seen official rules for these. The defaults are a fan simulator’s.</Hint>
      <Grid columns={2} gap={2} align="stretch">
        {(['win', 'draw', 'loss', 'bye'] as const).map((key) => (
          <RequiredNumberField
            key={key}
            label={`Points for a ${key}`}
            min={0}
            max={10}
            value={points[key]}
            onChange={(value) => change({ points: { ...points, [key]: value } })}
          />
        ))}
      </Grid>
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
      <Hint>
        They apply in the order switched on:{' '}
        {[...tiebreakers.map((key) => TIEBREAKER_WORDS[key].name), 'an order drawn at the start'].join(', then ')}.
      </Hint>
      <Segmented
        label="Among equal points"
        options={PAIRINGS}
        value={pairing}
        onChange={(chosen) => change({ pairing: chosen })}
      />
    </Stack>
  );
}
