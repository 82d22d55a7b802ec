import type { ReactNode } from 'react';
import type { EventTally, EventView } from '../../../../protocol/events.ts';
import { ASK_EVERY_MS } from '../../../../protocol/following.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { CallJudge } from '../../../play/events/call-judge.tsx';
import { useRoom } from './room-context.ts';

function hasCalled(view: EventView | EventTally | undefined): boolean {
  return view !== undefined && 'you' in view && view.you?.hasCalledJudge === true;
}

function Calling({ code }: { code: string }): ReactNode {
  const { data } = useApiQuery('event', {
    params: { code },
    // Only to learn that the call has been answered.
    refetchInterval: ({ state }) => hasCalled(state.data) && ASK_EVERY_MS,
  });
  return <CallJudge code={code} hasCalled={hasCalled(data)} />;
}

/** “Call a judge”, for whoever sits at an event's table. */
export function TableJudge(): ReactNode {
  const { event, you } = useRoom().info;
  return event && you && <Calling code={event} />;
}
