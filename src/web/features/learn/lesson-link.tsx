import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import type { GameId } from '../../../games/registry.ts';
import { keepPlace, placeIn } from './progress.ts';

interface LessonLinkProps extends Omit<ComponentProps<typeof Link>, 'to'> {
  game: GameId;
  afresh?: boolean;
}

/** Leads to where the learner left off. A lesson that was left at its end starts again. */
export function LessonLink({ game, afresh, ...rest }: LessonLinkProps): ReactNode {
  const rewind = (): void => {
    if (afresh || placeIn(game)?.atEnd) keepPlace(game, 0);
  };
  return <Link {...rest} to={`/learn/${game}`} onClick={rewind} />;
}
