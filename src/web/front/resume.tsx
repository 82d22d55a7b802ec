import type { ReactNode } from 'react';
import { Link, useLoaderData } from 'react-router';
import { Button } from '../design/button.tsx';
import type { ListedGame } from '../solo/stored-games.ts';
import { captionOf } from './game-row.tsx';
import styles from './resume.module.css';

/** The last game played here, if it is unfinished. The list of games lies below the first screen. */
export function Resume(): ReactNode {
  const [latest] = useLoaderData<ListedGame[]>();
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
