import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { t } from '../../../../words/messages.ts';
import { useApiMutation } from '../../../platform/api/writes.ts';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Narrow, Row } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { useClub } from './club-context.tsx';
import { DetailsForm } from './details-form.tsx';

export function ClubSettings(): ReactNode {
  const { club, params, ask } = useClub();
  const navigate = useNavigate();
  const deletion = useApiMutation('deleteClub', { params, onSuccess: () => navigate('/clubs', { replace: true }) });
  return (
    <Narrow>
      <Panel title={t('The club’s page')}>
        <DetailsForm
          initial={club}
          isBarred={club.isBarred}
          action={t('Save')}
          done={t('Saved.')}
          save={(details) => ask({ type: 'details', details })}
        />
      </Panel>
      {deletion.failure && <Note tone="bad">{deletion.failure}</Note>}
      <Row justify="end">
        <Confirm label={t('Delete the club')} onConfirm={() => deletion.run()}>
          {t(
            'This cannot be undone. Its page, roster and seasons are erased for everyone. Its events keep their results, and become yours alone.',
          )}
        </Confirm>
      </Row>
    </Narrow>
  );
}
