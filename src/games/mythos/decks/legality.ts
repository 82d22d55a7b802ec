import type { Card } from '../cards/card.ts';
import { DECK_SIZE, MAX_COPIES, MISSION_COUNT } from '../rules/terms.ts';
import type { Located } from './findings.ts';

/** One line's cards. An unknown card still takes up its places, so that one slip is one problem. */
export interface Row {
  line: number;
  count: number;
  mission: boolean;
  card: Card | undefined;
}

export function total(rows: Row[]): number {
  return rows.reduce((sum, { count }) => sum + count, 0);
}

function firstPast(limit: number, rows: Row[]): Row | undefined {
  let sum = 0;
  return rows.find(({ count }) => {
    sum += count;
    return sum > limit;
  });
}

/** M3.3, M3.4 and M3.7. The line reported is the one that goes over the limit. */
function copyProblems(card: Card, rows: Row[]): Located[] {
  const excess = firstPast(card.type === 'mission' ? 1 : MAX_COPIES, rows);
  if (!excess) return [];
  if (card.type === 'mission') return [{ code: 'repeatedMission', card, line: excess.line }];
  const lines = [...new Set(rows.map(({ line }) => line))];
  return [{ code: 'tooManyCopies', card, count: total(rows), lines, line: excess.line }];
}

export function legalityProblems(rows: Row[]): Located[] {
  const cards = [...new Set(rows.flatMap(({ card }) => card ?? []))];
  const problems = cards.flatMap((card) =>
    copyProblems(
      card,
      rows.filter((row) => row.card === card),
    ),
  );
  const missions = rows.filter(({ mission }) => mission);
  const size = total(rows) - total(missions);
  if (size < DECK_SIZE) problems.push({ code: 'tooFewCards', count: size, line: null }); // M3.1
  if (total(missions) !== MISSION_COUNT) {
    const line = firstPast(MISSION_COUNT, missions)?.line ?? null;
    problems.push({ code: 'missionCount', count: total(missions), line }); // M3.7
  }
  return problems;
}
