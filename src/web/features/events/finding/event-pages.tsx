import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';

interface EventPagesProps<Event> {
  pages: UseInfiniteQueryResult<InfiniteData<{ events: Event[] }>>;
  /** Fewer than a page, where other things follow the list. */
  atFirst?: number;
  children(event: Event): ReactNode;
}

/** A list of events that grows by a page. */
export function EventPages<Event extends { code: string }>({
  pages,
  atFirst,
  children,
}: EventPagesProps<Event>): ReactNode {
  const held = pages.data?.pages ?? [];
  const [isWhole, setWhole] = useState(held.length > 1);
  // An event that is made or moved between two pages can be on both.
  const events = [...new Map(held.flatMap((page) => page.events).map((event) => [event.code, event])).values()];
  const shown = isWhole ? events : events.slice(0, atFirst);
  const isCut = shown.length < events.length;
  const showMore = (): void => {
    setWhole(true);
    if (!isCut) void pages.fetchNextPage({ cancelRefetch: false });
  };
  return (
    <>
      <List>{shown.map(children)}</List>
      {pages.error && <Note tone="bad">{pages.error.message}</Note>}
      {(isCut || pages.hasNextPage) && <Button onClick={showMore}>{t('Show more')}</Button>}
    </>
  );
}
