import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { useLocation, useMatch } from 'react-router';
import { isHome } from '../../platform/alerts/alert-kind.ts';
import type { AlertLine } from '../../platform/alerts/alert-line.ts';
import { currentAlerts } from '../../platform/alerts/alerts.ts';
import { queries } from '../../platform/api/api.ts';
import { useTurnNotice } from '../../platform/device/use-turn-notice.ts';
import { useObservable } from '../../platform/storage/observable.ts';
import { beforeShift } from '../../ui/kit/stray-presses.ts';
import { AlertNotice, type Shown } from './alert-notice.tsx';
import styles from './alerts.module.css';
import { noticeOf } from './kinds.ts';

function followVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

function useOutdating(all: Shown[]): void {
  const before = useRef<Shown[]>([]);
  useEffect(() => {
    const without = (some: Shown[], others: Shown[]): Shown[] =>
      some.filter(({ key }) => !others.some((other) => other.key === key));
    const changed = [...without(all, before.current), ...without(before.current, all)];
    before.current = all;
    for (const read of new Set(changed.flatMap(({ outdates = [] }) => outdates))) {
      void queries.invalidateQueries({ queryKey: [read] });
    }
  });
}

/** The page makes room for the bar, so that it covers nothing. */
function makeRoom(bar: HTMLDivElement): () => void {
  const { style } = document.documentElement;
  let height = 0;
  const observer = new ResizeObserver(() => {
    // It also reports an empty bar and a new width, which shift nothing.
    if (bar.offsetHeight === height) return;
    height = bar.offsetHeight;
    beforeShift();
    if (height > 0) style.setProperty('--alert-height', `${height}px`);
    else style.removeProperty('--alert-height');
  });
  observer.observe(bar);
  return () => {
    observer.disconnect();
    style.removeProperty('--alert-height');
  };
}

/** The signed-in player's alerts, one at a time, above whichever page is open. */
export function AlertBar({ line }: { line: AlertLine }): ReactNode {
  const place = useLocation();
  const all = useObservable(currentAlerts).flatMap((alert): Shown[] => {
    const notice = noticeOf(alert);
    return notice ? [{ ...notice, key: alert.key, endsAt: alert.endsAt }] : [];
  });
  useOutdating(all);

  const isHidden = useSyncExternalStore(followVisibility, () => document.hidden);
  const seen = isHidden ? undefined : all.find((notice) => !notice.stays && isHome(notice, place))?.key;
  useEffect(() => {
    if (seen !== undefined) line.dismiss(seen);
  }, [line, seen]);

  // The whole room reads a projector.
  const isProjected = useMatch('/e/:code/projector') !== null;
  // In the background an alert rings at its home too, unless that is a table, which rings for itself.
  const isAtTable = useMatch('/t/:code') !== null;
  const isSaid = (notice: Shown): boolean => (isAtTable || !isHidden) && isHome(notice, place);
  // Only the server can take away one that stays, and it must not hang over an offline game.
  const isLost = useObservable(line.isLost);
  const waiting = all
    .filter((notice) => !isProjected && !isSaid(notice) && !(isLost && notice.stays))
    .sort((one, other) => Number(one.isQuiet ?? false) - Number(other.isQuiet ?? false));
  const [chosen, choose] = useState<string>();
  const keys = waiting.map(({ key }) => key);
  const [known, setKnown] = useState(keys);
  if (keys.join() !== known.join()) {
    // News comes to the front, though not of a countdown.
    const news = waiting.find(({ key, isQuiet }) => !isQuiet && !known.includes(key));
    if (news) choose(waiting[0]?.endsAt === undefined ? news.key : undefined);
    setKnown(keys);
  }
  const index = Math.max(0, keys.indexOf(chosen ?? ''));
  const shown = waiting[index];
  useTurnNotice(shown?.isQuiet ? undefined : shown?.text, shown?.key);
  return (
    <div ref={makeRoom} className={styles.bar}>
      {shown && (
        <AlertNotice
          key={shown.key}
          notice={shown}
          others={waiting.length - 1}
          onNext={() => choose(keys[(index + 1) % keys.length])}
          onDismiss={() => line.dismiss(shown.key)}
        />
      )}
    </div>
  );
}
