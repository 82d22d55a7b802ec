import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLocation, useNavigate, useNavigationType } from 'react-router';
import type { Scenario } from '../../../core/notation.ts';
import { linkTo, readLink } from '../../../judge/link.ts';
import { randomId } from '../../platform/storage/random-id.ts';
import { causesOf } from './causes.tsx';

/** Safari refuses a page that rewrites its address 100 times in 10 seconds, as typing could. */
const SETTLE_MS = 120;

interface Address {
  /** The link that the page was opened with has been read, or refused. */
  ready: boolean;
  /** What is wrong with the latest link. It stays in the address until something changes. */
  causes: string[];
}

interface Screen {
  scenario: Scenario;
  playing: boolean;
}

/**
 * Keeps the address and the scenario in step. `open` is given what any other link holds, or else `blank`.
 * Each change between the layout and the table is a step in the browser's history, so Back undoes it.
 */
export function useAddress(
  scenario: Scenario,
  playing: boolean,
  blank: Scenario,
  open: (scenario: Scenario, playing: boolean) => void,
): Address {
  const { hash, key, state } = useLocation();
  const navigate = useNavigate();
  const [address, setAddress] = useState<Address>({ ready: hash === '', causes: [] });
  // This page marks the addresses that it writes. On a slow device one can arrive after further edits, and opening it
  // would undo them. Back and Forward return to marked addresses too, and those must be opened.
  const [writer] = useState(randomId);
  const isOwn = useNavigationType() !== 'POP' && state?.writer === writer;
  const held = useRef<Screen>({ scenario, playing });
  /** What belongs in the history's current entry. Undefined between a link's arrival and its showing. */
  const entry = useRef<Screen | undefined>(held.current);
  /** Aborted when another link arrives, whose entry in the history it would otherwise overwrite. */
  const writing = useRef<AbortController>(undefined);

  const arrive = useEffectEvent(async (signal: AbortSignal): Promise<void> => {
    if (isOwn || (hash === '' && scenario === blank)) return;
    writing.current?.abort();
    try {
      const linked = hash === '' ? blank : await readLink(hash);
      const link = await linkTo(linked);
      if (signal.aborted) return;
      if (linked.game !== scenario.game) return navigate(link, { replace: true });
      entry.current = undefined;
      // A reload keeps the mode, in the history entry.
      open(linked, state?.playing ?? linked.moves.length > 0);
      setAddress({ ready: true, causes: [] });
    } catch (error) {
      if (!signal.aborted) setAddress({ ready: true, causes: causesOf(error) });
    }
  });
  // Each visit counts, even to the same address.
  useEffect(() => {
    const visit = new AbortController();
    arrive(visit.signal);
    return () => visit.abort();
  }, [key, hash]);

  const write = useEffectEvent(async (signal: AbortSignal): Promise<void> => {
    try {
      const left = entry.current?.playing === playing ? undefined : entry.current;
      const [link, leftLink] = await Promise.all([linkTo(scenario), left && linkTo(left.scenario)]);
      if (signal.aborted) return;
      entry.current = held.current;
      setAddress({ ready: true, causes: [] });
      // The last edits on the screen that was left may not have been written yet.
      if (leftLink)
        await navigate(leftLink, { replace: true, preventScrollReset: true, state: { playing: !playing, writer } });
      await navigate(link, { replace: !left, preventScrollReset: true, state: { playing, writer } });
    } catch (error) {
      setAddress({ ready: true, causes: causesOf(error) });
    }
  });
  useEffect(() => {
    if (held.current.scenario === scenario && held.current.playing === playing) return;
    held.current = { scenario, playing };
    const isSameScreen = (entry.current?.playing ?? playing) === playing;
    if (isSameScreen) entry.current = held.current;
    const change = new AbortController();
    writing.current = change;
    // Back changes the entry before this page hears of it from the router.
    addEventListener('popstate', () => change.abort(), { signal: change.signal });
    const timer = setTimeout(() => write(change.signal), isSameScreen ? SETTLE_MS : 0);
    return () => {
      change.abort();
      clearTimeout(timer);
    };
  }, [scenario, playing]);

  return address;
}
