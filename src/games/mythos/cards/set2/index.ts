import type { Card } from '../card.ts';
import { ATTACHMENTS_079_110 } from './attachments-079-110.ts';
import { LEAF_001_029 } from './leaf-001-029.ts';
import { MISSIONS } from './missions.ts';
import { OTHERS_052_078 } from './others-052-078.ts';
import { RARES_111_140 } from './rares-111-140.ts';
import { SECRETS_141_150 } from './secrets-141-150.ts';
import { SOUND_AND_SAND_030_051 } from './sound-and-sand-030-051.ts';

/** Shinobi Shiren. */
export const SET_2: Card[] = [
  ...LEAF_001_029,
  ...SOUND_AND_SAND_030_051,
  ...OTHERS_052_078,
  ...ATTACHMENTS_079_110,
  ...RARES_111_140,
  ...SECRETS_141_150,
  ...MISSIONS,
];
