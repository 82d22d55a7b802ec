import { publicFile } from '../app/site.ts';
import { REACH_PROBE } from './addresses.ts';

/**
 * Whether a request is sure to fail. A browser that calls itself offline may still reach a server on its own machine
 * or LAN, so the service worker tries, where a failure is not logged as an error of the page.
 */
export async function isCutOff(): Promise<boolean> {
  if (navigator.onLine || !navigator.serviceWorker?.controller) return false;
  return !(await (await fetch(publicFile(REACH_PROBE))).json());
}
