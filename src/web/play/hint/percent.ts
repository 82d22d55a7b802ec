import { t } from '../../../words/messages.ts';

/** In whole percent. Only a certainty is 0 or 100. */
export function points(chance: number): number {
  return Number.isInteger(chance) ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)));
}

export function percent(chance: number): string {
  return t('{percent}%', { percent: points(chance) });
}
