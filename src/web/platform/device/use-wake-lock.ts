import { useEffect } from 'react';

/** Keeps the screen on while the caller is shown. Browsers offer this only over HTTPS, or on the same machine. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void held?.then((lock) => lock?.release());
    // The browser lets go whenever the tab is hidden.
    const hold = (): void => {
      if (document.hidden) return;
      release();
      held = navigator.wakeLock.request('screen').catch((error) => {
        // Refused on a low battery, for one. The page works all the same.
        console.warn('Could not keep the screen on', error);
        return undefined;
      });
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      release();
    };
  }, []);
}
