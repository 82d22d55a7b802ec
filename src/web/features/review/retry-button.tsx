import type { ReactNode } from 'react';
import type { TurningPoint } from '../../../analysis/review-turning-points.ts';
import type { Seat } from '../../../core/rules.ts';
import { t } from '../../../words/messages.ts';
import { Button } from '../../ui/kit/button.tsx';
import { begun, useRetrying } from './retry-progress.ts';
import { pointsLost } from './wording.ts';

interface RetryButtonProps {
  /** The address of the review. */
  review: string;
  seat: Seat;
  /** That seat's, the worst first. */
  mistakes: TurningPoint[];
  isReaders: boolean;
  go(address: string): void;
}

/** A retry that was left halfway is taken up where it was. */
export function RetryButton({ review, seat, mistakes, isReaders, go }: RetryButtonProps): ReactNode {
  const [{ exercises, index }, setRetrying] = useRetrying(review, seat);
  if (mistakes.length === 0) return null;
  const retry = (): void => {
    if (index >= exercises.length)
      setRetrying(
        begun(mistakes.map(({ at, from, to }) => ({ at, lost: pointsLost({ chances: { best: from, made: to } }) }))),
      );
    go(`${review}/retry?seat=${seat}`);
  };
  return (
    <Button variant="primary" onClick={retry}>
      {t(isReaders ? 'Retry my mistakes' : 'Retry their mistakes')}
    </Button>
  );
}
