import { reasonNote } from '../games/outcome-words.ts';
import { t } from '../words/messages.ts';
import type { MatchOutcome } from './tournament.ts';

type How = Extract<MatchOutcome, { kind: 'win' }>['how'];

function howNote(how: How): string {
  if (how === 'played') return '';
  if (how === 'absence' || how === 'penalty') return t(how === 'absence' ? 'no-show' : 'penalty');
  if (how === 'claimed') return t('claimed // the win, against an absent opponent');
  return reasonNote(how === 'concession' ? 'conceded' : how);
}

/** Adds how a match was won, unless it was simply played out. */
export function withHow(result: string, how: How): string {
  const note = howNote(how);
  return note ? t('{result} ({note})', { result, note }) : result;
}
