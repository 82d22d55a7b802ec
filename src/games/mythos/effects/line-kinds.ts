// A bit for each kind of line, so that a scan of the board skips most cards with one test.
import type { Line, StaticRule, Trigger } from './vocabulary.ts';

export type LineKind = StaticRule['kind'] | Trigger['kind'] | 'score' | 'must' | 'granted';

/** The number of one kind of line. `kind` is there only for the type checker. */
export type Has<K extends LineKind = LineKind> = number & { readonly kind?: K };

const COMMON = [
  'power',
  'chakra',
  'cost',
  'ownCost',
  'upgradeOver',
  'playOnly',
  'noEnemyReveals',
  'cannotBe',
  'total',
  'played',
  'endOfRound',
  'unfixed',
  'score',
  'must',
  'granted',
] as const;
const RARE = [
  'hideInstead',
  'guard',
  'keepTokens',
  'defeatedToHand',
  'defeated',
  'moved',
  'movedByYou',
  'affectedByEnemy',
  'missionLost',
  'startOfRound',
  'beforeScoring',
  'youPassed',
  'defeatedByYou',
  'powerupBonus',
  'anyAttachments',
  'noAttachments',
  'noTokens',
  'alsoCounts',
  'blank',
  'phantom',
  'peek',
  'missionValue',
  'ambushFromHand',
  'hostRevealCost',
  'scoresTwice',
  'attached',
  'youMovedEnemies',
  'doubleAttachments',
] as const;

/** The lowest two bits tell apart the kinds that share a bit. No card's `has` sets them. */
const TURNS = 0b11;
const FIRST_SHARED = 2 + COMMON.length;
const SHARED = 30 - FIRST_SHARED;

/** Rare kinds share bits, so for those a set bit means only that the card may have such a line. */
export const HAS: { [K in LineKind]: Has<K> } = Object.fromEntries([
  ...COMMON.map((kind, place) => [kind, 1 << (2 + place)]),
  ...RARE.map((kind, place) => [kind, (1 << (FIRST_SHARED + (place % SHARED))) | Math.floor(place / SHARED)]),
]) as Record<(typeof COMMON | typeof RARE)[number], number>;

function kindOf(line: Line): number {
  if (line.mode === 'static') return HAS[line.rule.kind];
  if (line.mode === 'triggered') return HAS[line.on.kind];
  if (line.tag === 'SCORE') return HAS.score;
  if (line.mode === 'instant' && line.granted) return HAS.granted;
  return line.mode === 'instant' && line.must === 'inFull' ? HAS.must : 0;
}

export function bitsOfLines(lines: readonly Line[]): number {
  return lines.reduce((bits, line) => bits | kindOf(line), 0) & ~TURNS;
}
