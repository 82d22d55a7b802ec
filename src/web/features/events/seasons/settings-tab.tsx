import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { SeasonSettings } from '../../../../seasons/commands.ts';
import { t } from '../../../../words/messages.ts';
import { useApiMutation } from '../../../platform/api/writes.ts';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { useSeason } from './season-context.tsx';
import { SeasonForm } from './season-form.tsx';

export function SettingsTab({ initial }: { initial: SeasonSettings }): ReactNode {
  const { code, club } = useSeason().season;
  const navigate = useNavigate();
  const params = { code };
  const save = useApiMutation('commandSeason', { params, onSuccess: () => navigate('?tab=table', { replace: true }) });
  const remove = useApiMutation('deleteSeason', {
    params,
    onSuccess: () => navigate(`/c/${club.code}`, { replace: true }),
  });
  return (
    <>
      <SeasonForm
        initial={initial}
        action={t('Save')}
        busy={save.isPending}
        failure={save.failure}
        onSave={(settings) => save.run({ type: 'settings', settings })}
      />
      <Row justify="end">
        {remove.failure && <Note tone="bad">{remove.failure}</Note>}
        <Confirm label={t('Delete the season')} onConfirm={() => remove.run()}>
          {t(
            'Its table, its rules and the nights to come go for good. The events that it has opened stay in the club.',
          )}
        </Confirm>
      </Row>
    </>
  );
}
