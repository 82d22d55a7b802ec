import type { ReactNode } from 'react';
import { t } from '../../../words/messages.ts';
import { Button } from './button.tsx';
import { Note } from './note.tsx';
import { Panel } from './panel.tsx';
import { Hint } from './text.tsx';

export function TryAgain({ problem, retry }: { problem: string; retry(): unknown }): ReactNode {
  return (
    <Panel alone>
      <Note tone="bad">{problem}</Note>
      <Button onClick={() => retry()}>{t('Try again')}</Button>
    </Panel>
  );
}

/** Stands in for what a query has yet to bring. */
export function Awaited({ query }: { query: { error: Error | null; refetch(): unknown } }): ReactNode {
  if (query.error) return <TryAgain problem={query.error.message} retry={query.refetch} />;
  return <Hint role="status">{t('Loading…')}</Hint>;
}
