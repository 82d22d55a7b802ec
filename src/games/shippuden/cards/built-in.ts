import { ALLIES } from './allies.ts';
import { ARCHENEMIES } from './archenemies.ts';
import { BASICS } from './basics.ts';
import type { CardDesign } from './card.ts';
import { CHARACTERS } from './characters.ts';
import { ENEMIES } from './enemies.ts';
import { EQUIPMENT } from './equipment.ts';
import { LOCATIONS } from './locations.ts';
import { TECHNIQUES } from './techniques.ts';

/** Stored games name these by id, so an id once released is never removed. */
export const BUILT_IN: CardDesign[] = [
  ...CHARACTERS,
  ...BASICS,
  ...ALLIES,
  ...ENEMIES,
  ...EQUIPMENT,
  ...TECHNIQUES,
  ...LOCATIONS,
  ...ARCHENEMIES,
];
