import { type ReactNode, useRef, useState } from 'react';
import type { GameId } from '../../../games/registry.ts';
import { t } from '../../../words/messages.ts';
import { rulebookGuideOf } from '../../play/client/registry.ts';
import { PageLink, StaysPut } from '../../play/glossary/page-link.tsx';
import chapter from './chapter.module.css';
import styles from './finder.module.css';
import { PassageView } from './passage.tsx';
import { type Chapter, HOW_TO_PLAY, KEYWORDS } from './passages.ts';
import { Results, RuleSearchField } from './results.tsx';

/** The search, and until it is used, what a player most often wants in the middle of a game. */
export function Finder({ game, chapters }: { game: GameId; chapters: Chapter[] }): ReactNode {
  const [query, setQuery] = useState('');
  const scroller = useRef<HTMLDivElement>(null);
  const search = (typed: string): void => {
    setQuery(typed);
    scroller.current?.scrollTo(0, 0);
  };
  const opening = chapters
    .filter(({ id }) => id === HOW_TO_PLAY || id === KEYWORDS)
    .map(({ id, title, lang, passages }) => (
      <section key={id} className={chapter.chapter}>
        <h3 lang={lang}>{title}</h3>
        {passages.map((passage) => (
          <PassageView key={passage.id} passage={passage} />
        ))}
      </section>
    ));
  return (
    <StaysPut value>
      <div className={styles.finder}>
        <RuleSearchField book={game} query={query} onChange={search} autoFocus />
        <div ref={scroller}>{query.trim() ? <Results book={game} query={query} /> : opening}</div>
        <PageLink to={`/rules/${game}`}>
          {t('Open the whole {rulebook} in a new tab', { rulebook: t(rulebookGuideOf(game).title) })}
        </PageLink>
      </div>
    </StaysPut>
  );
}
