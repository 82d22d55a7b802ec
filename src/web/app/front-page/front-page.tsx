import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import Shuriken from '~icons/game-icons/shuriken';
import { GAME_IDS, type GameId } from '../../../games/registry.ts';
import { useAction } from '../../platform/api/use-action.ts';
import { isOffered, publicFile } from '../../platform/site/site.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Page } from '../../ui/page/page.tsx';
import styles from './front-page.module.css';
import { GameCard, GameCards, Welcome } from './game-card.tsx';
import { GameList } from './game-list.tsx';
import { OFFERS } from './games.ts';
import { LessonOffer } from './lesson-offer.tsx';
import { Resume } from './resume.tsx';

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

const REFERENCE = [
  ['/learn', 'Lessons'],
  ['/rules', 'Rules'],
  ...GAME_IDS.map((game) => [`/sandbox/${game}`, `${OFFERS[game].title} sandbox`] as const),
] as const;

function Offer({ game }: { game: GameId }): ReactNode {
  const { title, line, quickPlay, more } = OFFERS[game];
  const navigate = useNavigate();
  const start = useAction(async () => navigate(await quickPlay()));
  return (
    <GameCard game={game}>
      <p>{line}</p>
      <div className={styles.actions}>
        <Button variant="primary" large disabled={start.isPending} onClick={() => start.run()}>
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
      {start.failure && <Note tone="bad">The game could not start. {start.failure}</Note>}
    </GameCard>
  );
}

export function FrontPage(): ReactNode {
  return (
    <Page footer={CREDITS}>
      <Welcome title="Two NARUTO card games">An unofficial fan table, for bots and friends. No sign-up.</Welcome>
      <LessonOffer />
      <Resume />
      <GameCards>
        {GAME_IDS.map((game) => (
          <Offer key={game} game={game} />
        ))}
      </GameCards>
      <nav className={styles.reference} aria-label="Learn and look up">
        {REFERENCE.map(([path, name]) => (
          <Link key={path} to={path}>
            {name}
          </Link>
        ))}
      </nav>
      <GameList />
    </Page>
  );
}
