// Apart from tournament.ts, so that an alert can name a round without loading the cards.
import { t } from '../words/messages.ts';

export function roundName({ number, top }: { number: number; top?: number }): string {
  if (top === undefined) return t('Round {number}', { number });
  return t('{top, select, 2 {Final} 4 {Semi-finals} 8 {Quarter-finals} other {Top {top}}}', { top });
}
