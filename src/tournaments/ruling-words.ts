import { messages, t } from '../words/messages.ts';
import type { PlayerRuling } from './rulings.ts';

export const RULING_NAMES = messages({
  warning: 'Warning',
  gameLoss: 'Game loss',
  disqualification: 'Disqualification',
  drop: 'Drop // the leaving of an event',
  noShow: 'No-show',
}) satisfies Record<PlayerRuling['kind'], unknown>;

export function minutesWords(minutes: number): string {
  return t(minutes < 0 ? '−{minutes} min' : '+{minutes} min', { minutes: Math.abs(minutes) });
}
