import { type FormEvent, type ReactNode, Suspense, useState } from 'react';
import { LONGEST_NAME } from '../../../../text/name.ts';
import { cutName, PLAY_NAMES, TIER_NAMES } from '../../../../tournaments/setting-words.ts';
import { CUT_SIZES, MOST_ROUNDS, preset, type Settings, TIERS } from '../../../../tournaments/settings.ts';
import { messages, t } from '../../../../words/messages.ts';
import type { SettingsFieldsProps } from '../../../play/client/event-parts.ts';
import { eventParts } from '../../../play/client/registry.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Grid, Row, Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { RequiredNumberField } from '../../../ui/kit/number-field.tsx';
import { Disclosure, Panel } from '../../../ui/kit/panel.tsx';
import { numberOptions, Segmented } from '../../../ui/kit/segmented.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { Loading } from '../../../ui/page/page.tsx';
import { ScoringFields } from './settings-fields.tsx';

const TIER_HINTS = messages({
  store: 'Presets no Top Cut, and optional decklists and sleeves.',
  championship: 'Presets a Top Cut, and required decklists and sleeves.',
  regional: 'Presets required decklists and sleeves. Announce your own rounds and cut.',
});
const PLAYS = ['paper', 'online'] as const;

const PLAY_HINTS = messages({
  paper: 'Players find their table and report results on their phones, or at the desk.',
  online: 'The event opens each game and collects its result.',
});

function KindFields({ settings, change }: SettingsFieldsProps): ReactNode {
  const { tier, play } = settings;
  const tiers = TIERS.map((value) => ({
    value,
    label: value === 'championship' ? t('Championship') : t(TIER_NAMES[value]),
    hint: `${t(TIER_HINTS[value])} ${t('These presets are ours.')}`,
  }));
  const plays = PLAYS.map((value) => ({ value, label: t(PLAY_NAMES[value]), hint: t(PLAY_HINTS[value]) }));
  const { FormatFields } = eventParts();
  return (
    <>
      <Segmented
        label={t('Tier // of an event')}
        options={tiers}
        value={tier}
        onChange={(chosen) => change(preset(chosen))}
      />
      <Segmented
        label={t('Played with')}
        options={plays}
        value={play}
        onChange={(chosen) => change({ play: chosen })}
      />
      <FormatFields settings={settings} change={change} />
    </>
  );
}

function DeckFields({ settings, change }: SettingsFieldsProps): ReactNode {
  const { play } = settings;
  const { LegalityFields } = eventParts();
  const required = (key: 'decklists' | 'sleeves', label: string): ReactNode => (
    <Switch
      label={label}
      checked={settings[key] === 'required'}
      onChange={(is) => change({ [key]: is ? 'required' : 'optional' })}
    />
  );
  return (
    <Panel title={t('Decks')}>
      <LegalityFields settings={settings} change={change} />
      {play === 'paper' && required('decklists', t('Decklists are required'))}
      {play === 'paper' && required('sleeves', t('Sleeves are required'))}
    </Panel>
  );
}

function RoundFields({ settings, change }: SettingsFieldsProps): ReactNode {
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

interface SettingsFormProps {
  initial: Settings;
  /** Only what can still change is offered. */
  started?: boolean;
  action: string;
  busy: boolean;
  failure?: string;
  /** Shown for as long as the form holds what was saved. */
  done?: string;
  /** Resolves with whether they were saved. */
  onSave(settings: Settings): Promise<boolean>;
}

export function SettingsForm({ initial, started, action, busy, failure, done, onSave }: SettingsFormProps): ReactNode {
  const [settings, setSettings] = useState(initial);
  const fields: SettingsFieldsProps = { settings, change: (part) => setSettings((before) => ({ ...before, ...part })) };
  const [saved, setSaved] = useState<Settings>();
  const save = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    setSaved((await onSave(settings)) ? settings : undefined);
  };
  return (
    <Suspense fallback={<Loading />}>
      <Stack as="form" onSubmit={save}>
        <Grid>
          <Panel title={t('The event')}>
            <TextField
              label={t('Name')}
              required
              maxLength={LONGEST_NAME}
              value={settings.name}
              onText={(text) => fields.change({ name: text })}
            />
            {!started && <KindFields {...fields} />}
          </Panel>
          {!started && <DeckFields {...fields} />}
          <Panel title={t('Rounds')}>
            <RoundFields {...fields} />
            {!started && (
              <Disclosure label={t('Points, tiebreakers and pairing')}>
                <ScoringFields {...fields} />
              </Disclosure>
            )}
          </Panel>
        </Grid>
        <Row justify="end">
          {failure && <Note tone="bad">{failure}</Note>}
          {done && saved === settings && <Note tone="good">{done}</Note>}
          <Button type="submit" variant="primary" large disabled={busy}>
            {action}
          </Button>
        </Row>
      </Stack>
    </Suspense>
  );
}
