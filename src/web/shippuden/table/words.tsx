import { memo, type ReactNode } from 'react';
import { type Line, logLine, type Teller } from '../../../games/shippuden/wording/log.ts';
import type { Phrase } from '../../../games/shippuden/wording/phrase.ts';
import { Inspectable } from '../../table/inspectable.tsx';
import { CardDetail } from './piece.tsx';
import styles from './words.module.css';

/** A phrase whose card names preview. */
export function Words({ phrase }: { phrase: Phrase }): ReactNode {
  return [...phrase.entries()].map(([place, part]) =>
    typeof part === 'string' ? (
      part
    ) : (
      <Inspectable
        key={place}
        className={styles.card}
        data-type={part.type ?? 'none'}
        heading={part.design.name}
        side="top"
        detail={<CardDetail card={part} />}
      >
        {part.design.name}
      </Inspectable>
    ),
  );
}

interface LogEntryProps {
  line: Line;
  teller: Teller;
}

/** Lines are regrouped at every beat, but only the last ever changes. */
export const LogEntry = memo(
  ({ line, teller }: LogEntryProps): ReactNode => (
    <p className={styles.line} data-event={line[0].type}>
      <Words phrase={logLine(line, teller)} />
    </p>
  ),
  (was, now) => was.teller === now.teller && was.line[0] === now.line[0] && was.line.length === now.line.length,
);
