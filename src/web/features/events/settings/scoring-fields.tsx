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
import { Hint } from '../../../ui/kit/text.tsx';
import { TiebreakerSwitches } from '../parts/tiebreaker-switches.tsx';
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
      <TiebreakerSwitches
        all={TIEBREAKERS}
        chosen={tiebreakers}
        wordsOf={(key) => {
          const name = t(TIEBREAKER_NAMES[key]);
          return { name, label: t('Tiebreaker: {name}', { name }), hint: capitalised(t(TIEBREAKER_MEANINGS[key])) };
        }}
        lastResort={t('an order drawn at the start')}
        onChange={(chosen) => change({ tiebreakers: chosen })}
      />
      <Segmented
        label={t('Among equal points')}
        options={PAIRINGS.map((value) => ({ value, label: t(PAIRING_NAMES[value]) }))}
        value={pairing}
        onChange={(chosen) => change({ pairing: chosen })}
      />
    </Stack>
  );
}
