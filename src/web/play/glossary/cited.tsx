import { lazy, type ReactNode, Suspense } from 'react';
import { CITATION, type Standing } from '../../../games/rulebooks.ts';
import { Explained } from '../../ui/kit/explained.tsx';
import { rulePath } from './books.ts';
import { MarkedWords } from './marked-words.tsx';
import styles from './marks.module.css';
import { PageLink } from './page-link.tsx';
import { RuleLink } from './rule-link.tsx';
import { StandingMark } from './standing-mark.tsx';
import { InPreview } from './terms.tsx';

const CardFace = lazy(async () => ({ default: (await import('../../games/mythos/card/card-face.tsx')).CardFace }));

const REFERENCE = new RegExp(`(${CITATION.source}|\\b[1-9]-(?:\\d{3}|M\\d\\d)\\b|\\[(?:community|engine|ours)\\])`);

function CardLink({ id }: { id: string }): ReactNode {
  const to = `/cards/mythos/${id}`;
  const note = (
    <>
      <div className={styles.card}>
        <InPreview value>
          <Suspense>
            <CardFace card={id} />
          </Suspense>
        </InPreview>
      </div>
      <PageLink to={to} className={styles.onward}>
        Open the card’s page
      </PageLink>
    </>
  );
  return (
    <Explained on="link" label={`Card ${id}`} note={note}>
      <PageLink to={to} className={styles.cited}>
        <span>
          <MarkedWords text={id} />
        </span>
      </PageLink>
    </Explained>
  );
}

function Reference({ text }: { text: string }): ReactNode {
  if (text.startsWith('[')) return <StandingMark standing={text.slice(1, -1) as Standing} />;
  if (/^\d/.test(text)) return <CardLink id={text} />;
  if (text.includes('.')) return <RuleLink number={text} />;
  return (
    <PageLink to={rulePath(text)}>
      <MarkedWords text={text} />
    </PageLink>
  );
}

/** Plain text, with the rules and the cards that it cites made into links. */
export function Cited({ text }: { text: string }): ReactNode {
  return [...text.split(REFERENCE).entries()].map(([place, part]) =>
    place % 2 === 0 ? <MarkedWords key={place} text={part} /> : <Reference key={place} text={part} />,
  );
}
