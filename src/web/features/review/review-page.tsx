import type { ReactNode } from 'react';
import { useLoaderData, useParams } from 'react-router';
import { resultOf } from '../../../core/record.ts';
import type { Seat } from '../../../core/rules.ts';
import { t } from '../../../words/messages.ts';
import { NotFoundPage } from '../../ui/page/error-pages.tsx';
import { NotOver } from './not-over.tsx';
import type { Recorded } from './recorded.ts';
import { Retry } from './retry.tsx';
import { Review } from './review.tsx';

/** The review, or the retry of its mistakes, as the address says. */
export function ReviewOrRetry(recorded: Recorded & { own?: Seat }): ReactNode {
  const { part } = useParams();
  if (part === undefined) return <Review {...recorded} />;
  return part === 'retry' ? <Retry {...recorded} /> : <NotFoundPage />;
}

export function ReviewPage(): ReactNode {
  const recorded = useLoaderData<Recorded>();
  if (resultOf(recorded.record)) return <ReviewOrRetry key={recorded.id} {...recorded} />;
  return <NotOver id={recorded.id} text={t('A game can be reviewed once it has ended.')} />;
}
