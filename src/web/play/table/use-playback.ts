import { startTransition, useEffect, useMemo, useRef, useState } from 'react';
import type { GameTypes } from '../../../core/rules.ts';
import type { Connection, TableRequest } from '../../../protocol/messages.ts';
import { useSettings } from '../../platform/storage/settings.ts';
import { advance, atSpeed, hear, instantBeats, type Pace, type Playback, skip } from './playback.ts';
import { receivedAt } from './time-left.ts';

/** "Sending your move" waits this long, so that it does not flicker on a quick network. */
const SLOW_ANSWER_MS = 200;

export interface LivePlayback<G extends GameTypes> extends Playback<G> {
  viewer: Connection<G>['viewer'];
  send(request: TableRequest): void;
  /** How many messages of the host's it takes in. Every request is answered by at least one. */
  messages: number;
  /** A request has gone unanswered for long enough to notice. */
  sending: boolean;
  /** What is on the table now, which trails `status.view` while beats play. */
  view: G['view'];
  /** The beat on show waits for `next`. */
  held: boolean;
  next(): void;
  skip(): void;
}

interface Heard<G extends GameTypes> {
  from?: Connection<G>;
  playback?: Playback<G>;
  messages: number;
  sending?: boolean;
}

function moveOn<G extends GameTypes>(playback: Playback<G>, pace: Pace<G>): Playback<G> {
  return advance(playback, 1 + instantBeats(playback, pace).length);
}

/** Listens to a Connection and shows its beats one at a time. Undefined until the host has answered. */
export function usePlayback<G extends GameTypes>(
  connection: Connection<G> | undefined,
  normalPace: Pace<G>,
): LivePlayback<G> | undefined {
  const { speed } = useSettings();
  const pace = useMemo(() => atSpeed(normalPace, speed), [normalPace, speed]);
  const [heard, setHeard] = useState<Heard<G>>({ messages: 0 });
  const unanswered = useRef<number>(undefined);
  useEffect(
    () =>
      connection?.subscribe((message) => {
        clearTimeout(unanswered.current);
        unanswered.current = undefined;
        if ('status' in message && message.status.clock) receivedAt(message.status.clock);
        setHeard(({ from, playback, messages }) => ({
          from: connection,
          messages: messages + 1,
          playback: hear(from === connection ? playback : undefined, message),
        }));
      }),
    [connection],
  );

  const playback = heard.from === connection ? heard.playback : undefined;
  const beat = playback?.beats[0];
  const stay = playback && beat && pace(beat, playback.status);
  useEffect(() => {
    if (typeof stay !== 'number') return;
    const passOn = (now: typeof heard): typeof heard =>
      now.playback && now.playback.beats[0] === beat ? { ...now, playback: moveOn(now.playback, pace) } : now;
    // As a transition it is rendered in slices, which leave room for frames and taps however crowded the table is.
    const timer = setTimeout(() => startTransition(() => setHeard(passOn)), stay);
    return () => clearTimeout(timer);
  }, [beat, stay, pace]);

  if (!playback || !connection) return undefined;
  const change = (how: (now: Playback<G>) => Playback<G>): void =>
    setHeard((now) => ({ ...now, playback: now.playback && how(now.playback) }));
  const instant = instantBeats(playback, pace);
  return {
    ...playback,
    viewer: connection.viewer,
    send: (request) => {
      unanswered.current ??= window.setTimeout(() => setHeard((now) => ({ ...now, sending: true })), SLOW_ANSWER_MS);
      connection.send(request);
    },
    messages: heard.messages,
    sending: heard.sending ?? false,
    log: [...playback.log, ...instant.map(({ event }) => event)],
    view: (instant.at(-1) ?? beat)?.view ?? playback.status.view,
    held: stay === 'hold',
    next: () => change((now) => moveOn(now, pace)),
    skip: () => change((now) => skip(now, pace)),
  };
}
