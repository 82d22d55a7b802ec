import type { Verdict } from '../../../analysis/review-costs.ts';
import type { Moment, Unreviewed } from '../../../analysis/review-moments.ts';
import type { TurningPoint } from '../../../analysis/review-turning-points.ts';
import type { Seat } from '../../../core/rules.ts';
import { playerNoun, type Voice } from '../../../core/voice.ts';
import { t } from '../../../words/messages.ts';
import { sayText } from '../../../words/phrase.ts';
import { points } from '../../play/hint/percent.ts';

/** The least cost, in percentage points, that earns each name. */
const BLUNDER = 20;
const MISTAKE = 8;

/** The reviewed player's mistake or another's, or a swing after another's move or after the player's own. */
export type Kind = 'own' | 'other' | 'move' | 'reveal';

export function kindOf({ seat, mistake }: TurningPoint, reviewed: Seat): Kind {
  if (mistake) return seat === reviewed ? 'own' : 'other';
  return seat === reviewed ? 'reveal' : 'move';
}

/** The difference of the two figures as they are shown, so that they add up. */
export function pointsLost({ chances }: Pick<Verdict, 'chances'>): number {
  return points(chances.best) - points(chances.made);
}

export function changeOf(from: number, to: number): string {
  const gained = points(to) - points(from);
  return gained > 0 ? t('+{points}%', { points: gained }) : t('−{points}%', { points: Math.abs(gained) });
}

export function gradeOf(lost: number): string {
  if (lost >= BLUNDER) return t('Blunder');
  return t(lost >= MISTAKE ? 'Mistake' : 'Inaccuracy');
}

export function titleOf({ seat, mistake }: TurningPoint, reviewed: Seat, voice: Voice): string {
  if (!mistake) return t('Swing // in the winning chance');
  const lost = pointsLost(mistake.verdict);
  if (seat === reviewed) return gradeOf(lost);
  const player = playerNoun(voice, seat);
  return lost >= BLUNDER
    ? sayText('{player_person, select, you {Your} other {{player}’s}} blunder', { player })
    : sayText('{player_person, select, you {Your} other {{player}’s}} mistake', { player });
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
