import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ClubEvent, ClubEvents } from '../../../../protocol/clubs.ts';
import { formatName } from '../../../../tournaments/setting-words.ts';
import { t } from '../../../../words/messages.ts';
import { nextPage, useApiPages } from '../../../platform/api/reads.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { EventPages } from '../finding/event-pages.tsx';
import { EventRow } from '../finding/event-row.tsx';
import { STAGE_NAMES } from '../parts/wording.ts';
import { useClub } from './club-context.tsx';

const AT_FIRST = 5;

function detailsOf({ stage, format, entered, rank }: ClubEvent): string[] {
  return [
    t(STAGE_NAMES[stage]),
    formatName(format),
    rank === undefined
      ? t('{count, plural, one {# player} other {# players}}', { count: entered })
      : t('{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place', { rank }),
  ];
}

interface EventListProps {
  pages: UseInfiniteQueryResult<InfiniteData<ClubEvents>>;
  /** Said in place of an empty list. */
  none: string;
  tool?(event: ClubEvent): ReactNode;
}

function EventList({ pages, none, tool }: EventListProps): ReactNode {
  if (!pages.data) return <Awaited query={pages} />;
  if (pages.data.pages[0]?.events.length === 0) return <Hint>{none}</Hint>;
  return (
    <EventPages pages={pages} atFirst={AT_FIRST}>
      {(event) => (
        <EventRow key={event.code} event={event} lines={[detailsOf(event)]}>
          {tool?.(event)}
        </EventRow>
      )}
    </EventPages>
  );
}

export function EventsOfClub({ which, none }: { which: 'open' | 'ended'; none: string }): ReactNode {
  const params = { ...useClub().params, which };
  return <EventList pages={useApiPages('clubEvents', params, nextPage(params))} none={none} />;
}

export function Nights({ id, tool }: { id: string } & Pick<EventListProps, 'tool'>): ReactNode {
  const params = { ...useClub().params, id };
  return (
    <EventList pages={useApiPages('clubNights', params, nextPage(params))} none={t('No nights yet')} tool={tool} />
  );
}
