// An event is asked for every few seconds. Its larger parts are asked for again only when it has moved on.
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useState } from 'react';
import { useParams } from 'react-router';
import { present } from '../../../../core/assert.ts';
import type { Done } from '../../../../protocol/commands.ts';
import type { DeskView, EventView, RoundView } from '../../../../protocol/events.ts';
import type { Command } from '../../../../tournaments/commands.ts';
import { api, queries } from '../../../platform/api/api.ts';
import { postOnce } from '../../../platform/api/post-once.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { useAttempt } from '../../../ui/kit/use-attempt.ts';
import { Message } from '../../../ui/page/error-pages.tsx';
import { Loading } from '../../../ui/page/page.tsx';

const ASK_EVERY_MS = 3000;
/** With more tables than this, only the desk follows each result as it comes in. */
const SMALL_ROUND = 64;

interface Event {
  view: EventView;
  /** When `view` arrived, by this device's clock. */
  heardAt: number;
  /** The server has stopped answering, and `view` is getting old. */
  isStale: boolean;
  busy: boolean;
  /** Shows any refusal. Resolves with whether it was carried out. */
  send(command: Command): Promise<boolean>;
}

const EventContext = createContext<Event | undefined>(undefined);

export function useEvent(): Event {
  return present(use(EventContext), 'event');
}

export function EventProvider({ children }: { children: ReactNode }): ReactNode {
  const path = `/events/${encodeURIComponent(useParams().code ?? '')}`;
  const { account, failure: unknown } = useAccount();
  const queryKey = [path, account?.id];
  const {
    data: view,
    error,
    dataUpdatedAt,
  } = useQuery({
    queryKey,
    queryFn: () => api<EventView>(path),
    enabled: account !== undefined || unknown !== undefined,
    placeholderData: keepPreviousData,
    refetchInterval: ASK_EVERY_MS,
    // Asking is also how the server knows that a player has come.
    refetchIntervalInBackground: true,
  });
  const { busy, failure, attempt, dismiss } = useAttempt();
  const [wasRepeated, setRepeated] = useState(false);
  if (!view) {
    if (!error) return <Loading />;
    return (
      <Message title="This event cannot be shown" text={error.message} back={{ to: '/events', label: 'Events' }} />
    );
  }
  const send = async (command: Command): Promise<boolean> => {
    let isDone = false;
    await attempt(async () => {
      const { repeated, ...next } = await postOnce<EventView & Done>(path, command);
      setRepeated(repeated === true);
      // An answer that was already on its way is older.
      await queries.cancelQueries({ queryKey });
      queries.setQueryData(queryKey, next);
      isDone = true;
    });
    if (!isDone) void queries.invalidateQueries({ queryKey });
    return isDone;
  };
  return (
    <EventContext value={{ view, heardAt: dataUpdatedAt, isStale: error !== null, busy, send }}>
      {children}
      <Dialog title="That did not work" open={failure !== undefined} onOpenChange={dismiss}>
        {failure}
      </Dialog>
      <Dialog title="That was already done" open={wasRepeated} onOpenChange={setRepeated}>
        Your earlier try did reach the server, so it has counted once. If you want it a second time, do it again now.
      </Dialog>
    </EventContext>
  );
}

/** `version` is whichever of the view's numbers this part follows. */
export function usePart<T>(part: string, version: number, refetchInterval?: number): UseQueryResult<T> {
  const path = `/events/${useEvent().view.code}/${part}`;
  return useQuery({
    queryKey: [path, version],
    queryFn: () => api<T>(path),
    placeholderData: (before, query) => (query?.queryKey[0] === path ? before : undefined),
    refetchInterval,
    gcTime: 0,
  });
}

export function useRound(number: number): UseQueryResult<RoundView> {
  const { role, seq, revision, rounds } = useEvent().view;
  const follows = role !== undefined || (rounds[number - 1]?.tables ?? 0) <= SMALL_ROUND;
  return usePart(`rounds/${number}`, follows ? seq : revision, follows ? undefined : 10 * ASK_EVERY_MS);
}

export function useDesk(): UseQueryResult<DeskView> {
  const { seq, settings, next } = useEvent().view;
  // Who has come to an online table is not among the things that raise `seq`.
  return usePart('desk', seq, settings.play === 'online' && next?.do === 'awaitResults' ? ASK_EVERY_MS : undefined);
}
