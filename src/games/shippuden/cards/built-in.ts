import { present } from '../../../core/assert.ts';
import { FIRST_REVISION, revisionsOf } from '../../../core/revisions.ts';
import { ALLIES } from './allies.ts';
import { ARCHENEMIES } from './archenemies.ts';
import { BASICS } from './basics.ts';
import type { CardDesign } from './card.ts';
import { CHARACTERS } from './characters.ts';
import { ENEMIES } from './enemies.ts';
import { EQUIPMENT } from './equipment.ts';
import { LOCATIONS } from './locations.ts';
import { OVERLAYS } from './revisions.ts';
import { TECHNIQUES } from './techniques.ts';

const FIRST_BOX: CardDesign[] = [
  ...CHARACTERS,
  ...BASICS,
  ...ALLIES,
  ...ENEMIES,
  ...EQUIPMENT,
  ...TECHNIQUES,
  ...LOCATIONS,
  ...ARCHENEMIES,
];

const REVISIONS = revisionsOf(FIRST_BOX, OVERLAYS);

export const NEWEST_REVISION = REVISIONS.length;

export function builtInAt(revision: number): CardDesign[] {
  return present(REVISIONS[revision - FIRST_REVISION], `card revision ${revision}`);
}

/** Of any revision, the newest first. */
export const EVERY_DESIGN = [...new Set(REVISIONS.toReversed().flat())];

/** Today's box, without packs. */
export const BUILT_IN = builtInAt(NEWEST_REVISION);
