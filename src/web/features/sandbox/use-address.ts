import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { Scenario } from '../../../core/notation.ts';
import { linkTo, readLink } from '../../../judge/link.ts';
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
  const written = useRef<string>(undefined);
  const held = useRef({ scenario, playing });
  /** Aborted when another link arrives, whose entry in the history it would otherwise overwrite. */
  const writing = useRef<AbortController>(undefined);

  const arrive = useEffectEvent(async (signal: AbortSignal): Promise<void> => {
    const isOwn = written.current === hash;
    written.current = undefined;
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
      written.current = link.slice(link.indexOf('#'));
      setAddress({ ready: true, causes: [] });
      await navigate(link, { replace: true, preventScrollReset: true, state: { playing } });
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
