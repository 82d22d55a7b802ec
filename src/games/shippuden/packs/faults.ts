import type { CardDesign } from '../cards/card.ts';
import type { Step } from '../effects/vocabulary.ts';

/** Stated in docs/card-packs.md. */
export const PACK_LIMITS = {
  fileKilobytes: 128,
  /** As compact JSON, for one pack and for a game's packs together: every Position of a record holds them. */
  storedKilobytes: 48,
  aliases: 200,
  /** Lists and mappings inside one another. */
  depth: 20,
  cards: 200,
  steps: 8,
  abilities: 3,
  amount: 20,
  copies: 40,
  nameLength: 40,
  textLength: 300,
};

/** For starting a game. A pack that is over them still opens, and so does a game begun before they were set. */
export const GAME_LIMITS = { stepsOnCard: 64, mainDeck: 600 };

export type Path = (string | number)[];

/** Where steps stand, which decides what they can do. */
export type Place = 'turn' | 'attack' | 'defense' | 'groupAttack' | 'endOfTurn';

export type Problem =
  | { code: 'tooLarge' | 'notText' | 'notUtf8' | 'empty' | 'tooManyAliases' | 'tooDeep' | 'tooMuch' }
  | { code: 'syntax'; detail: string }
  | { code: 'newerFormat' | 'missing' | 'givenTwice' | 'badId' | 'controlCharacter' }
  | { code: 'unknownField'; near: string | undefined }
  | { code: 'wrongShape'; expected: string; found: unknown }
  | { code: 'unknownWord'; allowed: readonly unknown[]; found: unknown }
  | { code: 'foreignTerm'; found: string }
  | { code: 'outOfRange'; of: string; side: 'least' | 'most'; limit: number }
  | { code: 'sameId'; id: string }
  | { code: 'notForKind'; kind: CardDesign['kind'] }
  | { code: 'basicChanged'; name: string; value: string | number | undefined }
  | { code: 'misplaced'; what: Step['do']; place: Place }
  | { code: 'notBasic' | 'ongoingOnly' | 'locationEnd' | 'firstArchenemy' | 'nothingToStop' | 'vpCount' }
  | { code: 'freeRepeat' | 'feedsItself' | 'replaysLocation' | 'outOfTurnCount' | 'handAtEnd' }
  | { code: 'filterIgnored' | 'noCardFits' | 'blindMixed' | 'randomZone' | 'oneArchenemy' | 'nothingTested' };

export type Fault = Problem & { path: Path };

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Stops as soon as a limit is passed, so data that is circular or unfolds vastly is safe to measure. */
export function bulkFault(data: unknown): Fault | undefined {
  // Every value takes at least two characters of JSON.
  let room = PACK_LIMITS.storedKilobytes * 512;
  const measure = (value: unknown, depth: number): 'tooMuch' | 'tooDeep' | undefined => {
    if (--room < 0) return 'tooMuch';
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth > PACK_LIMITS.depth) return 'tooDeep';
    for (const inner of Object.values(value)) {
      const code = measure(inner, depth + 1);
      if (code) return code;
    }
    return undefined;
  };
  const code = measure(data, 1);
  return code && { code, path: [] };
}
