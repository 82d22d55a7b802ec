import type { ReactNode } from 'react';
import { useRouteError } from 'react-router';
import { messageOf } from '../../core/error-message.ts';
import { t } from '../../words/messages.ts';
import { saveRecordFile } from '../play/saved/record-download.ts';
import { MissingGameError, UnreadableGameError } from '../play/saved/stored-games.ts';
import { Button } from '../ui/kit/button.tsx';
import { Message } from '../ui/page/error-pages.tsx';

export function ErrorPage(): ReactNode {
  const error = useRouteError();
  if (error instanceof MissingGameError) return <Message title={t('No such game')} text={error.message} />;
  if (error instanceof UnreadableGameError) {
    return (
      <Message
        title={t('This game cannot be opened')}
        text={t('{problem} It is still stored, unchanged.', { problem: error.message })}
      >
        <Button onClick={() => saveRecordFile(error.id, error.stored)}>{t('Save it as a file')}</Button>
      </Message>
    );
  }
  // Browsers word a script that failed to load in these three ways, and Vite a stylesheet in the fourth.
  const unloaded = /(fetch|loading) dynamically imported|Importing a module|Unable to preload/.test(messageOf(error));
  const text = unloaded ? t('This page could not be fetched. Check your connection, then reload.') : messageOf(error);
  return (
    <Message title={t('Something went wrong')} text={text}>
      <Button onClick={() => location.reload()}>{t('Reload')}</Button>
    </Message>
  );
}
