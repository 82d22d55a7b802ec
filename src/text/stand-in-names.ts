// What is stored in place of a name. It is kept in English, and shown in the reader's language.
import { t } from '../words/messages.ts';

export const DELETED_PLAYER = 'Deleted player';

export function unnamedEntrant(number: number): string {
  return `Entrant ${number}`;
}

export function sayName(stored: string): string {
  if (stored === DELETED_PLAYER) return t('Deleted player');
  const number = /^Entrant (\d+)$/.exec(stored)?.[1];
  return number === undefined ? stored : t('Entrant {number}', { number });
}
