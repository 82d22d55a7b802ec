import { type ReactNode, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { Recurrence } from '../../../../seasons/recurrence.ts';
import { DEFAULT_RULES } from '../../../../seasons/rules.ts';
import { dayIn } from '../../../../tournaments/schedule.ts';
import { DEFAULT_SETTINGS, ownZone } from '../../../../tournaments/settings.ts';
import { t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { useApiMutation } from '../../../platform/api/writes.ts';
import { PageHeading } from '../../../ui/kit/panel.tsx';
import { Message } from '../../../ui/page/error-pages.tsx';
import { Loading, Page } from '../../../ui/page/page.tsx';
import { RecurrenceFields } from './recurrence-fields.tsx';
import { SeasonForm } from './season-form.tsx';

/** A weekly night then opens the day after the one before. */
const DAYS_AHEAD = 6;

export function NewSeasonPage(): ReactNode {
  const navigate = useNavigate();
  const params = { code: useSearchParams()[0].get('club') || '-' };
  const { data: club, error } = useApiQuery('club', { params });
  const zone = ownZone();
  const [recurrence, setRecurrence] = useState<Recurrence>({
    first: dayIn(zone, Date.now()),
    everyWeeks: 1,
    nights: 12,
  });
  const create = useApiMutation('createSeason', {
    params,
    onSuccess: ({ code }) => navigate(`/seasons/${code}`, { replace: true }),
  });
  if (!club && !error) return <Loading />;
  if (club?.role !== 'organiser') {
    const text = error?.message ?? t('A season belongs to a club, and is made by one of its organisers.');
    return <Message title={t('New season')} text={text} back={{ to: '/clubs', label: t('Clubs') }} />;
  }
  const template = { ...DEFAULT_SETTINGS, name: t('League night'), zone };
  return (
    <Page title={t('New season')}>
      <PageHeading title={t('New season')} lead={club.name} />
      <SeasonForm
        initial={{ name: t('Weekly league'), template, opensAhead: DAYS_AHEAD, rules: DEFAULT_RULES }}
        action={t('Create the season')}
        busy={create.isPending}
        failure={create.failure}
        onSave={(settings) => create.run({ settings, recurrence })}
      >
        <RecurrenceFields value={recurrence} onChange={setRecurrence} />
      </SeasonForm>
    </Page>
  );
}
