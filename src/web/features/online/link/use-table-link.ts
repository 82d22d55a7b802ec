import { useEffect, useState } from 'react';
import { PROTOCOL } from '../../../../protocol/online.ts';
import { reloadIfReplaced } from '../../../platform/offline/release.ts';
import { noteCommitments } from '../../../play/saved/seen-commitments.ts';
import { holdMoves } from './held-moves.ts';
import type { LineState } from './line.ts';
import { TableLink } from './table-link.ts';

/** In sessionStorage, so that each tab reloads for itself. */
const RELOADED_KEY = 'shinobi-table:reloaded-from:1';

/** Reloads once for each outdated client. If that brings the same client, the page says so instead. */
function reloadIfOutdated(state: LineState): void {
  if (state === 'up') sessionStorage.removeItem(RELOADED_KEY);
  if (state !== 'outdated') return;
  // A slow server may have left the service worker to answer, which will have the new release before long.
  if (sessionStorage.getItem(RELOADED_KEY) === String(PROTOCOL)) return void reloadIfReplaced();
  sessionStorage.setItem(RELOADED_KEY, String(PROTOCOL));
  location.reload();
}

/** Connected for as long as the caller is shown. Neither argument may change. */
export function useTableLink(code: string, signedIn: boolean): TableLink {
  const [link] = useState(() => new TableLink(code, location.origin, signedIn));
  useEffect(() => {
    const { line } = link;
    const listening = new AbortController();
    const hurry = (): void => {
      if (line.state.get() === 'down' && !document.hidden) line.dial();
    };
    addEventListener('online', hurry, listening);
    document.addEventListener('visibilitychange', hurry, listening);
    const stop = line.state.subscribe(() => reloadIfOutdated(line.state.get()));
    line.socket.on('table', noteCommitments);
    const stopHolding = holdMoves(link, code);
    line.dial();
    return () => {
      listening.abort();
      stop();
      stopHolding();
      line.socket.off('table', noteCommitments);
      line.hangUp();
    };
  }, [link, code]);
  return link;
}
