// What players want to know before they come.

import type { ReactNode } from 'react';
import { LONGEST, type Venue } from '../../../../tournaments/setting-texts.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../../../../tournaments/settings.ts';
import { t } from '../../../../words/messages.ts';
import type { SettingsFieldsProps } from '../../../play/client/event-parts.ts';
import { Grid } from '../../../ui/kit/layout.tsx';
import { NumberField } from '../../../ui/kit/number-field.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { ProseField, TextField } from '../../../ui/kit/text-field.tsx';

function VenueFields({ settings: { venue, listed }, change }: SettingsFieldsProps): ReactNode {
  const field = (part: keyof Venue, label: string): ReactNode => (
    <TextField
      label={label}
      required={part === 'town' && listed}
      maxLength={LONGEST.venue}
      value={venue?.[part] ?? ''}
      onText={(text) => {
        const next = { ...venue, [part]: text || undefined };
        change({ venue: Object.values(next).some(Boolean) ? next : undefined });
      }}
    />
  );
  return (
    <>
      {field('name', t('Venue'))}
      {field('address', t('Address'))}
      <Grid columns={2} gap={2}>
        {field('town', t('Town'))}
        {field('country', t('Country'))}
      </Grid>
    </>
  );
}

export function DetailFields({ settings, change }: SettingsFieldsProps): ReactNode {
  const { play, fee, capacity, description, listed = false } = settings;
  return (
    <>
      {play === 'paper' && <VenueFields settings={settings} change={change} />}
      <Grid columns={2} gap={2}>
        <TextField
          label={t('Entry fee')}
          hint={t('As text. The desk ticks who has paid.')}
          maxLength={LONGEST.fee}
          value={fee ?? ''}
          onText={(text) => change({ fee: text || undefined })}
        />
        <NumberField
          label={t('Seats // how many players an event takes')}
          hint={t('Later entries go on a waiting list.')}
          placeholder={t('No limit')}
          min={FEWEST_PLAYERS}
          max={MOST_PLAYERS}
          value={capacity}
          onChange={(seats) => change({ capacity: seats })}
        />
      </Grid>
      <ProseField
        label={t('Description')}
        maxLength={LONGEST.description}
        value={description ?? ''}
        onText={(text) => change({ description: text || undefined })}
      />
      <Switch
        label={t('List this event')}
        hint={t(
          'Everyone can then find it, enter it, and see who runs it and its pairings and results. Those who entered earlier show to strangers as a number until they agree.',
        )}
        checked={listed}
        onChange={(isOn) => change({ listed: isOn || undefined })}
      />
    </>
  );
}
