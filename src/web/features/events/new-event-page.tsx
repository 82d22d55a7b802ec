import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { settingsForToday } from '../../../tournaments/settings.ts';
import { t } from '../../../words/messages.ts';
import { useApiMutation } from '../../platform/api/writes.ts';
import { PageHeading } from '../../ui/kit/panel.tsx';
import { Page } from '../../ui/page/page.tsx';
import { NeedsName } from '../../ui/sign-in/needs-name.tsx';
import { useClubChoice } from './clubs/club-choice.tsx';
import { SettingsForm } from './settings/settings-form.tsx';

export function NewEventPage(): ReactNode {
  const navigate = useNavigate();
  const { club, field } = useClubChoice();
  const create = useApiMutation('createEvent', { onSuccess: ({ code }) => navigate(`/e/${code}`) });
  return (
    <Page title={t('New event')}>
      <PageHeading title={t('New event')} />
      <NeedsName>
        {field}
        <SettingsForm
          initial={{ ...settingsForToday(), name: t('Store night') }}
          action={t('Create the event')}
          busy={create.isPending}
          failure={create.failure}
          onSave={(settings) => create.run({ settings, club })}
        />
      </NeedsName>
    </Page>
  );
}
