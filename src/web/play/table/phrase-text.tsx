import { Fragment, type ReactNode } from 'react';
import type { PhraseOf } from '../../../core/phrase.ts';
import type { Term } from '../../../games/rulebooks-terms.ts';
import { proseMarker } from '../glossary/terms.tsx';
import { Inspectable } from './inspectable.tsx';
import styles from './phrase-text.module.css';

const PUNCTUATION = /^[.,:?]*/;

interface PhraseTextProps<Card extends object> {
  phrase: PhraseOf<Card>;
  /** The terms that explain themselves on a tap. */
  glossary: readonly Term[];
  /** `type` gives the name its card type's colour. */
  describe(card: Card): { name: string; detail: ReactNode; type?: string };
}

/** A phrase whose card names preview. A name is a button, so the punctuation after it must be tied to it. */
export function PhraseText<Card extends object>({ phrase, glossary, describe }: PhraseTextProps<Card>): ReactNode {
  const mark = proseMarker(glossary);
  return [...phrase.entries()].map(([place, part]) => {
    if (typeof part === 'string') {
      const text = typeof phrase[place - 1] === 'object' ? part.replace(PUNCTUATION, '') : part;
      return <Fragment key={place}>{mark(text)}</Fragment>;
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
