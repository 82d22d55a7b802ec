import type { Terms } from '../../../core/terms.ts';

const MINUTE = 60;

/** Such as "Best of three, 15 minutes each". Empty for one game without a clock. */
export function termsCaption({ clock, bestOf }: Terms): string {
  const minutes = clock && Math.round(clock.seconds / MINUTE);
  const timing = { game: `${minutes}-minute game`, chess: `${minutes} minutes each`, turn: `${minutes}-minute turns` };
  return [bestOf === 3 && 'Best of three', clock && timing[clock.kind]].filter(Boolean).join(', ');
}
