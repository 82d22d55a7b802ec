import type { ReactNode } from 'react';
import TrashCan from '~icons/game-icons/trash-can';
import { IconButton } from './button.tsx';
import { Confirm } from './confirm.tsx';

/** Asks first. For things that are kept only in this browser. */
export function DeleteButton({ noun, title, onDelete }: { noun: string; title: string; onDelete(): void }): ReactNode {
  const trigger = (
    <IconButton label={`Delete ${title}`}>
      <TrashCan aria-hidden />
    </IconButton>
  );
  return (
    <Confirm label="Delete" title={`Delete this ${noun}?`} trigger={trigger} decline="Keep it" onConfirm={onDelete}>
      {title} will be gone from this browser for good.
    </Confirm>
  );
}
