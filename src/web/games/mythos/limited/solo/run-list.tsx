import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useAction } from '../../../../platform/api/use-action.ts';
import { DATE_AND_TIME } from '../../../../platform/device/date-and-time.ts';
import { Button } from '../../../../ui/kit/button.tsx';
import { DeleteButton } from '../../../../ui/kit/delete-button.tsx';
import { Note } from '../../../../ui/kit/note.tsx';
import { progressOf } from './run.ts';
import styles from './run-page.module.css';
import { addressOf, deleteRun, type ListedRun } from './stored-runs.ts';

export function RunList({ runs }: { runs: ListedRun[] }): ReactNode {
  const remove = useAction(deleteRun, { keyOf: (id) => id });
  return (
    <>
      {remove.failure && <Note tone="bad">It could not be deleted. {remove.failure}</Note>}
      <ul className={styles.runs}>
        {runs.map(({ id, run }) => {
          const title = run ? `Set ${run.set}, ${DATE_AND_TIME.format(run.startedAt)}` : 'A damaged entry';
          return (
            <li key={id} className={styles.row}>
              <div>
                <b>{run ? progressOf(run) : 'It cannot be opened'}</b>
                <p>{title}</p>
              </div>
              {run && (
                <Button asChild>
                  <Link to={addressOf(id)}>Resume</Link>
                </Button>
              )}
              <DeleteButton noun="pool" title={title} onDelete={() => remove.run(id)} />
            </li>
          );
        })}
      </ul>
    </>
  );
}
