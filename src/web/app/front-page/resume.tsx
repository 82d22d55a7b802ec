import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useListedGames } from '../../play/saved/stored-games.ts';
import { Button } from '../../ui/kit/button.tsx';
import { captionOf } from './game-row.tsx';
import styles from './resume.module.css';

/** The last game played here, if it is unfinished. The list of games lies below the first screen. */
export function Resume(): ReactNode {
  const [latest] = useListedGames();
  if (!latest?.summary || latest.summary.outcome) return null;
  return (
    <section className={styles.resume} aria-label="Your last game">
      <p>
        <b>Your game is waiting.</b> <span>{captionOf(latest.summary)}</span>
      </p>
      <Button variant="primary" asChild>
        <Link to={`/play/${latest.id}`}>Resume</Link>
      </Button>
    </section>
  );
}
