import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { signedInAs } from '../../platform/alerts/signed-in.ts';
import { useObservable } from '../../platform/storage/observable.ts';

/** Fetches the alerts' code once someone is signed in. A page that cannot fetch it goes on without. */
export function Alerts(): ReactNode {
  const account = useObservable(signedInAs);
  const [Bar, setBar] = useState<ComponentType>();
  useEffect(() => {
    if (account === undefined) return;
    const load = (): void =>
      void import('./alert-bar.tsx').then(
        ({ AlertBar }) => setBar(() => AlertBar),
        (error) => console.warn('Could not load the alerts', error),
      );
    load();
    addEventListener('online', load);
    return () => removeEventListener('online', load);
  }, [account]);
  return account !== undefined && Bar && <Bar key={account} />;
}
