import { type ReactNode, useEffect, useState } from 'react';
import { currentAlerts } from '../../platform/alerts/alerts.ts';
import { signedInAs } from '../../platform/alerts/signed-in.ts';
import { useObservable } from '../../platform/storage/observable.ts';

const RETRY_MS = 10_000;

const loadLine = async () => new (await import('../../platform/alerts/alert-line.ts')).AlertLine();
const loadBar = () => import('./alert-bar.tsx');

/** A page that cannot fetch it goes on without, and tries again. */
function useOnDemand<Loaded>(isWanted: boolean, load: () => Promise<Loaded>): Loaded | undefined {
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => {
    if (!isWanted || loaded) return;
    const attempt = (): void =>
      void load().then(setLoaded, (error) => console.warn('Could not load the alerts', error));
    attempt();
    const timer = setInterval(() => navigator.onLine && attempt(), RETRY_MS);
    return () => clearInterval(timer);
  }, [isWanted, loaded, load]);
  return loaded;
}

/** The socket's code is fetched once someone is signed in, and the bar's once there is something to show. */
export function Alerts(): ReactNode {
  const account = useObservable(signedInAs);
  const line = useOnDemand(account !== undefined, loadLine);
  useEffect(() => (account === undefined ? undefined : line?.open()), [line, account]);
  const bar = useOnDemand(useObservable(currentAlerts).length > 0, loadBar);
  if (account === undefined) return null;
  // There from the start, since a live region announces only what is added to it. A dialog does not hide one, either.
  return <div aria-live="polite">{line && bar && <bar.AlertBar line={line} />}</div>;
}
