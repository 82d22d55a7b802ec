// An event's lists and other parts. Each time the event's view comes, it says whether they need asking for again.
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { AnswerOf, Sent } from '../../../../protocol/contract.ts';
import type { DeskView, PodView, RoundView, StandingsView } from '../../../../protocol/events.ts';
import {
  type Asked,
  type CatchUp,
  catchUpDesk,
  catchUpRound,
  catchUpStandings,
  deskPace,
  isDue,
  type Pace,
  roundPace,
  standingsPace,
} from '../../../../protocol/following.ts';
import type { ReadName } from '../../../../protocol/routes.ts';
import { queries } from '../../../platform/api/api.ts';
import { readKey, readSince } from '../../../platform/api/reads.ts';
import { useEvent } from './event-context.tsx';
import { withSaidNames } from './said-names.ts';

type PartName = Exclude<Extract<ReadName, `event${string}`>, 'event'>;

interface Held<Part> extends Asked {
  part: Part;
}

const partOf = <Part>({ part }: Held<Part>): Part => part;

/** The last answer stays until the next has come. With `catchUp` it also outlasts a visit to another tab. */
export function usePart<N extends PartName>(
  name: N,
  which: Omit<Sent<N, 'params'>, 'code'>,
  pace: Pace,
  catchUp?: CatchUp<AnswerOf<N>>,
): UseQueryResult<AnswerOf<N>> {
  const { code, now } = useEvent().view;
  const params = { ...which, code } as Sent<N, 'params'>;
  const queryKey = [...readKey(name, params), 'held'];
  const held = (): Held<AnswerOf<N>> | undefined => queries.getQueryData(queryKey);
  const query = useQuery({
    queryKey,
    async queryFn(): Promise<Held<AnswerOf<N>>> {
      const before = held()?.part;
      const answer = withSaidNames(await readSince(name, params, before));
      return { version: pace.version, at: now, part: catchUp ? catchUp(before, answer) : answer };
    },
    select: partOf<AnswerOf<N>>,
    staleTime: Number.POSITIVE_INFINITY,
    // Comparing thousands of rows would take a phone several frames.
    structuralSharing: !catchUp,
    ...(!catchUp && { gcTime: 0 }),
  });
  // Also after each answer, which may come late, for a version that has passed.
  useEffect(() => {
    if (isDue(pace, held(), now)) void query.refetch({ cancelRefetch: false });
  }, [now, pace.version, query.dataUpdatedAt]);
  return query;
}

export function useRound(number: number): UseQueryResult<RoundView> {
  return usePart('eventRound', { number }, roundPace(useEvent().view, number), catchUpRound);
}

/** At every change, however large the hall: for the one screen that the whole room reads. */
export function useLiveRound(number: number): UseQueryResult<RoundView> {
  return usePart('eventRound', { number }, { version: useEvent().view.seq }, catchUpRound);
}

export function useStandings(): UseQueryResult<StandingsView> {
  return usePart('eventStandings', {}, standingsPace(useEvent().view), catchUpStandings);
}

export function usePods(): UseQueryResult<PodView[]> {
  return usePart('eventPods', {}, { version: useEvent().view.revisions.seating });
}

export function useDesk(): UseQueryResult<DeskView> {
  return usePart('eventDesk', {}, deskPace(useEvent().view), catchUpDesk);
}
