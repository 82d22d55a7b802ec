import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import Shuriken from '~icons/game-icons/shuriken';
import { GAME_IDS, type GameId } from '../../../games/registry.ts';
import { useAction } from '../../platform/api/use-action.ts';
import { isOffered, publicFile } from '../../platform/site/site.ts';
import { allClients, clientOf } from '../../play/client/registry.ts';
import { GameCard, GameCards, Welcome } from '../../play/game-card/game-card.tsx';
import { Button, LinkButton } from '../../ui/kit/button.tsx';
import { Links } from '../../ui/kit/layout.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Page } from '../../ui/page/page.tsx';
import styles from './front-page.module.css';
import { GameList } from './game-list.tsx';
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

function referenceLinks(): [path: string, name: string][] {
  const sandboxes = allClients().map(({ id, title }): [string, string] => [`/sandbox/${id}`, `${title} sandbox`]);
  return [['/learn', 'Lessons'], ['/rules', 'Rules'], ...sandboxes];
}

function Offer({ game }: { game: GameId }): ReactNode {
  const { title, frontPage, quickPlay } = clientOf(game);
  const navigate = useNavigate();
  const start = useAction(async () => navigate(await quickPlay()));
  return (
    <GameCard game={game}>
      <p>{frontPage.pitch}</p>
      <div className={styles.actions}>
        <Button variant="primary" large disabled={start.isPending} onClick={() => start.run()}>
          <Shuriken aria-hidden />
          Quick play
        </Button>
        <LinkButton large to={`/${game}/setup`}>
          Set up a game
        </LinkButton>
      </div>
      <Links className={styles.more} aria-label={`More ${title}`}>
        {frontPage.links
          .filter(([path]) => isOffered(path))
          .map(([path, name]) => (
            <Link key={path} to={path}>
              {name}
            </Link>
          ))}
      </Links>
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
      <Links justify="center" className={styles.reference} aria-label="Learn and look up">
        {referenceLinks().map(([path, name]) => (
          <Link key={path} to={path}>
            {name}
          </Link>
        ))}
      </Links>
      <GameList />
    </Page>
  );
}
