import type { ReactNode } from 'react';
import type { Flagged } from '../../../analysis/review.ts';
import type { Moment } from '../../../analysis/review-moments.ts';
import { t } from '../../../words/messages.ts';
import { bringIntoView } from '../../ui/kit/bring-into-view.ts';
import { Row } from '../../ui/kit/layout.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Disclosure } from '../../ui/kit/panel.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import styles from './review.module.css';
import type { Progress } from './use-review.ts';

interface FindingsProps {
  progress: Progress;
  moments: Moment[];
  at: number;
  verdictOf(mistake: Flagged): ReactNode;
  onPick(at: number): void;
}

function ReviewProgress({ progress, moments }: Pick<FindingsProps, 'progress' | 'moments'>): ReactNode {
  const { chances, mistakes, judged, done, failure } = progress;
  if (failure) return <Note tone="bad">{t('The review stopped short. {reason}', { reason: failure })}</Note>;
  const decisions = moments.filter(({ decided }) => decided).length;
  const charted = chances.filter((chance) => chance !== undefined).length / moments.length;
  const judgedAll = t(
    mistakes.length > 0
      ? '{decisions, plural, one {# decision} other {# decisions}} judged.'
      : '{decisions, plural, one {# decision} other {# decisions}} judged. None clearly cost anything.',
    { decisions },
  );
  const summary = decisions > 0 ? judgedAll : t('There is no decision to judge.');
  const stage = t(charted < 1 ? 'Drawing the chart…' : 'Judging each decision…');
  return (
    <Row gap={3} className={styles.status}>
      <Hint role="status">{done ? summary : stage}</Hint>
      {!done && <progress aria-label={t('Review')} max={2} value={charted + judged / Math.max(1, decisions)} />}
    </Row>
  );
}

/** How far the review has come, and the decisions that cost most so far. */
export function Findings({ progress, moments, at, verdictOf, onPick }: FindingsProps): ReactNode {
  return (
    <section className={styles.findings} aria-label={t('Costliest decisions')}>
      <h2>{t('Costliest decisions')}</h2>
      <ReviewProgress progress={progress} moments={moments} />
      <ol>
        {progress.mistakes.map((mistake) => (
          <li key={mistake.at} ref={mistake.at === at ? bringIntoView : undefined}>
            <button type="button" aria-current={mistake.at === at} onClick={() => onPick(mistake.at)}>
              {verdictOf(mistake)}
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
          'Bots play each position on many times, dealing the cards that this player had not seen afresh each time. So the line also moves when a card is drawn or revealed, and each player’s chart is different.',
        )}
      </Hint>
      <Hint>
        {t(
          'The line assumes ordinary play from everyone. Each numbered bar runs from the move chosen up to the better one. It stands above the line where ordinary play would have missed that move too.',
        )}
      </Hint>
      <Hint>
        {t(
          'A decision is listed only if another did clearly better in a second, fresh trial. Its cost is in points of winning chance, and ± is the trial’s margin of luck. The bots look only a short way ahead, so they can misjudge a long plan.',
        )}
      </Hint>
    </Disclosure>
  );
}
