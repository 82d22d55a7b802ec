import type { CardId } from '../cards/card.ts';

/** The parts of the table that a coach can point at. */
export type Spot = 'character' | 'power' | 'chakra' | 'archenemy' | 'deck' | 'discard' | 'scores';

/** What a number can be said of. */
export type Measure =
  | 'power'
  | 'chakra'
  | 'points'
  | 'filled points'
  | 'chakra per point'
  | 'hand size'
  | 'vp'
  | 'rival vp'
  | 'archenemies'
  /** What the step's move takes off the Archenemy's price. */
  | 'discount'
  /** What the step's move adds. */
  | 'power gained'
  | `${'price' | 'vp'} ${CardId}`;
