import { lazy, type ReactNode, Suspense } from 'react';
import { Link, useNavigate } from 'react-router';
import Shuriken from '~icons/game-icons/shuriken';
import { Page } from '../app/page.tsx';
import { useAttempt } from '../app/use-attempt.ts';
import { Button } from '../design/button.tsx';
import { Note } from '../design/note.tsx';
import styles from './front-page.module.css';
import { GameList } from './game-list.tsx';

const Showcase = lazy(async () => ({ default: (await import('../mythos/showcase.tsx')).Showcase }));

const CREDITS = (
  <>
    <p>
      Shinobi Table is an unofficial fan project with no official art. It is not made or endorsed by the owners of
      NARUTO or the publishers of the card game.
    </p>
    <p>
      Icons by Lorc, Delapouite and the other artists of <a href="https://game-icons.net">game-icons.net</a>, recoloured
      and combined, under <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. Set in Shippori Mincho
      and Source Sans, under the SIL Open Font License. <a href="/licences.txt">Other licences</a>.
    </p>
  </>
);

export function FrontPage(): ReactNode {
  const navigate = useNavigate();
  const { busy, failure, attempt } = useAttempt();
  const quickPlay = async (): Promise<void> => navigate(await (await import('../mythos/quick-play.ts')).quickPlay());
  return (
    <Page footer={CREDITS}>
      <div className={styles.hero}>
        <div className={styles.pitch}>
          <p className={styles.kicker}>An unofficial fan table</p>
          <h1>
            Four Missions.
            <br />
            Hidden ninja.
          </h1>
          <p className={styles.line}>
            Play the NARUTO Mythos card game: send Characters to Missions, face up or hidden, and outscore your rival in
            four rounds.
          </p>
          <div className={styles.actions}>
            <Button variant="primary" large disabled={busy} onClick={() => attempt(quickPlay)}>
              <Shuriken aria-hidden />
              Quick play
            </Button>
            <Button large asChild>
              <Link to="/mythos/setup">Set up a game</Link>
            </Button>
          </div>
          {failure && <Note tone="bad">The game could not start. {failure}</Note>}
          <p className={styles.aside}>No account. Take on a bot at once, or paste your decklist and seat a friend.</p>
        </div>
        <div className={styles.showcase} aria-hidden>
          <Suspense>
            <Showcase />
          </Suspense>
        </div>
      </div>
      <GameList />
    </Page>
  );
}
