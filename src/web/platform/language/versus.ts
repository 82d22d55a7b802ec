import { t } from '../../../words/messages.ts';

/** "A vs B vs C". */
export function versus([first = '', ...rest]: readonly string[]): string {
  return rest.reduce((one, other) => t('{one} vs {other}', { one, other }), first);
}
