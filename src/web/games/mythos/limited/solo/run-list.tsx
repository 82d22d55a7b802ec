import type { ReactNode } from 'react';
import { Link, useRevalidator } from 'react-router';
import { DATE_AND_TIME } from '../../../../platform/device/date-and-time.ts';
import { Button } from '../../../../ui/kit/button.tsx';
import { DeleteButton } from '../../../../ui/kit/delete-button.tsx';
import { Note } from '../../../../ui/kit/note.tsx';
import { useAttempt } from '../../../../ui/kit/use-attempt.ts';
import { progressOf } from './run.ts';
import styles from './run-page.module.css';
import { addressOf, deleteRun, type ListedRun } from './stored-runs.ts';

export function RunList({ runs }: { runs: ListedRun[] }): ReactNode {
  const { revalidate } = useRevalidator();
  const { failure, attempt } = useAttempt();
  const remove = (id: string): Promise<void> => attempt(() => deleteRun(id).then(revalidate));
  return (
    <>
      {failure && <Note tone="bad">It could not be deleted. {failure}</Note>}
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
              <DeleteButton noun="pool" title={title} onDelete={() => remove(id)} />
            </li>
          );
        })}
      </ul>
    </>
  );
}
