import { type ReactNode, Suspense } from 'react';
import { present } from '../../../core/assert.ts';
import { CITATION, type RuleBasis } from '../../../games/rulebooks.ts';
import { t } from '../../../words/messages.ts';
import { Explained } from '../../ui/kit/explained.tsx';
import type { GameClient } from '../client/game-client.ts';
import { allClients } from '../client/registry.ts';
import { BasisMark } from '../glossary/basis-mark.tsx';
import { rulePath } from '../glossary/books.ts';
import { MarkedWords } from '../glossary/marked-words.tsx';
import styles from '../glossary/marks.module.css';
import { PageLink } from '../glossary/page-link.tsx';
import { RuleLink } from '../glossary/rule-link.tsx';
import { InPreview } from '../glossary/terms.tsx';

/** Captures a rule's number, a card's id or a mark of where a rule comes from. */
function referencePattern(): RegExp {
  const cardIds = allClients().flatMap(({ cards }) => cards.cited?.pattern.source ?? []);
  return new RegExp(`(${[CITATION.source, ...cardIds, /\[(?:community|engine|ours)\]/.source].join('|')})`);
}

function CardLink({ game, id }: { game: GameClient; id: string }): ReactNode {
  const { Face } = present(game.cards.cited, 'cited cards');
  const to = `/cards/${game.id}/${id}`;
  const note = (
    <>
      <div className={styles.card}>
        <InPreview value>
          <Suspense>
            <Face card={id} />
          </Suspense>
        </InPreview>
      </div>
      <PageLink to={to} className={styles.onward}>
        {t('Open the card’s page')}
      </PageLink>
    </>
  );
  return (
    <Explained on="link" label={t('Card {id}', { id })} note={note}>
      <PageLink to={to} className={styles.cited}>
        <span>
          <MarkedWords text={id} />
        </span>
      </PageLink>
    </Explained>
  );
}

function Reference({ text }: { text: string }): ReactNode {
  if (text.startsWith('[')) return <BasisMark standing={text.slice(1, -1) as RuleBasis} />;
  const game = allClients().find(({ cards }) => cards.cited?.pattern.test(text));
  if (game) return <CardLink game={game} id={text} />;
  if (text.includes('.')) return <RuleLink number={text} />;
  return (
    <PageLink to={rulePath(text)}>
      <MarkedWords text={text} />
    </PageLink>
  );
}

/** Plain text, with the rules and the cards that it cites made into links. */
export function Cited({ text }: { text: string }): ReactNode {
  return [...text.split(referencePattern()).entries()].map(([place, part]) =>
    place % 2 === 0 ? <MarkedWords key={place} text={part} /> : <Reference key={place} text={part} />,
  );
}
