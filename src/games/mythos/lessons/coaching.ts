import type { CardId } from '../cards/card.ts';
import type { Rank } from '../rules/basics.ts';

/** The parts of the table that a coach can point at. */
export type Spot = `mission ${Rank}` | 'chakra' | 'rival chakra' | 'points' | 'rival points' | 'round' | 'edge';

type Whose = '' | 'rival ';

/** What a number can be said of. */
export type Measure =
  | 'rounds'
  | 'base income'
  | 'income per Character'
  /** Of the step's move. */
  | 'price'
  | `${Whose}${'chakra' | 'points' | 'hidden'}`
  | `${Whose}total ${Rank}`
  /** `worth` is the value of all the scorings left, and `earned` what the learner has had of the Mission. */
  | `${'value' | 'scorings' | 'worth' | 'earned'} ${Rank}`
  | `${'cost' | 'power'} ${CardId}`;
