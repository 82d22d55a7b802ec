// What advice must be told about a game. See docs/coach.md.
import type { Params } from '../words/coded.ts';
import type { Decision, GameTypes, Seat } from './rules.ts';

/** One whole action of a line of play, as the advised seat would see it. */
export interface LineStep<G extends GameTypes = GameTypes> {
  seat: Seat;
  events: G['event'][];
  /** After the events. */
  view: G['view'];
  /** By now another player has chosen, or a card has turned up that was only invented. */
  guessed: boolean;
}

/** A move, played out in one invented world. `view` is from before it. */
export interface Trial<G extends GameTypes> {
  seat: Seat;
  view: G['view'];
  decision: Decision<G>;
  choice: G['choice'];
  line: LineStep<G>[];
}

/** Something that is true of a trial. One that names an invented card must have no worth, so that it is never said. */
export interface Fact<Code extends string = string> {
  code: Code;
  /** With the code, these tell one fact from another. */
  params?: Params;
  /** What its sentence needs besides, which does not make it another fact. */
  details?: Params;
  /** Makes it a measure, of which more is better. A sentence gives only the difference between two moves. */
  amount?: number;
  /** How much it matters, or each unit of a measure does. At 0 it is never said. */
  worth: number;
  /** It is worth saying only of a move that has it, or only of one that lacks it. */
  only?: 'having' | 'lacking';
  /** Two facts that share one are not both said. */
  topics: string[];
  /** It tells of the move's own effect, which is worth saying even if other moves come to the same. */
  isDirect?: boolean;
  /** It would read as a promise, which no number of worlds can make. */
  isAlwaysHedged?: boolean;
  /** The code that says of a lesser move only that it achieves this less often, if no more can be said. */
  lessOften?: Code;
}

/** The reasons that are no game's own. */
export type CommonReason =
  | 'certainWin'
  | 'unbeaten'
  | 'onlyMove'
  | 'allAlike'
  | 'slightlyBest'
  | 'best'
  | 'same'
  | 'close'
  | 'worse'
  | 'unproved';

export interface Reason {
  code: string;
  /** A measure's `amount` is the difference, or 0 if that varies from world to world. */
  params: Params;
  /** It holds in most of the worlds tried, but perhaps not in all. */
  usually: boolean;
  /** The best move has this, and the move in question does not. */
  lacking: boolean;
}

export interface Advising<G extends GameTypes> {
  isBetweenActions(state: G['state']): boolean;
  /** Whether a line ends with this event, unless the game is about to. What follows is mostly a new deal. */
  closes(event: G['event']): boolean;
  /** Whether this event could turn on a card that the view does not show. */
  isGuess(event: G['event'], view: G['view'], seat: Seat): boolean;
  /** Whether the choice is to do nothing, which shows what the other moves achieve. */
  isIdle(choice: G['choice']): boolean;
  /** Whether a list of moves needs only the better of these two. With the view, it can tell for more of them. */
  areVariants(one: G['choice'], other: G['choice'], view?: G['view']): boolean;
  /** The same for two trials that end alike, such as the same plays in another order. */
  upshotOf(trial: Trial<G>): string;
  factsOf(trial: Trial<G>): Fact[];
}

/** A deed that is worth saying only of a move that does it. */
export function creditFor<Credit extends Code, Code extends string>(
  code: Credit,
  worth: number,
  topics: string[],
  more?: Partial<Fact<Code>>,
): Fact<Code> {
  return { code, worth, topics, only: 'having', isDirect: true, ...more };
}
