import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { voiceNaming } from '../../../core/phrase.ts';
import { outcomeLine, placeWord } from '../../../games/outcome-words.ts';
import type { GameId } from '../../../games/registry.ts';
import type { PastGame } from '../../../protocol/history.ts';
import { useApiPages, useApiQuery } from '../../platform/api/reads.ts';
import { DATE_AND_TIME } from '../../platform/device/date-and-time.ts';
import { clientOf } from '../../play/client/registry.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Awaited, Frame } from '../../ui/page/online-frame.tsx';
import styles from '../../ui/page/sections.module.css';
import tables from '../../ui/page/tables.module.css';
import { NeedsName } from '../../ui/sign-in/needs-name.tsx';
import { DeckResults, labelText } from './deck-results.tsx';
import { useGameChoice } from './use-game-choice.tsx';

const SIGNED = new Intl.NumberFormat(undefined, { signDisplay: 'exceptZero' });

function GameLink({ id, game, finishedAt, ratingChange, outcome, you, others }: PastGame): ReactNode {
  const names = [you, ...others].sort((one, other) => one.seat - other.seat).map(({ name }) => name);
  const details = [
    `${labelText(you.label)} against ${others.map(({ label }) => labelText(label)).join(', ')}`,
    DATE_AND_TIME.format(finishedAt),
  ];
  return (
    <Link to={`/games/${id}`} className={tables.game}>
      <b data-verdict={you.verdict}>{placeWord(outcome, you.seat)}</b>
      <span>
        <b>{others.map(({ name, bot }) => (bot ? `${name} (bot)` : name)).join(', ')}</b>
        <small>{outcomeLine(game, outcome, voiceNaming(names, you.seat))}.</small>
        <small>{details.join(' · ')}</small>
      </span>
      {ratingChange === undefined ? (
        <small>unrated</small>
      ) : (
        <b title="Change in rating">{SIGNED.format(ratingChange)}</b>
      )}
    </Link>
  );
}

function History({ game }: { game: GameId }): ReactNode {
  const results = useApiQuery('deckResults', { params: { game } });
  const pages = useApiPages('history', { game }, ({ next }) => (next === undefined ? undefined : { game, from: next }));
  if (!pages.data) return <Awaited query={pages} />;
  // A game that ends between two pages pushes one row onto both.
  const games = [...new Map(pages.data.pages.flatMap((page) => page.games).map((past) => [past.id, past])).values()];
  if (games.length === 0) {
    return (
      <p className={styles.empty}>
        You have finished no online game of {clientOf(game).title} yet. <Link to="/online">Find a table</Link>, or see
        your solo games on <Link to="/">the front page</Link>.
      </p>
    );
  }
  return (
    <div className={styles.halves}>
      <section className={styles.form}>
        <h2>{clientOf(game).online.playedAs.heading}</h2>
        {results.data ? (
          <DeckResults noun={clientOf(game).online.playedAs.noun} {...results.data} />
        ) : (
          <Awaited query={results} />
        )}
      </section>
      <section className={styles.form}>
        <h2>Games and replays</h2>
        <ul className={tables.games}>
          {games.map((past) => (
            <li key={past.id} className={tables.reviewable}>
              <GameLink {...past} />
              <Button asChild>
                <Link to={`/games/${past.id}/review`}>Review</Link>
              </Button>
            </li>
          ))}
        </ul>
        {pages.error && <Note tone="bad">{pages.error.message}</Note>}
        {pages.hasNextPage && <Button onClick={() => pages.fetchNextPage()}>Show older games</Button>}
      </section>
    </div>
  );
}

export function HistoryPage(): ReactNode {
  const { game, chooser } = useGameChoice();
  return (
    <Frame title="Your history" tool={chooser}>
      <NeedsName>
        <History key={game} game={game} />
      </NeedsName>
    </Frame>
  );
}
