import type { Ability, Amount, CardType, Defense, Ongoing, Step } from '../effects/vocabulary.ts';

export type CardId = string;

export const KINDS = ['character', 'starter', 'stack', 'main', 'archenemy'] as const;

/** How much of a card is known from the printed game. A stand-in is wholly ours. */
export const PROVENANCES = ['published', 'partial', 'stand-in'] as const;

/** A card as a pack or the built-in box states it. See docs/card-packs.md. */
export interface CardDesign {
  id: CardId;
  name: string;
  kind: (typeof KINDS)[number];
  /** Absent on a pack's own cards, for which we cannot vouch. */
  provenance?: (typeof PROVENANCES)[number];
  /** For a `partial` card, which parts are published. */
  known?: string;
  type?: CardType;
  cost?: number;
  /** A count is worked out at the end, over the owner's cards (S13.6). */
  vp?: Amount;
  copies?: number;
  level?: number;
  /** A Character's four Chakra Points. One from another game has none (S15.3). */
  points?: CardType[];
  promo?: boolean;
  play?: Step[];
  /** `play` is a Positive Attack (S10.9). */
  positiveAttack?: boolean;
  abilities?: Ability[];
  ongoing?: Ongoing;
  defense?: Defense;
  endOfTurn?: Step[];
  groupAttack?: Step[];
}

/** Cards that join the built-in box, replacing any with the same id. */
export interface Pack {
  format: 1;
  name: string;
  dropStandIns?: boolean;
  cards: CardDesign[];
}

/** The cards that the rules themselves name (S3.3, S3.6). */
export const PUNCH = 'punch';
export const VULNERABILITY = 'vulnerability';
export const STACK_CARDS = { kick: 'kick', handSign: 'hand-sign', weakness: 'weakness' } as const;
export type StackName = keyof typeof STACK_CARDS;
export const STACK_NAMES = Object.keys(STACK_CARDS) as StackName[];
