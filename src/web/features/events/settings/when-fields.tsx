import { type ReactNode, useMemo } from 'react';
import { scheduleOf } from '../../../../tournaments/schedule.ts';
import { ownZone, type Settings, settingsSchema } from '../../../../tournaments/settings.ts';
import { t } from '../../../../words/messages.ts';
import type { SettingsFieldsProps } from '../../../play/client/event-parts.ts';
import { Grid } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { LAST_DAY, venueTime } from '../parts/when.ts';

const whenSchema = settingsSchema.pick({ date: true, time: true, zone: true });

function ClockChange({ settings }: { settings: Settings }): ReactNode {
  // It may be half typed.
  const schedule = scheduleOf(whenSchema.safeParse(settings).data ?? {});
  if (!schedule?.clockChange) return null;
  const start = venueTime(settings, schedule.startsAt, true);
  return (
    <Note tone="warning">
      {schedule.clockChange === 'skipped'
        ? t('The clocks go forward past that time. The event starts on {start}.', { start })
        : t('The clocks go back, so that time comes twice. The event starts at the first: {start}.', { start })}
    </Note>
  );
}

function ZoneField({ zone, onChange }: { zone: string; onChange(zone: string): void }): ReactNode {
  const options = useMemo(() => {
    // The browser's list leaves out UTC, and a zone's other names.
    const zones = new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', zone]);
    return [...zones].sort().map((value) => ({ value, label: value.replaceAll('_', ' ') }));
  }, [zone]);
  return <Select label={t('Time zone')} options={options} value={zone} onChange={onChange} />;
}

export function WhenFields({ settings, change, undated }: SettingsFieldsProps & { undated?: boolean }): ReactNode {
  const { date, time, listed, zone = ownZone() } = settings;
  return (
    <>
      <Grid min={130} gap={2}>
        {!undated && (
          <TextField
            type="date"
            label={t('Date')}
            max={LAST_DAY}
            required={Boolean(time || listed)}
            value={date ?? ''}
            onText={(text) => change({ date: text || undefined, zone })}
          />
        )}
        <TextField
          type="time"
          label={t('Start time')}
          value={time ?? ''}
          onText={(text) => change({ time: text || undefined, zone })}
        />
      </Grid>
      {(time || zone !== ownZone()) && <ZoneField zone={zone} onChange={(chosen) => change({ zone: chosen })} />}
      <ClockChange settings={settings} />
    </>
  );
}
