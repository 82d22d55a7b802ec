import type { ReactNode } from 'react';
import type { DeckProblem } from '../../games/mythos/decks/check.ts';
import styles from './workshop.module.css';

/** A problem's sentence, and the rule that it breaks. */
export function ProblemText({ problem: { message, rule } }: { problem: DeckProblem }): ReactNode {
  return (
    <>
      {message} {rule && <span className={styles.rule}>{rule}</span>}
    </>
  );
}

export function ProblemList({ problems }: { problems: DeckProblem[] }): ReactNode {
  return (
    <ul className={styles.problems}>
      {problems.map((problem) => (
        <li key={problem.message}>
          <ProblemText problem={problem} />
        </li>
      ))}
    </ul>
  );
}
