import { type ReactNode, useMemo } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { reviewedOf } from '../../../analysis/review.ts';
import { present } from '../../../core/assert.ts';
import { t } from '../../../words/messages.ts';
import { TableMenu } from '../../play/table/table-menu.tsx';
import { Button, LinkButton } from '../../ui/kit/button.tsx';
import { Row } from '../../ui/kit/layout.tsx';
import { TabTitle } from '../../ui/page/page.tsx';
import { MomentTable } from './moment-table.tsx';
import { type Recorded, reviewKeyOf } from './recorded.ts';
import styles from './retry.module.css';
import { Attempt } from './retry-attempt.tsx';
import { begun, movedOn, useRetrying } from './retry-progress.ts';
import { Tally } from './retry-tally.tsx';
import { Head } from './turning-point.tsx';
import { useExplanation } from './use-explanation.ts';
import { numberIn } from './use-place.ts';
import { timeOf } from './wording.ts';

/** Puts a player at each of their mistakes in turn, with the answer hidden. */
export function Retry({ record, game, screens, links }: Recorded): ReactNode {
  const [search] = useSearchParams();
  const seat = numberIn(search, 'seat', record.seats.length) ?? 0;
  const reviewed = useMemo(() => reviewedOf(game, record, seat), [game, record, seat]);
  const { moments } = reviewed.storyOf(seat);
  const [retrying, setRetrying] = useRetrying(reviewKeyOf({ record, links }, seat));
  const { exercises, index, tried, showsAnswer } = retrying;
  const exercise = exercises[index];
  const choice = exercise && tried !== undefined ? moments[exercise.at]?.decided?.decision.options[tried] : undefined;
  const explanation = useExplanation(reviewed, seat, showsAnswer || choice ? exercise?.at : undefined, choice);
  const back = `${links.review}?seat=${seat}`;
  const timeAt = (at: number): string =>
    timeOf(present(game.reviewing, 'review of this game').period, present(moments[at], 'moment'));

  // Only the review knows the mistakes, so a link that is opened in another tab goes there first.
  if (exercises.length === 0) return <Navigate to={back} replace />;
  if (!exercise)
    return <Tally exercises={exercises} timeAt={timeAt} back={back} onRestart={() => setRetrying(begun(exercises))} />;

  const { at, misses } = exercise;
  const label = t('Mistake {number} of {count}', { number: index + 1, count: exercises.length });
  const table = { reviewed, record, screens, at, explanation };
  const controls = (
    <Row grow="all" className={styles.onward}>
      <LinkButton to={back}>{t('Back to the review')}</LinkButton>
      <Button variant="primary" autoFocus onClick={() => setRetrying(movedOn(retrying))}>
        {t('Next')}
      </Button>
    </Row>
  );
  return (
    <>
      <TabTitle page={label} />
      {showsAnswer ? (
        <MomentTable
          {...table}
          viewer={seat}
          lead={<Head title={label} time={timeAt(at)} />}
          menu={<TableMenu game={game.id} leaveTo={back} />}
          controls={controls}
        />
      ) : (
        <Attempt
          key={`${index} ${misses}`}
          {...table}
          label={label}
          back={back}
          retrying={retrying}
          onChange={setRetrying}
        />
      )}
    </>
  );
}
