import { sayCaption } from '../../../protocol/captions.ts';
import type { Challenge, Person } from '../../../protocol/people.ts';
import { t } from '../../../words/messages.ts';
import { onlineTableOf } from '../../play/client/registry.ts';

export function dotted(parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** What a name alone could hide. */
export function otherNames({ note, formerly }: Person): string {
  return dotted([note, formerly && t('Known to you before as {name}', { name: formerly })]);
}

/** Why this person may challenge the reader. */
export function standing({ tie, club }: Person): string {
  if (tie === 'friend') return t('Friend');
  return club === undefined ? t('Recent opponent') : t('Club-mate at {club}', { club });
}

export function tableWords({ game, caption, terms, rated, seats }: Challenge['table']): string {
  const { title, describeTiming } = onlineTableOf(game);
  const size = seats > 2 && t('{seats} seats', { seats });
  const hints = terms.hints && t('Hints allowed');
  return dotted([title, sayCaption(caption), size, describeTiming(terms), rated && t('Rated'), hints]);
}
