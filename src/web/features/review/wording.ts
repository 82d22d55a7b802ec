import type { Mistake } from '../../../analysis/review-mistakes.ts';
import type { Moment, Unreviewed } from '../../../analysis/review-moments.ts';
import { msg, t } from '../../../words/messages.ts';

/** The least cost, in percentage points, that earns each name. */
const GRADES = [
  [20, msg('Blunder')],
  [8, msg('Mistake')],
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
  return t(GRADES.find(([least]) => pointsLost(mistake) >= least)?.[1] ?? msg('Inaccuracy'));
}

export function timeOf(unit: 'Round' | 'Turn', { period, outcome }: Moment): string {
  if (outcome) return t('The end');
  if (period === 0) return t('Set-up');
  return unit === 'Round' ? t('Round {round}', { round: period }) : t('Turn {turn}', { turn: period });
}

/** What the review could not do, a sentence for each cause. */
export function caveatsOf({ refused, standIn, unreadable }: Unreviewed, hasOtherRules: boolean): string[] {
  return [
    hasOtherRules && t('This game was played under another version of the rules. It is judged by today’s.'),
    refused > 0 &&
      t('Not judged: {refused, plural, one {# choice} other {# choices}} that today’s rules do not lead to.', {
        refused,
      }),
    standIn > 0 &&
      t('Not judged: {standIn, plural, one {# choice} other {# choices}} made by a bot that stood in.', { standIn }),
    unreadable > 0 &&
      t(
        'Not judged: {unreadable, plural, one {# choice} other {# choices}} about cards with free text, which the bots cannot read.',
        { unreadable },
      ),
  ].filter((caveat) => caveat !== false);
}
