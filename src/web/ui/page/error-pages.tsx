import type { ReactNode } from 'react';
import SmokeBomb from '~icons/game-icons/smoke-bomb';
import { t } from '../../../words/messages.ts';
import { LinkButton } from '../kit/button.tsx';
import { Row } from '../kit/layout.tsx';
import styles from './page.module.css';
import { Page } from './page.tsx';

interface MessageProps {
  title: string;
  text: string;
  /** The main way on. */
  back?: { to: string; label: string };
  children?: ReactNode;
}

export function Message({
  title,
  text,
  back = { to: '/', label: t('Front page') },
  children,
}: MessageProps): ReactNode {
  return (
    <Page title={title}>
      <div className={styles.message}>
        <SmokeBomb aria-hidden />
        <h1>{title}</h1>
        <p>{text}</p>
        <Row justify="center">
          <LinkButton variant="primary" to={back.to}>
            {back.label}
          </LinkButton>
          {children}
        </Row>
      </div>
    </Page>
  );
}

export function NotFoundPage(): ReactNode {
  return <Message title={t('No such page')} text={t('Nothing is at this address but smoke.')} />;
}
