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

/** Keeps the address and the scenario in step. `open` is given what any other link holds, or else `blank`. */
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
  // would undo them. Back and Forward return to marked addresses too, but never by replacing.
  const [writer] = useState(randomId);
  const isOwn = useNavigationType() === 'REPLACE' && state?.writer === writer;
  const held = useRef({ scenario, playing });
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
      const link = await linkTo(scenario);
      if (signal.aborted) return;
      setAddress({ ready: true, causes: [] });
      await navigate(link, { replace: true, preventScrollReset: true, state: { playing, writer } });
    } catch (error) {
      setAddress({ ready: true, causes: causesOf(error) });
    }
  });
  useEffect(() => {
    if (held.current.scenario === scenario && held.current.playing === playing) return;
    held.current = { scenario, playing };
    const change = new AbortController();
    writing.current = change;
    // Back changes the entry before this page hears of it from the router.
    addEventListener('popstate', () => change.abort(), { signal: change.signal });
    const timer = setTimeout(() => write(change.signal), SETTLE_MS);
    return () => {
      change.abort();
      clearTimeout(timer);
    };
  }, [scenario, playing]);

  return address;
}
