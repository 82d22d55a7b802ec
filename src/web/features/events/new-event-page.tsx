import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { TIER_NAMES } from '../../../tournaments/setting-words.ts';
import { preset, settingsForToday } from '../../../tournaments/settings.ts';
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
  const isChampionship = useSearchParams()[0].get('tier') === 'championship';
  const kind = isChampionship
    ? { ...preset('championship'), name: t(TIER_NAMES.championship) }
    : { name: t('Store night') };
  const create = useApiMutation('createEvent', { onSuccess: ({ code }) => navigate(`/e/${code}`) });
  return (
    <Page title={t('New event')}>
      <PageHeading title={t('New event')} />
      <NeedsName>
        <SettingsForm
          initial={{ ...settingsForToday(), ...kind }}
          lead={() => field}
          action={t('Create the event')}
          busy={create.isPending}
          failure={create.failure}
          onSave={(settings) => create.run({ settings, club })}
        />
      </NeedsName>
    </Page>
  );
}
