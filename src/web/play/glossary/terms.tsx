import { createContext, type ReactNode, use } from 'react';
import { type Term, termSplitter } from '../../../games/rulebooks-terms.ts';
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
      <b>{name}.</b> {meaning} {standing !== 'published' && <BasisMark standing={standing} />}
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
      <div key={term.name}>
        <p>
          <b>{term.name}.</b> {term.meaning}
        </p>
        <RuleLinks numbers={term.rules} />
      </div>
    ) : (
      <Meaning key={term.name} term={term} />
    ),
  );
  return (
    <Explained
      on={enlarged ? 'button' : 'text'}
      label={terms.map(({ name }) => name).join(', ')}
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

export type Marker = (text: string) => ReactNode;

function markerOf(glossary: readonly Term[], marked: (term: Term, text: string) => ReactNode): Marker {
  const split = termSplitter(glossary);
  return (whole) => split(whole).map(({ text, term }) => (term ? marked(term, text) : text));
}

/** Returns a function to pass one card's texts through, within one render. */
export function termMarker(glossary: readonly Term[], enlarged: boolean): Marker {
  return markerOf(glossary, (term, text) => (
    <TermWord key={term.name} terms={[term]} enlarged={enlarged}>
      {text}
    </TermWord>
  ));
}

/** The same for words in mid-play, which answer to a tap but must not lengthen the keyboard's way to a move. */
export function proseMarker(glossary: readonly Term[]): Marker {
  return markerOf(glossary, (term, text) => (
    <Explained key={term.name} on="prose" label={term.name} note={<Meaning term={term} />}>
      <span className={styles.proseWord}>{text}</span>
    </Explained>
  ));
}

/** Shown only in a preview, in place of the notes that cannot be reached there. */
export function TermList({ terms }: { terms: Term[] }): ReactNode {
  if (!use(InPreview) || terms.length === 0) return null;
  return (
    <ul className={styles.list} aria-label="Terms">
      {terms.map((term) => (
        <li key={term.name}>
          <Meaning term={term} />
        </li>
      ))}
    </ul>
  );
}
