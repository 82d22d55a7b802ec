import type { ReactNode } from 'react';
import { cutName } from '../../../../tournaments/setting-words.ts';
import { CUT_SIZES, MOST_ROUNDS, type Settings } from '../../../../tournaments/settings.ts';
import { t } from '../../../../words/messages.ts';
import type { SettingsFieldsProps } from '../../../play/client/event-parts.ts';
import { Grid } from '../../../ui/kit/layout.tsx';
import { RequiredNumberField } from '../../../ui/kit/number-field.tsx';
import { numberOptions } from '../../../ui/kit/segmented.tsx';
import { Select } from '../../../ui/kit/select.tsx';

export function RoundFields({ settings, change }: SettingsFieldsProps): ReactNode {
  const { rounds, cut, play, format } = settings;
  const byAttendance = { value: undefined, label: t('By attendance') };
  const counts = [byAttendance, ...numberOptions(1, MOST_ROUNDS)];
  const cuts = [byAttendance, ...CUT_SIZES.map((value) => ({ value, label: cutName(value) }))];
  return (
    <>
      <Select<number | undefined>
        label={t('Swiss rounds')}
        hint={t('By attendance: 3 for up to 8 players, and one more each time the field doubles.')}
        options={counts}
        value={rounds}
        onChange={(chosen) => change({ rounds: chosen })}
      />
      <Select<Settings['cut']>
        label={t('Top Cut')}
        hint={t('Best of three. By attendance (our default): none up to 8 players, 4 up to 32, 8 up to 128, then 16.')}
        options={cuts}
        value={cut}
        onChange={(chosen) => change({ cut: chosen })}
      />
      <Grid columns={2} gap={2} align="stretch">
        <RequiredNumberField
          label={t('Minutes a round')}
          min={1}
          max={180}
          value={settings.roundMinutes}
          onChange={(roundMinutes) => change({ roundMinutes })}
        />
        {cut !== 0 && (
          <RequiredNumberField
            label={t('Cut: minutes a player')}
            min={10}
            max={15}
            value={settings.clockMinutes}
            onChange={(clockMinutes) => change({ clockMinutes })}
          />
        )}
        {play === 'online' && (
          <RequiredNumberField
            label={t('Seconds to come to a table')}
            min={1}
            max={1800}
            value={settings.graceSeconds}
            onChange={(graceSeconds) => change({ graceSeconds })}
          />
        )}
        {play === 'online' && format === 'draft' && (
          <RequiredNumberField
            label={t('Seconds a pick')}
            min={1}
            max={600}
            value={settings.pickSeconds}
            onChange={(pickSeconds) => change({ pickSeconds })}
          />
        )}
      </Grid>
    </>
  );
}
