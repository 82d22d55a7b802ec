import { type ReactNode, Suspense, useState } from 'react';
import { lazyPart } from '../../platform/site/on-demand.ts';
import { SettingsTrigger } from './settings-trigger.tsx';

const SettingsButton = lazyPart(async () => (await import('./settings-button.tsx')).SettingsButton);

/** Fetches the dialog at the first press, which keeps its code out of the front page. */
export function HeaderSettings(): ReactNode {
  const [wasPressed, setWasPressed] = useState(false);
  const trigger = <SettingsTrigger onClick={() => setWasPressed(true)} />;
  if (!wasPressed) return trigger;
  return (
    <Suspense fallback={trigger}>
      <SettingsButton startsOpen />
    </Suspense>
  );
}
