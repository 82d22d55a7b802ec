import type { ReactNode } from 'react';
import { useState } from 'react';
import { t } from '../../../words/messages.ts';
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

function OfflineStatus(): ReactNode {
  const notYet = isSecureContext
    ? t('The app is not yet stored for use offline.')
    : t('At this address the app cannot work offline: that needs https.');
  return (
    <Hint>
      {useObservable(keptOffline)
        ? t(
            'The app is stored in this browser, and works offline. Sage, hints, reviews and match-ups do once you have used one of them online, for each game.',
          )
        : notYet}
    </Hint>
  );
}

function SettingsFields(): ReactNode {
  const { theme, speed, acceptBoons } = useSettings();
  const speeds = [
    { value: 0.6, label: t('Slow') },
    { value: 1, label: t('Normal') },
    { value: 2, label: t('Fast') },
    { value: 4, label: t('Fastest') },
  ];
  const themes = [
    { value: 'system', label: t('Automatic') },
    { value: 'light', label: t('Light // a theme') },
    { value: 'dark', label: t('Dark') },
  ] as const;
  return (
    <Stack gap={4}>
      <Segmented label={t('Theme')} options={themes} value={theme} onChange={(theme) => changeSettings({ theme })} />
      <Segmented label={t('Speed')} options={speeds} value={speed} onChange={(speed) => changeSettings({ speed })} />
      <Switch
        label={t('Accept plain benefits')}
        hint={t('Do not ask about optional effects that only add cards, Chakra, points or Power, or lower a price.')}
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
    <Dialog title={t('Settings')} trigger={<SettingsTrigger />} open={open} onOpenChange={setOpen}>
      <SettingsFields />
    </Dialog>
  );
}
