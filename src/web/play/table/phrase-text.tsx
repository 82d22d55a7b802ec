import { Fragment, type ReactNode } from 'react';
import { isTermPart, type TermPart } from '../../../games/rulebooks-terms.ts';
import type { PhraseOf } from '../../../words/phrase.ts';
import { proseMarker } from '../glossary/terms.tsx';
import { Inspectable } from './inspectable.tsx';
import styles from './phrase-text.module.css';

const PUNCTUATION = /^[.,:?]*/;

interface PhraseTextProps<Card extends object> {
  phrase: PhraseOf<Card | TermPart>;
  /** Its terms explain themselves on a tap. */
  explained?: boolean;
  /** `type` gives the name its card type's colour. */
  describe(card: Card): { name: string; detail: ReactNode; type?: string };
}

/** A phrase whose card names preview. A name is a button, so the punctuation after it must be tied to it. */
export function PhraseText<Card extends object>({ phrase, explained, describe }: PhraseTextProps<Card>): ReactNode {
  const mark = proseMarker(explained);
  return [...phrase.entries()].map(([place, part]) => {
    if (isTermPart(part)) return <Fragment key={place}>{mark([part])}</Fragment>;
    if (typeof part === 'string') {
      const before = phrase[place - 1];
      return typeof before === 'object' && !isTermPart(before) ? part.replace(PUNCTUATION, '') : part;
    }
    const { name, detail, type } = describe(part);
    const next = phrase[place + 1];
    return (
      <span key={place} className={styles.tied}>
        <Inspectable className={styles.name} data-type={type} heading={name} side="top" detail={detail}>
          {name}
        </Inspectable>
        {typeof next === 'string' && PUNCTUATION.exec(next)?.[0]}
      </span>
    );
  });
}
