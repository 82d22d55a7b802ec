import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router';
import { resultOf } from '../../../core/record.ts';
import { t } from '../../../words/messages.ts';
import { NotOver } from './not-over.tsx';
import type { Recorded } from './recorded.ts';
import { Review } from './review.tsx';

export function ReviewPage(): ReactNode {
  const recorded = useLoaderData<Recorded>();
  if (resultOf(recorded.record)) return <Review key={recorded.id} {...recorded} />;
  return <NotOver id={recorded.id} text={t('A game can be reviewed once it has ended.')} />;
}
