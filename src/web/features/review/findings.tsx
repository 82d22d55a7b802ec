import type { ReactNode } from 'react';
import { t } from '../../../words/messages.ts';
import { bringIntoView } from '../../ui/kit/bring-into-view.ts';
import { Row } from '../../ui/kit/layout.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Disclosure } from '../../ui/kit/panel.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import styles from './review.module.css';
import type { Listed } from './turning-point.tsx';
import type { Progress } from './use-review.ts';

interface FindingsProps {
  progress: Progress;
  /** How many the reviewed player made. */
  decisions: number;
  points: Listed[];
  /** Those of them that are on the table. */
  shown: Listed[];
  /** The button beside the heading. */
  retry: ReactNode;
  summaryOf(point: Listed): ReactNode;
  onOpen(point: Listed): void;
}

function ReviewProgress({ progress, decisions, points }: FindingsProps): ReactNode {
  const { stage, share, done, failure } = progress;
  if (failure) return <Note tone="bad">{t('The review stopped short. {reason}', { reason: failure })}</Note>;
  const judgedAll = t(
    points.some(({ kind }) => kind === 'own')
      ? '{decisions, plural, one {# decision} other {# decisions}} judged.'
      : '{decisions, plural, one {# decision} other {# decisions}} judged. None clearly cost anything.',
    { decisions },
  );
  const summary = decisions > 0 ? judgedAll : t('There is no decision to judge.');
  const doing = t(stage === 'own' ? 'Judging each decision…' : 'Judging the other side…');
  return (
    <Row gap={3} className={styles.status}>
      <Hint role="status">{done ? summary : doing}</Hint>
      {!done && <progress aria-label={t('Review')} max={2} value={Number(stage !== 'own') + share} />}
    </Row>
  );
}

/** How far the review has come, and the turning points so far. */
export function Findings(props: FindingsProps): ReactNode {
  const { points, shown, retry, summaryOf, onOpen } = props;
  return (
    <section className={styles.findings} aria-label={t('Turning points')}>
      <header>
        <h2>{t('Turning points')}</h2>
        {retry}
      </header>
      <ReviewProgress {...props} />
      <ol>
        {points.map((point) => (
          <li key={`${point.kind} ${point.move}`} ref={point === shown[0] ? bringIntoView : undefined}>
            <button type="button" aria-current={shown.includes(point)} onClick={() => onOpen(point)}>
              {summaryOf(point)}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Method(): ReactNode {
  return (
    <Disclosure label={t('How this is worked out')}>
      <Hint>
        {t(
          'Sage plays each position on many times, dealing the cards that this player had not seen afresh each time. So the line also moves when a card is drawn or revealed, and each player’s chart is different.',
        )}
      </Hint>
      <Hint>
        {t(
          'At a decision, the line gives the chance with the best move. A round number marks a mistake, whose bar runs down to the move chosen. A square one marks another player’s mistake, or a swing that was no choice of this player’s.',
        )}
      </Hint>
      <Hint>
        {t(
          'A move is a mistake only if another did clearly better in a second, fresh trial. Its cost is in points of winning chance, and ± is the trial’s margin of luck. Sage looks only a short way ahead, so it can misjudge a long plan.',
        )}
      </Hint>
    </Disclosure>
  );
}
