import type { ReactNode } from 'react';
import { Link, useRouteError } from 'react-router';
import SmokeBomb from '~icons/game-icons/smoke-bomb';
import { messageOf } from '../../../core/error-message.ts';
import { saveRecordFile } from '../../play/saved/record-download.ts';
import { MissingGameError, UnreadableGameError } from '../../play/saved/stored-games.ts';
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

export function ErrorPage(): ReactNode {
  const error = useRouteError();
  if (error instanceof MissingGameError) return <Message title="No such game" text={error.message} />;
  if (error instanceof UnreadableGameError) {
    return (
      <Message title="This game cannot be opened" text={`${error.message} It is still stored, unchanged.`}>
        <Button onClick={() => saveRecordFile(error.id, error.stored)}>Save it as a file</Button>
      </Message>
    );
  }
  // Browsers word a script that failed to load in these three ways, and Vite a stylesheet in the fourth.
  const unloaded = /(fetch|loading) dynamically imported|Importing a module|Unable to preload/.test(messageOf(error));
  const text = unloaded ? 'This page could not be fetched. Check your connection, then reload.' : messageOf(error);
  return (
    <Message title="Something went wrong" text={text}>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Message>
  );
}
