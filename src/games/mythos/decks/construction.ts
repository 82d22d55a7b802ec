// M3, E10 and E11: what a deck may hold, whatever the day.
import type { Card, CardId } from '../cards/card.ts';
import type { Located } from './findings.ts';
import { BUILT_IN_LEGALITY, type Format, type FormatRules } from './legality.ts';

/** One line's cards. An unknown card still takes up its places, so that one slip is one problem. */
export interface Row {
  /** Null for a deck that was not read from a list. */
  line: number | null;
  count: number;
  mission: boolean;
  card: Card | undefined;
}

/** The rule behind each figure. Those that the publisher has not stated say so. */
const SOURCES: Record<Format, Partial<Record<keyof FormatRules, string>>> = {
  constructed: { cards: 'M3.1', copies: 'M3.3', missions: 'M3.7', repeatMissions: 'M3.7' },
  sealed: { cards: 'E10.1', missions: 'E10.1' },
  draft: { cards: 'E11.2', missions: 'E11.2' },
};
export const LOCAL_RULE = 'Local rule';
export const POOL_RULE = 'E10.4, unofficial';

export function total(rows: Row[]): number {
  return rows.reduce((sum, { count }) => sum + count, 0);
}

export function rowsByCard(rows: Row[]): Map<Card, Row[]> {
  const grouped = new Map<Card, Row[]>();
  for (const row of rows) {
    if (row.card && !grouped.get(row.card)?.push(row)) grouped.set(row.card, [row]);
  }
  return grouped;
}

/** The line reported for a limit is the one that goes over it. */
function firstPast(limit: number, rows: Row[]): Row | undefined {
  let sum = 0;
  return rows.find(({ count }) => {
    sum += count;
    return sum > limit;
  });
}

export function copyLimit(card: Card, { copies, repeatMissions }: FormatRules): number {
  if (card.type === 'mission') return repeatMissions ? Infinity : 1;
  return copies ?? Infinity;
}

function sourceOf(figure: keyof FormatRules, format: Format, rules: FormatRules): string {
  return (rules[figure] === BUILT_IN_LEGALITY.formats[format][figure] && SOURCES[format][figure]) || LOCAL_RULE;
}

function copyProblems(card: Card, rows: Row[], format: Format, rules: FormatRules): Located[] {
  const limit = copyLimit(card, rules);
  const excess = firstPast(limit, rows);
  if (!excess) return [];
  const { line } = excess;
  if (card.type === 'mission')
    return [{ code: 'repeatedMission', card, line, rule: sourceOf('repeatMissions', format, rules) }];
  const lines = [...new Set(rows.flatMap((row) => row.line ?? []))];
  const rule = sourceOf('copies', format, rules);
  return [{ code: 'tooManyCopies', card, count: total(rows), limit, lines, line, rule }];
}

export function constructionProblems(rows: Row[], format: Format, rules: FormatRules): Located[] {
  const problems = [...rowsByCard(rows)].flatMap(([card, own]) => copyProblems(card, own, format, rules));
  const missions = rows.filter(({ mission }) => mission);
  const size = total(rows) - total(missions);
  if (size < rules.cards) {
    const rule = sourceOf('cards', format, rules);
    problems.push({ code: 'tooFewCards', count: size, needed: rules.cards, line: null, rule });
  }
  if (total(missions) !== rules.missions) {
    const line = firstPast(rules.missions, missions)?.line ?? null;
    const rule = sourceOf('missions', format, rules);
    problems.push({ code: 'missionCount', count: total(missions), needed: rules.missions, line, rule });
  }
  return problems;
}

export function copiesOf(id: CardId, ids: readonly CardId[]): number {
  return ids.filter((each) => each === id).length;
}

export function poolProblems(rows: Row[], pool: readonly CardId[]): Located[] {
  return [...rowsByCard(rows)].flatMap(([card, own]): Located[] => {
    const opened = copiesOf(card.id, pool);
    const excess = firstPast(opened, own);
    return excess ? [{ code: 'notInPool', card, count: total(own), opened, line: excess.line, rule: POOL_RULE }] : [];
  });
}
