import { type ReactNode, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { Button } from './button.tsx';

interface ReplaceableList {
  replace(text: string): void;
  /** To clear the list, and to bring back the one that was replaced. */
  buttons: ReactNode;
}

/** For a typed list that a file or a press can replace whole, which the field's own Undo would not bring back. */
export function useReplaceableList(text: string, onChange: (text: string) => void): ReplaceableList {
  const [displaced, setDisplaced] = useState('');
  const replace = (next: string): void => {
    if (next !== text) setDisplaced(text);
    onChange(next);
  };
  const buttons = (
    <>
      {text && (
        <Button variant="quiet" onClick={() => replace('')}>
          {t('Clear // empty a field')}
        </Button>
      )}
      {displaced && (
        <Button variant="quiet" onClick={() => replace(displaced)}>
          {t('Previous list')}
        </Button>
      )}
    </>
  );
  return { replace, buttons };
}
