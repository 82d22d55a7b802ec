import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Paged } from '../../../../protocol/clubs.ts';
import { t } from '../../../../words/messages.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Hint } from '../../../ui/kit/text.tsx';

interface PagesProps<Row> {
  query: UseInfiniteQueryResult<InfiniteData<Paged<Row>>>;
  /** Said in place of an empty list. */
  none: string;
  children(rows: Row[]): ReactNode;
}

/** A list that the server sends a page at a time. */
export function Pages<Row>({ query, none, children }: PagesProps<Row>): ReactNode {
  const rows = query.data?.pages.flatMap((page) => page.rows);
  if (!rows) return <Awaited query={query} />;
  return (
    <>
      {rows.length === 0 ? <Hint>{none}</Hint> : children(rows)}
      {query.hasNextPage && (
        <Button disabled={query.isFetching} onClick={() => query.fetchNextPage()}>
          {t('Show more')}
        </Button>
      )}
    </>
  );
}

/** For `useApiPages`. */
export function nextPage<Params>(params: Params): (page: Paged<unknown>) => (Params & { from: number }) | undefined {
  return ({ next }) => (next === undefined ? undefined : { ...params, from: next });
}
