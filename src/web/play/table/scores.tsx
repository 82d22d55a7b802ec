import type { ReactNode } from 'react';
import { isForfeit, type Outcome, rankedIn, verdictOf } from '../../../core/outcome.ts';
import { reasonNote } from '../../../games/outcome-words.ts';
import { t } from '../../../words/messages.ts';
import { withMinus } from './counter.tsx';
import { partyOf, useTableScene } from './scene.ts';
import styles from './scores.module.css';

/** Everyone's final score, the winner first. `inSideColours` suits a game of two sides. */
export function FinalScores({ outcome, inSideColours }: { outcome: Outcome; inSideColours?: boolean }): ReactNode {
  const { names, near } = useTableScene();
  return (
    <ol className={styles.scores} aria-label={t('Standings')}>
      {rankedIn(outcome).map(({ seat, score, reason }) => (
        <li
          key={seat}
          data-winner={verdictOf(outcome, seat) !== 'lost'}
          data-party={inSideColours ? partyOf(seat, near) : undefined}
        >
          <b>{withMinus(score)}</b> <span title={names[seat]}>{names[seat]}</span>
          {isForfeit(reason) && <small> {reasonNote(reason)}</small>}
        </li>
      ))}
    </ol>
  );
}

export type Figure = [label: ReactNode, figure: string | number];

/** Labelled figures in a column, and perhaps their total. */
export function FigureList({ rows, total }: { rows: Figure[]; total?: Figure }): ReactNode {
  return (
    <dl className={styles.figures}>
      {[...(total ? [...rows, total] : rows).entries()].map(([place, [label, amount]]) => (
        <div key={place} data-total={place === rows.length}>
          <dt>{label}</dt>
          <dd>{typeof amount === 'number' ? withMinus(amount) : amount}</dd>
        </div>
      ))}
    </dl>
  );
}
