import type { Card } from '../card.ts';
import { LEAF_001_024 } from './leaf-001-024.ts';
import { LEAF_025_049 } from './leaf-025-049.ts';
import { MISSIONS } from './missions.ts';
import { RARES_104_130 } from './rares-104-130.ts';
import { SAND_AND_OTHERS_074_103 } from './sand-and-others-074-103.ts';
import { SECRETS_131_148 } from './secrets-131-148.ts';
import { SOUND_050_073 } from './sound-050-073.ts';

/** Konoha Shidō. */
export const SET_1: Card[] = [
  ...LEAF_001_024,
  ...LEAF_025_049,
  ...SOUND_050_073,
  ...SAND_AND_OTHERS_074_103,
  ...RARES_104_130,
  ...SECRETS_131_148,
  ...MISSIONS,
];
