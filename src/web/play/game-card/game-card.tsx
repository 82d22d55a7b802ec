import type { ReactNode } from 'react';
import type { GameId } from '../../../games/registry.ts';
import { t } from '../../../words/messages.ts';
import { clientOf } from '../client/registry.ts';
import styles from './game-card.module.css';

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
  const { title, frontPage } = clientOf(game);
  return (
    <section className={styles.offer} aria-label={title}>
      <div className={styles.showcase} aria-hidden>
        {frontPage.pictures.map((picture) => (
          <img key={picture} src={picture} alt="" draggable={false} />
        ))}
      </div>
      <div className={styles.pitch}>
        <div className={styles.heading}>
          <h2>{title}</h2>
          <p className={styles.kicker}>{t(frontPage.kind)}</p>
        </div>
        {children}
      </div>
    </section>
  );
}
