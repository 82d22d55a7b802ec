import type { ReactNode } from 'react';
import { useState } from 'react';
import { keptOffline } from '../../platform/offline/release.ts';
import { useObservable } from '../../platform/storage/observable.ts';
import { changeSettings, useSettings } from '../../platform/storage/settings.ts';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { Stack } from '../../ui/kit/layout.tsx';
import { Segmented } from '../../ui/kit/segmented.tsx';
import { Switch } from '../../ui/kit/switch.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import { PictureSettings } from './picture-settings.tsx';
import { SettingsTrigger } from './settings-trigger.tsx';
import { StorageSettings } from './storage-settings.tsx';
import { TurnNoticeSettings } from './turn-notice-settings.tsx';

const THEMES = [
  { value: 'system', label: 'Automatic' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const;

const SPEEDS = [
  { value: 0.6, label: 'Slow' },
  { value: 1, label: 'Normal' },
  { value: 2, label: 'Fast' },
  { value: 4, label: 'Fastest' },
];

function OfflineStatus(): ReactNode {
  const notYet = isSecureContext
    ? 'The app is not yet stored for use offline.'
    : 'At this address the app cannot work offline: that needs https.';
  return <Hint>{useObservable(keptOffline) ? 'The app is stored in this browser, and works offline.' : notYet}</Hint>;
}

function SettingsFields(): ReactNode {
  const { theme, speed, acceptBoons } = useSettings();
  return (
    <Stack gap={4}>
      <Segmented label="Theme" options={THEMES} value={theme} onChange={(theme) => changeSettings({ theme })} />
      <Segmented label="Speed" options={SPEEDS} value={speed} onChange={(speed) => changeSettings({ speed })} />
      <Switch
        label="Accept plain benefits"
        hint="Do not ask about optional effects that only add cards, Chakra, points or Power, or lower a price."
        checked={acceptBoons}
        onChange={(acceptBoons) => changeSettings({ acceptBoons })}
      />
      <TurnNoticeSettings />
      <PictureSettings />
      <StorageSettings />
      <OfflineStatus />
    </Stack>
  );
}

export function SettingsButton({ startsOpen = false }: { startsOpen?: boolean }): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <Dialog title="Settings" trigger={<SettingsTrigger />} open={open} onOpenChange={setOpen}>
      <SettingsFields />
    </Dialog>
  );
}
