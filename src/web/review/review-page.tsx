import type { ReactNode } from 'react';
import { Link, useLoaderData } from 'react-router';
import { resultOf } from '../../core/record.ts';
import { Message } from '../app/error-pages.tsx';
import { Button } from '../design/button.tsx';
import type { Recorded } from './recorded.ts';
import { Review } from './review.tsx';

export function ReviewPage(): ReactNode {
  const recorded = useLoaderData<Recorded>();
  if (resultOf(recorded.record)) return <Review key={recorded.id} {...recorded} />;
  return (
    <Message title="This game is not over" text="A game can be reviewed once it has ended.">
      <Button asChild>
        <Link to={`/play/${recorded.id}`}>Back to the game</Link>
      </Button>
    </Message>
  );
}
