import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Page } from '../app/page.tsx';
import { useAttempt } from '../app/use-attempt.ts';
import { Button } from '../design/button.tsx';
import { Note } from '../design/note.tsx';
import styles from './setup-frame.module.css';

export function SetupPanel({
  title,
  side,
  children,
}: {
  title: string;
  side?: number;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={styles.panel} data-side={side} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface SetupFrameProps {
  title: string;
  /** What a player should know before anything else. */
  lead?: string;
  /** Why the game cannot start, each as a sentence. */
  obstacles: string[];
  summary: string;
  /** Returns the game's address. */
  start(): Promise<string>;
  children: ReactNode;
}

/** A set-up screen: panels side by side, over a bar that starts the game. */
export function SetupFrame({ title, lead, obstacles, summary, start, children }: SetupFrameProps): ReactNode {
  const navigate = useNavigate();
  const { busy, failure, attempt } = useAttempt();
  const begin = async (): Promise<void> => navigate(await start());
  return (
    <Page title={title}>
      <h1 className={styles.title}>{title}</h1>
      {lead && <p className={styles.lead}>{lead}</p>}
      <div className={styles.columns}>{children}</div>
      <div className={styles.start}>
        {failure ? (
          <Note tone="bad">The game could not start. {failure}</Note>
        ) : (
          <p>{obstacles.join(' ') || summary}</p>
        )}
        <Button variant="primary" large disabled={busy || obstacles.length > 0} onClick={() => attempt(begin)}>
          Start game
        </Button>
      </div>
    </Page>
  );
}
