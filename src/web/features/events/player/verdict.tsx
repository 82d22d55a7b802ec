import type { ReactNode } from 'react';
import { sayListFinding } from '../../../../tournaments/list-findings.ts';
import type { Decklist } from '../../../../tournaments/tournament.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';

export function Verdict({ decklist: { deck, problems, warnings, override } }: { decklist: Decklist }): ReactNode {
  const isRefused = problems.length > 0 && override === undefined;
  const { name } = deck;
  const said = isRefused
    ? richText('<b>{name}</b> is handed in, but not accepted.', { name })
    : problems.length > 0
      ? richText('<b>{name}</b> was accepted by a judge: {reason}', { name, reason: override })
      : richText('<b>{name}</b> is handed in, and legal.', { name });
  return (
    <Note tone={isRefused ? 'bad' : warnings.length + problems.length > 0 ? 'warning' : 'good'}>
      {said}
      <List look="bullets">
        {[...new Set([...problems, ...warnings].map(sayListFinding))].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </List>
    </Note>
  );
}
