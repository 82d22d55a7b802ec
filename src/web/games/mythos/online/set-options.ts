import { BOOSTER_SETS, SET_TITLES } from '../../../../games/mythos/limited/booster.ts';

export const SETS = BOOSTER_SETS.map((value) => ({ value, label: `Set ${value}`, hint: SET_TITLES[value] }));
