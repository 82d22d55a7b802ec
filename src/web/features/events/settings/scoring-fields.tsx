// The settings that most organisers leave alone.

import type { ReactNode } from 'react';
import { PAIRING_NAMES, POINT_LABELS, TIEBREAKER_NAMES } from '../../../../tournaments/setting-words.ts';
import { TIEBREAKERS } from '../../../../tournaments/settings.ts';
import { t } from '../../../../words/messages.ts';
import { capitalised } from '../../../../words/phrase.ts';
import type { SettingsFieldsProps } from '../../../play/client/event-parts.ts';
import { Grid, Stack } from '../../../ui/kit/layout.tsx';
import { RequiredNumberField } from '../../../ui/kit/number-field.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TIEBREAKER_MEANINGS } from '../parts/wording.ts';

const PAIRINGS = ['halves', 'random'] as const;

export function ScoringFields({ settings: { points, tiebreakers, pairing }, change }: SettingsFieldsProps): ReactNode {
  return (
    <Stack>
      <Hint>{t('We have not seen official rules for these. The defaults are a fan simulator’s.')}</Hint>
      <Grid columns={2} gap={2} align="stretch">
        {(['win', 'draw', 'loss', 'bye'] as const).map((key) => (
          <RequiredNumberField
            key={key}
            label={t(POINT_LABELS[key])}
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
          label={t('Tiebreaker: {name}', { name: t(TIEBREAKER_NAMES[key]) })}
          hint={capitalised(t(TIEBREAKER_MEANINGS[key]))}
          checked={tiebreakers.includes(key)}
          onChange={(isOn) =>
            change({ tiebreakers: isOn ? [...tiebreakers, key] : tiebreakers.filter((each) => each !== key) })
          }
        />
      ))}
      <Hint>
        {t('They apply in the order switched on: {order}.', {
          order: tiebreakers.reduceRight(
            (rest, key) => t('{first}, then {rest}', { first: t(TIEBREAKER_NAMES[key]), rest }),
            t('an order drawn at the start'),
          ),
        })}
      </Hint>
      <Segmented
        label={t('Among equal points')}
        options={PAIRINGS.map((value) => ({ value, label: t(PAIRING_NAMES[value]) }))}
        value={pairing}
        onChange={(chosen) => change({ pairing: chosen })}
      />
    </Stack>
  );
}
