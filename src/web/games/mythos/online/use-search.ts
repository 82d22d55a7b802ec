// It must hear the tap on “Search”, so that the table confirms for someone who is paired at once.
import '../../../platform/device/attention.ts';
import { type QueryKey, useMutation, useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { RENEW_MS, type SearchStatus } from '../../../../protocol/quick-match.ts';
import { ApiError, queries } from '../../../platform/api/api.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { write } from '../../../platform/api/writes.ts';

const KEY = 'quickMatch';

/** A request that was under way when the phone changed network may never be answered. */
const ANSWER_MS = 5000;

/** `ended` is a search that the server no longer knows, as when another tab cancelled it. */
export type Status = SearchStatus | { state: 'idle'; lost: 'ended' };

async function renew({ queryKey }: { queryKey: QueryKey }): Promise<Status> {
  const wasSearching = queries.getQueryData<Status>(queryKey)?.state === 'searching';
  const status = await write('renewSearch', { timeoutMs: ANSWER_MS });
  return wasSearching && status.state === 'idle' ? { state: 'idle', lost: status.lost ?? 'ended' } : status;
}

function isSignedOut(error: Error | null): boolean {
  return error instanceof ApiError && error.status === 401;
}

interface Search {
  /** Undefined until the server has answered, or failed to. */
  status: Status | undefined;
  failure: string | undefined;
  isStarting: boolean;
  start(deck: Deck): void;
  cancel(): void;
}

/** This player's place in the quick-match queue. It outlasts the caller: elsewhere it shows as an alert. */
export function useSearch(): Search {
  // A key for each visit, since an earlier visit's `paired` would lead back to its table.
  const queryKey = [KEY, useId()];
  const show = async (status: Status): Promise<void> => {
    // A renewal that is still on its way would bring older news.
    await queries.cancelQueries({ queryKey });
    queries.setQueryData(queryKey, status);
  };
  // One scope runs them in order, so that a cancellation never overtakes its search.
  const scope = { id: KEY };
  const cancelling = useMutation({
    scope,
    mutationFn: () => write('cancelSearch', { timeoutMs: ANSWER_MS }),
    onSuccess: show,
  });
  const starting = useMutation({
    scope,
    mutationFn: (deck: Deck) => write('startSearch', { body: { deck }, timeoutMs: 2 * ANSWER_MS }),
    onMutate: () => cancelling.reset(),
    onSuccess: show,
  });
  const { data, error, errorUpdateCount } = useQuery({
    queryKey,
    queryFn: renew,
    enabled: !cancelling.isPending,
    retry: false,
    refetchIntervalInBackground: true,
    refetchInterval: ({ state }) => {
      const isWanted = state.data?.state === 'searching' || state.error !== null;
      return isWanted && !isSignedOut(state.error) && RENEW_MS;
    },
  });
  const start = useAction(starting.mutateAsync);
  const isUnknown = isSignedOut(error) || (!data && errorUpdateCount > 0);
  return {
    status: isUnknown ? { state: 'idle' } : data,
    failure: (starting.error ?? cancelling.error ?? error)?.message,
    isStarting: starting.isPending,
    start: start.run,
    cancel: cancelling.mutate,
  };
}
