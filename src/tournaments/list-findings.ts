import { sayFinding } from '../games/mythos/decks/coded-findings.ts';
import { t } from '../words/messages.ts';
import type { ListFinding } from './tournament.ts';

export function sayListFinding(finding: ListFinding): string {
  if (typeof finding === 'string') return finding;
  const said = finding.code === 'erased' ? undefined : sayFinding(finding);
  return said ?? t('A problem with the list as it was handed in.');
}
