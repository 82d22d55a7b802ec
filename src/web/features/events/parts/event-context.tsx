// An event is asked for every few seconds. Its larger parts are asked for again only when it has moved on.

import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useState } from 'react';
import { useParams } from 'react-router';
import { present } from '../../../../core/assert.ts';
import type { AnswerOf, Sent } from '../../../../protocol/contract.ts';
import type { DeskView, EventView, RoundView } from '../../../../protocol/events.ts';
import type { ReadName } from '../../../../protocol/routes.ts';
import type { Command } from '../../../../tournaments/commands.ts';
import { t } from '../../../../words/messages.ts';
import { useApiQuery, versionedQuery } from '../../../platform/api/reads.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { useApiMutation } from '../../../platform/api/writes.ts';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Message } from '../../../ui/page/error-pages.tsx';
import { Loading } from '../../../ui/page/page.tsx';
import { withSaidNames } from './said-names.ts';

const ASK_EVERY_MS = 3000;
/** With more tables than this, only the desk follows each result as it comes in. */
const SMALL_ROUND = 64;

interface Event {
  view: EventView;
  /** When `view` arrived, by this device's clock. */
  receivedAt: number;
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
  const params = { code: useParams().code ?? '' };
  // Subscribing makes a change of account ask again at once.
  useAccount();
  const {
    data: view,
    error,
    dataUpdatedAt,
  } = useApiQuery('event', {
    params,
    select: withSaidNames,
    placeholderData: keepPreviousData,
    refetchInterval: ASK_EVERY_MS,
    // Asking is also how the server knows that a player has come.
    refetchIntervalInBackground: true,
  });
  const [wasRepeated, setRepeated] = useState(false);
  const {
    run: send,
    isPending: busy,
    failure,
    reset,
  } = useApiMutation('commandEvent', {
    params,
    keyOf: (command) => JSON.stringify(command),
    onSuccess: ({ repeated }) => setRepeated(repeated === true),
  });
  if (!view) {
    if (!error) return <Loading />;
    return (
      <Message
        title={t('This event cannot be shown')}
        text={error.message}
        back={{ to: '/events', label: t('Events') }}
      />
    );
  }
  return (
    <EventContext value={{ view, receivedAt: dataUpdatedAt, isStale: error !== null, busy, send }}>
      {children}
      <Dialog title={t('That did not work')} open={failure !== undefined} onOpenChange={reset}>
        {failure}
      </Dialog>
      <Dialog title={t('That was already done')} open={wasRepeated} onOpenChange={setRepeated}>
        {t(
          'Your earlier try did reach the server, so it has counted once. If you want it a second time, do it again now.',
        )}
      </Dialog>
    </EventContext>
  );
}

type PartName = Exclude<Extract<ReadName, `event${string}`>, 'event'>;

/** `version` is whichever of the view's numbers this part follows. The last answer stays until the next has come. */
export function usePart<N extends PartName>(
  name: N,
  which: Omit<Sent<N, 'params'>, 'code'>,
  version: number,
  refetchInterval?: number,
): UseQueryResult<AnswerOf<N>> {
  const params = { ...which, code: useEvent().view.code } as Sent<N, 'params'>;
  return useQuery({ ...versionedQuery(name, params, version), refetchInterval, select: withSaidNames<AnswerOf<N>> });
}

export function useRound(number: number): UseQueryResult<RoundView> {
  const { role, seq, revision, rounds } = useEvent().view;
  const follows = role !== undefined || (rounds[number - 1]?.tables ?? 0) <= SMALL_ROUND;
  return usePart('eventRound', { number }, follows ? seq : revision, follows ? undefined : 10 * ASK_EVERY_MS);
}

export function useDesk(): UseQueryResult<DeskView> {
  const { seq, settings, next } = useEvent().view;
  // Who has come to an online table is not among the things that raise `seq`.
  return usePart(
    'eventDesk',
    {},
    seq,
    settings.play === 'online' && next?.do === 'awaitResults' ? ASK_EVERY_MS : undefined,
  );
}
