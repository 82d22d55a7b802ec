import { Fragment, memo, type ReactNode } from 'react';
import { GLOSSARY } from '../../../../games/shippuden/wording/glossary.ts';
import { type Line, logLine, type Teller } from '../../../../games/shippuden/wording/log.ts';
import type { Phrase } from '../../../../games/shippuden/wording/phrase.ts';
import { proseMarker } from '../../../play/glossary/terms.tsx';
import { Inspectable } from '../../../play/table/inspectable.tsx';
import { lookOf } from '../card/look.ts';
import { CardDetail } from './piece.tsx';
import styles from './words.module.css';

const PUNCTUATION = /^[.,:?]*/;

/** A phrase whose card names preview. A name is a button, so the mark after it must be tied to it. */
export function Words({ phrase, explained }: { phrase: Phrase; explained?: boolean }): ReactNode {
  const mark = proseMarker(explained ? GLOSSARY : []);
  return [...phrase.entries()].map(([place, part]) => {
    if (typeof part === 'string') {
      const text = typeof phrase[place - 1] === 'object' ? part.replace(PUNCTUATION, '') : part;
      return <Fragment key={place}>{mark(text)}</Fragment>;
    }
    const next = phrase[place + 1];
    return (
      <span key={place} className={styles.tied}>
        <Inspectable
          className={styles.card}
          data-type={lookOf(part)}
          heading={part.design.name}
          side="top"
          detail={<CardDetail card={part} />}
        >
          {part.design.name}
        </Inspectable>
        {typeof next === 'string' && PUNCTUATION.exec(next)?.[0]}
      </span>
    );
  });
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
