import { REACH_PROBE } from '../site/addresses.ts';
import { publicFile } from '../site/site.ts';

let reached = false;

/**
 * Whether a request is sure to fail. `navigator.onLine` can be wrong either way, so the service worker tries the
 * server, where a failure is not logged as an error of the page. Once it has got through, it is asked again only
 * while the browser calls itself offline.
 */
export async function isCutOff(): Promise<boolean> {
  if ((reached && navigator.onLine) || !navigator.serviceWorker?.controller) return false;
  reached = await (await fetch(publicFile(REACH_PROBE))).json();
  return !reached;
}
