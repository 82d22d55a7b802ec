import type { ReactNode } from 'react';
import TrashCan from '~icons/game-icons/trash-can';
import { t } from '../../../words/messages.ts';
import { IconButton } from './button.tsx';
import { Confirm } from './confirm.tsx';

interface DeleteButtonProps {
  /** Such as "Delete this game?". */
  question: string;
  title: string;
  onDelete(): void;
}

/** Asks first. For things that are kept only in this browser. */
export function DeleteButton({ question, title, onDelete }: DeleteButtonProps): ReactNode {
  const trigger = (
    <IconButton label={t('Delete {name}', { name: title })}>
      <TrashCan aria-hidden />
    </IconButton>
  );
  return (
    <Confirm label={t('Delete')} title={question} trigger={trigger} decline={t('Keep it')} onConfirm={onDelete}>
      {t('{name} will be gone from this browser for good.', { name: title })}
    </Confirm>
  );
}
