import { BOOSTER_SETS, SET_TITLES } from '../../../../games/mythos/limited/booster.ts';
import { t } from '../../../../words/messages.ts';

export function setOptions(): { value: (typeof BOOSTER_SETS)[number]; label: string; hint: string }[] {
  return BOOSTER_SETS.map((value) => ({ value, label: t('Set {set}', { set: value }), hint: SET_TITLES[value] }));
}
