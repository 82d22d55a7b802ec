import type { ReactNode } from 'react';
import type { TurningPoint } from '../../../analysis/review-turning-points.ts';
import { t } from '../../../words/messages.ts';
import { Button } from '../../ui/kit/button.tsx';
import { begun, useRetrying } from './retry-progress.ts';
import { pointsLost } from './wording.ts';

interface RetryButtonProps {
  reviewKey: string;
  /** The reviewed player's, the worst first. */
  mistakes: TurningPoint[];
  isReaders: boolean;
  onRetry(): void;
}

/** A retry that was left halfway is taken up where it was. */
export function RetryButton({ reviewKey, mistakes, isReaders, onRetry }: RetryButtonProps): ReactNode {
  const [{ exercises, index }, setRetrying] = useRetrying(reviewKey);
  if (mistakes.length === 0) return null;
  const retry = (): void => {
    if (index >= exercises.length)
      setRetrying(
        begun(mistakes.map(({ at, from, to }) => ({ at, lost: pointsLost({ chances: { best: from, made: to } }) }))),
      );
    onRetry();
  };
  return (
    <Button variant="primary" onClick={retry}>
      {t(isReaders ? 'Retry my mistakes' : 'Retry their mistakes')}
    </Button>
  );
}
