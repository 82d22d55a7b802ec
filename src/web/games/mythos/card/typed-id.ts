import { hasCard } from '../../../../games/mythos/cards/catalogue.ts';

/** `1-7` and `1-m4` are how people type `1-007` and `1-M04`. */
export function findCardId(typed: string): string | undefined {
  const [, set, mission = '', number = ''] = /^(\d+)-(M?)(\d+)$/.exec(typed.trim().toUpperCase()) ?? [];
  const id = `${set}-${mission}${number.padStart(mission ? 2 : 3, '0')}`;
  return hasCard(id) ? id : undefined;
}
