// What the server stores in place of a name. It is stored and compared in English, and shown in the reader's language.
import { t } from '../words/messages.ts';

export const DELETED_PLAYER = 'Deleted player';
/** A deck's name could tell a later opponent what is in it. */
export const EVENT_DECK = 'Event deck';
export const NO_CHARACTER = 'No Character';
/** Mythos's name for a deck whose owner gave it none, or has been deleted. */
const UNTITLED_DECK = 'Untitled deck';

/** A player's name, as the server has it. */
export function sayName(name: string): string {
  return name === DELETED_PLAYER ? t('Deleted player') : name;
}

/** What a seat was played with: a deck's name, or a Character. */
export function sayLabel(label: string): string {
  if (label === EVENT_DECK) return t('Event deck');
  if (label === NO_CHARACTER) return t('No Character');
  if (label === UNTITLED_DECK) return t('Untitled deck');
  return label || t('Unnamed deck');
}
