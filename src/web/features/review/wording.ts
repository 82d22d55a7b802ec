import type { Mistake } from '../../../analysis/review-mistakes.ts';
import type { Moment, Unreviewed } from '../../../analysis/review-moments.ts';
import { counted } from '../../../core/phrase.ts';

/** The least cost, in percentage points, that earns each name. */
const GRADES = [
  [20, 'Blunder'],
  [8, 'Mistake'],
] as const;

/** In whole percent. Only a result is 0 or 100. */
export function points(chance: number): number {
  return Number.isInteger(chance) ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)));
}

/** The difference of the two figures as they are shown, so that they add up. */
export function pointsLost({ chances }: Mistake): number {
  return points(chances.better) - points(chances.made);
}

export function gradeOf(mistake: Mistake): string {
  return GRADES.find(([least]) => pointsLost(mistake) >= least)?.[1] ?? 'Inaccuracy';
}

export function timeOf(noun: string, { period, outcome }: Moment): string {
  if (outcome) return 'The end';
  return period === 0 ? 'Set-up' : `${noun} ${period}`;
}

/** What the review could not do, a sentence for each cause. */
export function caveatsOf({ refused, standIn, unreadable }: Unreviewed, hasOtherRules: boolean): string[] {
  const left = (count: number, why: string): string | false =>
    count > 0 && `Not judged: ${counted(count, 'choice')} ${why}.`;
  return [
    hasOtherRules && 'This game was played under another version of the rules. It is judged by today’s.',
    left(refused, 'that today’s rules do not lead to'),
    left(standIn, 'made by a bot that stood in'),
    left(unreadable, 'about cards with free text, which the bots cannot read'),
  ].filter((caveat) => caveat !== false);
}
