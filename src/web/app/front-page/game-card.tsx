import type { ReactNode } from 'react';
import type { GameId } from '../../../games/registry.ts';
import styles from './front-page.module.css';
import { OFFERS } from './games.ts';
import { Showcase } from './showcase.tsx';

export function Welcome({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.welcome}>
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}

/** Side by side where there is room. */
export function GameCards({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.offers}>{children}</div>;
}

export function GameCard({ game, children }: { game: GameId; children: ReactNode }): ReactNode {
  const { title, kicker } = OFFERS[game];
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
        {children}
      </div>
    </section>
  );
}
