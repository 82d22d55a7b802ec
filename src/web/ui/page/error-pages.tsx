import type { ReactNode } from 'react';
import { Link } from 'react-router';
import SmokeBomb from '~icons/game-icons/smoke-bomb';
import { Button } from '../kit/button.tsx';
import styles from './page.module.css';
import { Page } from './page.tsx';

interface MessageProps {
  title: string;
  text: string;
  /** The main way on. */
  back?: { to: string; label: string };
  children?: ReactNode;
}

export function Message({ title, text, back = { to: '/', label: 'Front page' }, children }: MessageProps): ReactNode {
  return (
    <Page title={title}>
      <div className={styles.message}>
        <SmokeBomb aria-hidden />
        <h1>{title}</h1>
        <p>{text}</p>
        <div>
          <Button variant="primary" asChild>
            <Link to={back.to}>{back.label}</Link>
          </Button>
          {children}
        </div>
      </div>
    </Page>
  );
}

export function NotFoundPage(): ReactNode {
  return <Message title="No such page" text="Nothing is at this address but smoke." />;
}
