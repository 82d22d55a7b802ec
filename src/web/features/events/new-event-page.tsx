import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { today } from '../../../games/mythos/decks/dates.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../tournaments/settings.ts';
import { postOnce } from '../../platform/api/post-once.ts';
import { useAttempt } from '../../ui/kit/use-attempt.ts';
import { Page } from '../../ui/page/page.tsx';
import { NeedsName } from '../../ui/sign-in/needs-name.tsx';
import { SettingsForm } from './desk/settings-form.tsx';
import styles from './parts/events.module.css';

export function NewEventPage(): ReactNode {
  const navigate = useNavigate();
  const { busy, failure, attempt } = useAttempt();
  const create = (settings: Settings): Promise<void> =>
    attempt(async () => navigate(`/e/${(await postOnce('/events', { settings })).code}`));
  return (
    <Page title="New event">
      <h1 className={styles.title}>New event</h1>
      <NeedsName>
        <SettingsForm
          initial={{ ...DEFAULT_SETTINGS, date: today() }}
          action="Create the event"
          busy={busy}
          failure={failure}
          onSave={create}
        />
      </NeedsName>
    </Page>
  );
}
