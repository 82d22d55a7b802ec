// A finding as it is sent and stored: its code, and its values with ids in place of cards.
import { t } from '../../../words/messages.ts';
import type { Card, CardId } from '../cards/card.ts';
import { cardById, hasCard } from '../cards/catalogue.ts';
import { findingText } from '../wording/deck-problems.ts';
import type { Finding, Located } from './findings.ts';

export interface CodedFinding {
  code: Finding['code'];
  params: Record<string, unknown> & { line: number | null; card?: CardId; named?: CardId; likely?: CardId[] };
}

export function codedFinding(finding: Located): CodedFinding {
  const {
    code,
    rule: _,
    card,
    named,
    likely,
    ...values
  }: Pick<Located, 'code' | 'line' | 'rule'> & { card?: Card; named?: Card; likely?: Card[] } = finding;
  return { code, params: { ...values, card: card?.id, named: named?.id, likely: likely?.map(({ id }) => id) } };
}

/** Undefined for a code or a card that this release does not know. */
export function sayFinding({ code, params }: CodedFinding): string | undefined {
  const { line, card, named, likely = [] } = params;
  if (![card, named, ...likely].every((id) => id === undefined || hasCard(id))) return undefined;
  const cards = {
    card: card && cardById(card),
    named: named && cardById(named),
    likely: likely.map((id) => cardById(id)),
  };
  const problem: string | undefined = findingText({ ...params, ...cards, code } as Finding);
  return problem && line !== null ? t('Line {line}: {problem}', { line, problem }) : problem;
}
