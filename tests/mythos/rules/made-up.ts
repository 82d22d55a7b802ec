// Cards for the rules that no Set 1 card shows on its own.
import { character, mission } from '../../../src/games/mythos/cards/builders.ts';
import type { CharacterCard } from '../../../src/games/mythos/cards/card.ts';
import { register } from '../../../src/games/mythos/cards/pinned.ts';

let made = 0;

/** Returns its id. Unless given, it has a name of its own, cost 1, Power 1 and no text. */
export function madeUp(fields: Partial<CharacterCard> = {}) {
  const id = `0-${String(++made).padStart(3, '0')}`;
  const plain = { name: id, version: '', printings: [], cost: 1, power: 1, keywords: [], lines: [] };
  register(character({ id, faction: 'Independent', ...plain, ...fields }));
  return id;
}

export function missionWorth(points: number) {
  const id = `0-M1${points}`;
  register(mission({ id, name: id, points, lines: [] }));
  return id;
}
