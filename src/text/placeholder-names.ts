// What is stored in place of a name. It is kept in English, and shown in the reader's language.
import { t } from '../words/messages.ts';

export const DELETED_PLAYER = 'Deleted player';
/** A deck's name could tell a later opponent what is in it. */
export const EVENT_DECK = 'Event deck';
export const NO_CHARACTER = 'No Character';
/** Mythos's name for a deck whose owner gave it none, or has been deleted. */
export const UNTITLED_DECK = 'Untitled deck';

export function unnamedEntrant(number: number): string {
  return `Entrant ${number}`;
}

export function sayName(stored: string): string {
  if (stored === DELETED_PLAYER) return t('Deleted player');
  const number = /^Entrant (\d+)$/.exec(stored)?.[1];
  return number === undefined ? stored : t('Entrant {number}', { number });
}

/** What a seat was played with: a deck's name, or a Character. */
export function sayLabel(label: string): string {
  if (label === EVENT_DECK) return t('Event deck');
  if (label === NO_CHARACTER) return t('No Character');
  if (label === UNTITLED_DECK) return t('Untitled deck');
  return label || t('Unnamed deck');
}
