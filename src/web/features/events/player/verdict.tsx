import type { ReactNode } from 'react';
import { sayListFinding } from '../../../../tournaments/list-findings.ts';
import type { Decklist } from '../../../../tournaments/tournament.ts';
import { List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';

export function Verdict({ decklist: { deck, problems, warnings, override } }: { decklist: Decklist }): ReactNode {
  const isRefused = problems.length > 0 && override === undefined;
  const said = isRefused
    ? 'is handed in, but not accepted.'
    : problems.length > 0
      ? `was accepted by a judge: ${override}`
      : 'is handed in, and legal.';
  return (
    <Note tone={isRefused ? 'bad' : warnings.length + problems.length > 0 ? 'warning' : 'good'}>
      <b>{deck.name}</b> {said}
      <List look="bullets">
        {[...new Set([...problems, ...warnings].map(sayListFinding))].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </List>
    </Note>
  );
}
