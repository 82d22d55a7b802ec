import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import Shuriken from '~icons/game-icons/shuriken';
import { GAME_IDS, type GameId } from '../../../games/registry.ts';
import { t } from '../../../words/messages.ts';
import { fetchPlayAhead } from '../../features/solo/routes.ts';
import { useAction } from '../../platform/api/use-action.ts';
import { richText } from '../../platform/language/rich-text.tsx';
import { isOffered, publicFile } from '../../platform/site/site.ts';
import { allClients, clientOf } from '../../play/client/registry.ts';
import { GameCard, GameCards, Welcome } from '../../play/game-card/game-card.tsx';
import { useListedGames } from '../../play/saved/stored-games.ts';
import { Button, LinkButton } from '../../ui/kit/button.tsx';
import { Links } from '../../ui/kit/layout.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Page } from '../../ui/page/page.tsx';
import styles from './front-page.module.css';
import { GameList } from './game-list.tsx';
import { LessonOffer } from './lesson-offer.tsx';
import { Resume } from './resume.tsx';

function linkTo(address: string): (words: ReactNode) => ReactNode {
  return (words) => <a href={address}>{words}</a>;
}

function Credits(): ReactNode {
  return (
    <>
      <p>
        {t(
          'Shinobi Table is an unofficial fan project with no official art. It is not made or endorsed by the owners of NARUTO or the publishers of the card games.',
        )}
      </p>
      <p>
        {richText(
          'Icons by Lorc, Delapouite and the other artists of <icons>game-icons.net</icons>, recoloured and combined, under <licence>CC BY 3.0</licence>. Set in Shippori Mincho and Source Sans, under the SIL Open Font License. <others>Other licences</others>.',
          {
            icons: linkTo('https://game-icons.net'),
            licence: linkTo('https://creativecommons.org/licenses/by/3.0/'),
            others: linkTo(publicFile('licences.txt')),
          },
        )}
      </p>
    </>
  );
}

function referenceLinks(): [path: string, name: string][] {
  const sandboxes = allClients().map(({ id, title }): [string, string] => [
    `/sandbox/${id}`,
    t('{game} sandbox', { game: title }),
  ]);
  return [['/learn', t('Lessons')], ['/rules', t('Rules')], ...sandboxes];
}

function Offer({ game }: { game: GameId }): ReactNode {
  const { title, frontPage, quickPlay } = clientOf(game);
  const navigate = useNavigate();
  const start = useAction(async () => {
    const address = quickPlay();
    fetchPlayAhead(game);
    await navigate(await address);
  });
  return (
    <GameCard game={game}>
      <p>{t(frontPage.pitch)}</p>
      <div className={styles.actions}>
        <Button variant="primary" large disabled={start.isPending} onClick={() => start.run()}>
          <Shuriken aria-hidden />
          {t('Quick play')}
        </Button>
        <LinkButton large to={`/${game}/setup`}>
          {t('Set up a game')}
        </LinkButton>
      </div>
      <Links className={styles.more} aria-label={t('More {game}', { game: title })}>
        {frontPage.links
          .filter(([path]) => isOffered(path))
          .map(([path, name]) => (
            <Link key={path} to={path}>
              {t(name)}
            </Link>
          ))}
      </Links>
      {start.failure && <Note tone="bad">{t('The game could not start. {problem}', { problem: start.failure })}</Note>}
    </GameCard>
  );
}

export function FrontPage(): ReactNode {
  const games = useListedGames();
  return (
    <Page footer={<Credits />}>
      <Welcome title={t('Two NARUTO card games')}>
        {t('An unofficial fan table, for bots and friends. No sign-up.')}
      </Welcome>
      {games.length === 0 && <LessonOffer />}
      <Resume latest={games[0]} />
      <GameCards>
        {GAME_IDS.map((game) => (
          <Offer key={game} game={game} />
        ))}
      </GameCards>
      <Links justify="center" className={styles.reference} aria-label={t('Learn and look up')}>
        {referenceLinks().map(([path, name]) => (
          <Link key={path} to={path}>
            {name}
          </Link>
        ))}
      </Links>
      <GameList listed={games} />
    </Page>
  );
}
