import type { Terms } from '../../../core/terms.ts';
import { messages, t } from '../../../words/messages.ts';

const MINUTE = 60;

const CLOCKS = messages({
  game: '{minutes}-minute game',
  chess: '{minutes, plural, one {# minute} other {# minutes}} each',
  turn: '{minutes}-minute turns',
});

/** Such as "Best of three, 15 minutes each". Empty for one game without a clock. */
export function termsCaption({ clock, bestOf }: Terms): string {
  const timing = clock && t(CLOCKS[clock.kind], { minutes: Math.round(clock.seconds / MINUTE) });
  return [bestOf === 3 && t('Best of three'), timing].filter(Boolean).join(', ');
}
