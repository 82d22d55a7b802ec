import { t } from '../../../words/messages.ts';

/** Who has asked for how many hints, at a table that allows them. `counts` and `names` are by seat. */
export function hintTally(counts: number[], names: string[]): string {
  const askers = names.flatMap((name, seat) => {
    const count = counts[seat] ?? 0;
    return count > 0 ? t('{name} ×{count}', { name, count }) : [];
  });
  return askers.length > 0 ? t('Hints: {askers}', { askers: askers.join(', ') }) : t('Hints allowed, none asked for');
}
