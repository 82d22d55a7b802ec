import { type ReactNode, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { changeSettings, useSettings } from '../../platform/storage/settings.ts';
import { Note } from '../../ui/kit/note.tsx';
import { Switch } from '../../ui/kit/switch.tsx';

export function TurnNoticeSettings(): ReactNode {
  const { turnSound, turnNotification } = useSettings();
  const [blocked, setBlocked] = useState(false);
  const switchNotification = async (wanted: boolean): Promise<void> => {
    const granted = wanted && 'Notification' in window && (await Notification.requestPermission()) === 'granted';
    setBlocked(wanted && !granted);
    changeSettings({ turnNotification: granted });
  };
  return (
    <>
      <Switch
        label={t('Chime on your turn')}
        hint={t('Only while this tab is in the background.')}
        checked={turnSound}
        onChange={(turnSound) => changeSettings({ turnSound })}
      />
      <Switch
        label={t('Notify on your turn')}
        hint={t('A desktop notification, while this tab is in the background.')}
        checked={turnNotification}
        onChange={switchNotification}
      />
      {blocked && (
        <Note tone="warning">
          {t(
            'This browser does not allow notifications here. They need an https address, and permission in the site’s settings.',
          )}
        </Note>
      )}
    </>
  );
}
