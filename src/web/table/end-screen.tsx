import type { ReactNode } from 'react';
import type { GameTypes } from '../../core/rules.ts';
import { Button } from '../design/button.tsx';
import { Sheet } from './sheet.tsx';
import type { TableProps } from './table-props.ts';

interface EndScreenProps extends Pick<TableProps<GameTypes>, 'onSaveRecord' | 'onReplay' | 'onRematch'> {
  title: string;
  /** How the score came about. */
  children: ReactNode;
}

export function EndScreen({ title, onSaveRecord, onReplay, onRematch, children }: EndScreenProps): ReactNode {
  const actions = (
    <>
      <Button onClick={onSaveRecord}>Save record</Button>
      <Button onClick={onReplay}>Replay</Button>
      <Button variant="primary" data-lit onClick={onRematch}>
        Rematch
      </Button>
    </>
  );
  return (
    <Sheet title={title} actions={actions}>
      {children}
    </Sheet>
  );
}
