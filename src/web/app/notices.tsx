import { type ReactNode, Suspense, useState } from 'react';
import { useLocation } from 'react-router';
import { t } from '../../words/messages.ts';
import { updateReady } from '../platform/offline/release.ts';
import { lazyPart } from '../platform/site/on-demand.ts';
import { storageFailed } from '../platform/storage/failure.ts';
import { useObservable } from '../platform/storage/observable.ts';
import { openQuestion } from '../ui/kit/ask.ts';
import { Button } from '../ui/kit/button.tsx';
import { Note } from '../ui/kit/note.tsx';
import { UndoNotice } from '../ui/kit/undo-notice.tsx';
import styles from './notices.module.css';

// On demand, which keeps dialogs' code out of the front page.
const OpenQuestion = lazyPart(async () => (await import('../ui/kit/confirm.tsx')).OpenQuestion);

/** Pages with no game on them, and nothing that a reload would lose. */
const SAFE_TO_RELOAD = ['/', '/learn', '/rules', '/cards', '/decks', '/online', '/events', '/history', '/leaderboard'];

/** What concerns the whole app, over whichever page is open. */
export function Notices(): ReactNode {
  const { pathname } = useLocation();
  const [putOff, setPutOff] = useState(false);
  const offerUpdate = useObservable(updateReady) && !putOff && SAFE_TO_RELOAD.includes(pathname);
  const isAsking = useObservable(openQuestion) !== undefined;
  const unsaved = useObservable(storageFailed);
  return (
    <aside className={styles.notices} aria-label={t('Notices')}>
      <Suspense>{isAsking && <OpenQuestion />}</Suspense>
      <UndoNotice />
      {unsaved && (
        <Note tone="bad" actions={<Button onClick={() => storageFailed.set(false)}>{t('Dismiss')}</Button>}>
          {t(
            'This browser’s storage is full or blocked, so your latest changes may be lost when this page closes. Export any deck or pack that you want to keep.',
          )}
        </Note>
      )}
      {offerUpdate && (
        <Note
          tone="good"
          actions={
            <>
              <Button variant="primary" onClick={() => location.reload()}>
                {t('Update')}
              </Button>
              <Button variant="quiet" onClick={() => setPutOff(true)}>
                {t('Later')}
              </Button>
            </>
          }
        >
          {t('A new version is ready.')}
        </Note>
      )}
    </aside>
  );
}
