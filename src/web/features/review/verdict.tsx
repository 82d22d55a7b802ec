import type { ReactNode } from 'react';
import type { Mistake } from '../../../analysis/review-mistakes.ts';
import type { Moment } from '../../../analysis/review-moments.ts';
import { present } from '../../../core/assert.ts';
import { messages, t } from '../../../words/messages.ts';
import type { GameScreens } from '../../play/client/game-screens.ts';
import { Row } from '../../ui/kit/layout.tsx';
import styles from './verdict.module.css';
import { gradeOf, points, pointsLost } from './wording.ts';

const MOVES = messages({ Chosen: 'Chosen // the move that was made', Better: 'Better // a better move' });

interface VerdictProps {
  mistake: Mistake;
  moment: Moment;
  /** Its number on the chart. */
  number: number;
  /** The round or turn. */
  time: string;
  screens: GameScreens;
}

/** The move made, the better one, and what the difference cost. */
export function Verdict({ mistake, moment, number, time, screens }: VerdictProps): ReactNode {
  const { decision, choice } = present(moment.decided, 'decision');
  const row = (kind: keyof typeof MOVES, move: unknown, chance: number): ReactNode => (
    <span className={styles.move} data-move={kind}>
      <b>{t(MOVES[kind])}</b> <span>{screens.describeChoice(moment.view, decision, move)}</span>{' '}
      <b>{points(chance)}%</b>{' '}
    </span>
  );
  const margin = Math.round(100 * mistake.margin);
  return (
    <span className={styles.verdict}>
      <Row as="span" className={styles.head}>
        <b className={styles.number}>{number}</b> <b>{gradeOf(mistake)}</b> <span>{time}</span>{' '}
        <span className={styles.cost}>
          <b>−{pointsLost(mistake)}%</b>
          {margin > 0 && ` ±${margin}`}
        </span>{' '}
      </Row>
      {row('Chosen', choice, mistake.chances.made)}
      {row('Better', mistake.better, mistake.chances.better)}
    </span>
  );
}
