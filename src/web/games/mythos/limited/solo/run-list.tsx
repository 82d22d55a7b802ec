import type { ReactNode } from 'react';
import { t } from '../../../../../words/messages.ts';
import { useAction } from '../../../../platform/api/use-action.ts';
import { DATE_AND_TIME } from '../../../../platform/device/date-and-time.ts';
import { LinkButton } from '../../../../ui/kit/button.tsx';
import { DeleteButton } from '../../../../ui/kit/delete-button.tsx';
import { ItemText, List } from '../../../../ui/kit/list.tsx';
import { Note } from '../../../../ui/kit/note.tsx';
import { Hint } from '../../../../ui/kit/text.tsx';
import { progressOf } from './run.ts';
import { addressOf, deleteRun, type ListedRun } from './stored-runs.ts';

export function RunList({ runs }: { runs: ListedRun[] }): ReactNode {
  const remove = useAction(deleteRun, { keyOf: (id) => id });
  return (
    <>
      {remove.failure && <Note tone="bad">{t('It could not be deleted. {reason}', { reason: remove.failure })}</Note>}
      <List look="boxed">
        {runs.map(({ id, run }) => {
          const title = run
            ? t('Set {set}, {time}', { set: run.set, time: DATE_AND_TIME.format(run.startedAt) })
            : t('A damaged entry');
          return (
            <li key={id}>
              <ItemText>
                <b>{run ? progressOf(run) : t('It cannot be opened')}</b>
                <Hint>{title}</Hint>
              </ItemText>
              {run && <LinkButton to={addressOf(id)}>{t('Resume')}</LinkButton>}
              <DeleteButton question={t('Delete this pool?')} title={title} onDelete={() => remove.run(id)} />
            </li>
          );
        })}
      </List>
    </>
  );
}
