// An event is asked for every few seconds. Its lists, in use-parts.ts, are asked for again only when it has moved on.

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useState } from 'react';
import { useParams } from 'react-router';
import { present } from '../../../../core/assert.ts';
import type { EventView } from '../../../../protocol/events.ts';
import { ASK_EVERY_MS, catchUpEvent } from '../../../../protocol/following.ts';
import type { Command } from '../../../../tournaments/commands.ts';
import { t } from '../../../../words/messages.ts';
import { readKey, readSince } from '../../../platform/api/reads.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { useApiMutation } from '../../../platform/api/writes.ts';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Message } from '../../../ui/page/error-pages.tsx';
import { Loading } from '../../../ui/page/page.tsx';
import { withSaidNames } from './said-names.ts';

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

const withOwnSaidNames = (view: EventView): EventView => withSaidNames(structuredClone(view));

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
  } = useQuery({
    queryKey: [...readKey('event', params)],
    async queryFn({ client, queryKey }) {
      const held = client.getQueryData<EventView>(queryKey);
      return catchUpEvent(held, await readSince('event', params, held));
    },
    select: withOwnSaidNames,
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
