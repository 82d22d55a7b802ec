import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import Shuriken from '~icons/game-icons/shuriken';
import { GAME_IDS, type GameId } from '../../games/registry.ts';
import { Page } from '../app/page.tsx';
import { isOffered, publicFile } from '../app/site.ts';
import { useAttempt } from '../app/use-attempt.ts';
import { Button } from '../design/button.tsx';
import { Note } from '../design/note.tsx';
import styles from './front-page.module.css';
import { GameList } from './game-list.tsx';
import { OFFERS } from './games.ts';
import { Showcase } from './showcase.tsx';

const CREDITS = (
  <>
    <p>
      Shinobi Table is an unofficial fan project with no official art. It is not made or endorsed by the owners of
      NARUTO or the publishers of the card games.
    </p>
    <p>
      Icons by Lorc, Delapouite and the other artists of <a href="https://game-icons.net">game-icons.net</a>, recoloured
      and combined, under <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. Set in Shippori Mincho
      and Source Sans, under the SIL Open Font License. <a href={publicFile('licences.txt')}>Other licences</a>.
    </p>
  </>
);

function Offer({ game }: { game: GameId }): ReactNode {
  const { title, kicker, line, quickPlay, more } = OFFERS[game];
  const navigate = useNavigate();
  const { busy, failure, attempt } = useAttempt();
  const start = async (): Promise<void> => navigate(await quickPlay());
  return (
    <section className={styles.offer} aria-label={title}>
      <div className={styles.showcase} aria-hidden>
        <Showcase game={game} />
      </div>
      <div className={styles.pitch}>
        <div className={styles.heading}>
          <h2>{title}</h2>
          <p className={styles.kicker}>{kicker}</p>
        </div>
        <p>{line}</p>
        <div className={styles.actions}>
          <Button variant="primary" large disabled={busy} onClick={() => attempt(start)}>
            <Shuriken aria-hidden />
            Quick play
          </Button>
          <Button large asChild>
            <Link to={`/${game}/setup`}>Set up a game</Link>
          </Button>
        </div>
        <nav className={styles.more} aria-label={`More ${title}`}>
          {more
            .filter(([path]) => isOffered(path))
            .map(([path, name]) => (
              <Link key={path} to={path}>
                {name}
              </Link>
            ))}
        </nav>
        {failure && <Note tone="bad">The game could not start. {failure}</Note>}
      </div>
    </section>
  );
}

export function FrontPage(): ReactNode {
  return (
    <Page footer={CREDITS}>
      <div className={styles.welcome}>
        <h1>Two NARUTO card games</h1>
        <p>An unofficial fan table, for bots and friends. No sign-up.</p>
      </div>
      <div className={styles.offers}>
        {GAME_IDS.map((game) => (
          <Offer key={game} game={game} />
        ))}
      </div>
      <GameList />
    </Page>
  );
}
