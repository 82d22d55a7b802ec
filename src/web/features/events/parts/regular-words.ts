import type { Regular } from '../../../../protocol/clubs.ts';
import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { isFound } from './finding.ts';

/** Enough to tell two people of one name apart. */
export function regularWords({ nights, lastAt, membership, retired, otherNames }: Regular): string {
  return [
    lastAt === undefined
      ? t('No nights yet')
      : t('Entered for {nights, plural, one {# night} other {# nights}}, latest {lastAt, date, medium}', {
          nights,
          lastAt,
        }),
    membership === 'left' ? t('left the club') : membership && t('has an account'),
    retired && membership !== 'left' && t('retired'),
    otherNames.length > 0 && t('also known as {names}', { names: listed(otherNames) }),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function namesOf({ name, otherNames }: Regular): string[] {
  return [name, ...otherNames];
}

export function regularFits(regular: Regular, typed: string): boolean {
  return isFound(typed, ...namesOf(regular));
}
