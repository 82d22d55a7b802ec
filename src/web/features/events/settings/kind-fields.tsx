// What is played, and with which decks.

import type { ReactNode } from 'react';
import { PLAY_NAMES, TIER_NAMES } from '../../../../tournaments/setting-words.ts';
import { preset, TIERS } from '../../../../tournaments/settings.ts';
import { messages, t } from '../../../../words/messages.ts';
import type { SettingsFieldsProps } from '../../../play/client/event-parts.ts';
import { eventParts } from '../../../play/client/registry.ts';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';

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

export function KindFields({ settings, change }: SettingsFieldsProps): ReactNode {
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

export function DeckFields({ settings, change }: SettingsFieldsProps): ReactNode {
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
    <>
      <LegalityFields settings={settings} change={change} />
      {play === 'paper' && required('decklists', t('Decklists are required'))}
      {play === 'paper' && required('sleeves', t('Sleeves are required'))}
    </>
  );
}
