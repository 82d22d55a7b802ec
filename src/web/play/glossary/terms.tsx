import { createContext, type ReactNode, use } from 'react';
import { isTermPart, type Term, type TermPart } from '../../../games/rulebooks-terms.ts';
import { t } from '../../../words/messages.ts';
import type { PhraseOf } from '../../../words/phrase.ts';
import { Explained } from '../../ui/kit/explained.tsx';
import { BasisMark } from './basis-mark.tsx';
import { useRule } from './books.ts';
import { StaysPut } from './page-link.tsx';
import { RuleLinks } from './rule-link.tsx';
import styles from './terms.module.css';

/** True in a preview, which the pointer cannot enter. */
export const InPreview = createContext(false);

/** Says so where the rule that chiefly defines the term is not a published one. */
function Meaning({ term: { name, meaning, rules } }: { term: Term }): ReactNode {
  const standing = useRule(rules[0] ?? '')?.standing ?? 'published';
  return (
    <p>
      <b>{t(name)}.</b> {t(meaning)} {standing !== 'published' && <BasisMark standing={standing} />}
    </p>
  );
}

interface TermWordProps {
  terms: Term[];
  /** On a card that is no part of a control, so that its words can be buttons. */
  enlarged: boolean;
  children: ReactNode;
}

/** Words on a card that explain themselves. */
export function TermWord({ terms, enlarged, children }: TermWordProps): ReactNode {
  if (use(InPreview)) return children;
  const note = terms.map((term) =>
    enlarged ? (
      <div key={term.name.english}>
        <p>
          <b>{t(term.name)}.</b> {t(term.meaning)}
        </p>
        <RuleLinks numbers={term.rules} />
      </div>
    ) : (
      <Meaning key={term.name.english} term={term} />
    ),
  );
  return (
    <Explained
      on={enlarged ? 'button' : 'text'}
      label={terms.map(({ name }) => t(name)).join(', ')}
      note={<StaysPut value>{note}</StaysPut>}
    >
      {enlarged ? (
        <button type="button" className={styles.word}>
          {children}
        </button>
      ) : (
        <span className={styles.plainWord}>{children}</span>
      )}
    </Explained>
  );
}

/** Draws a card's own words, which name no other card. Within one render, it marks each term only the first time. */
export type Marker = (words: PhraseOf<object>) => ReactNode;

function markerOf(marked: (part: TermPart) => ReactNode): Marker {
  const met = new Set<Term>();
  return (words) =>
    words.map((part) => {
      if (!isTermPart(part)) return typeof part === 'string' && part;
      if (met.has(part.term)) return part.text;
      met.add(part.term);
      return marked(part);
    });
}

/** For one card's texts. */
export function termMarker(enlarged: boolean): Marker {
  return markerOf(({ term, text }) => (
    <TermWord key={term.name.english} terms={[term]} enlarged={enlarged}>
      {text}
    </TermWord>
  ));
}

/** For words in mid-play, which may answer to a tap but must not lengthen the keyboard's way to a move. */
export function proseMarker(explained = false): Marker {
  return markerOf(({ term, text }) =>
    explained ? (
      <Explained key={term.name.english} on="prose" label={t(term.name)} note={<Meaning term={term} />}>
        <span className={styles.proseWord}>{text}</span>
      </Explained>
    ) : (
      text
    ),
  );
}

/** Shown only in a preview, in place of the notes that cannot be reached there. */
export function TermList({ terms }: { terms: Term[] }): ReactNode {
  if (!use(InPreview) || terms.length === 0) return null;
  return (
    <ul className={styles.list} aria-label={t('Terms')}>
      {terms.map((term) => (
        <li key={term.name.english}>
          <Meaning term={term} />
        </li>
      ))}
    </ul>
  );
}
