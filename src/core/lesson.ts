// A guided game, as data. See docs/learning.md.
import { type Label, t } from '../words/messages.ts';
import type { Action } from './action.ts';
import type { GameTypes, Seat } from './rules.ts';

export const LEARNER: Seat = 0;
const RIVAL: Seat = 1;

/** A number that the coach states, with what it measures, so that a test can hold it against the table. */
export interface Figure<Measure extends string = string> {
  is: number;
  of: Measure;
}

export function n<Measure extends string>(is: number, of: Measure): Figure<Measure> {
  return { is, of };
}

export interface Step<G extends GameTypes, Spot extends string = string, Measure extends string = string> {
  say: Label;
  /** The value of each placeholder. */
  figures?: Record<string, Figure<Measure>>;
  /** The parts of the table spoken of. Whatever makes the move is pointed at anyway. */
  at?: Spot[];
  /** Without one, the learner reads and presses Next. */
  move?: G['choice'];
  /** The rival's choices, up to the learner's next. */
  rival?: G['choice'][];
}

/** A stretch of unbroken play. Between chapters the game leaps ahead. */
export interface Chapter<G extends GameTypes, Spot extends string = string> {
  position: G['position'];
  steps: Step<G, Spot>[];
}

/** Its last step is said over the end screen. */
export interface Lesson<G extends GameTypes = GameTypes, Spot extends string = string> {
  setup: G['setup'];
  chapters: Chapter<G, Spot>[];
}

export type ScriptedMove<G extends GameTypes> = Extract<Action<G>, { kind: 'choice' }>;

/** A step, and where the game stands at it. */
export interface Stop<G extends GameTypes> extends Step<G> {
  position: G['position'];
  /** Every move of its chapter. */
  script: ScriptedMove<G>[];
  /** How many of those have been made. */
  made: number;
}

function movesOf<G extends GameTypes>({ move, rival = [] }: Step<G>): ScriptedMove<G>[] {
  if (move === undefined) return [];
  return [move, ...rival].map((choice, index) => ({ kind: 'choice', seat: index === 0 ? LEARNER : RIVAL, choice }));
}

export function stopsOf<G extends GameTypes>({ chapters }: Lesson<G>): Stop<G>[] {
  return chapters.flatMap(({ position, steps }) => {
    const script = steps.flatMap(movesOf);
    return steps.map((step, index) => ({
      ...step,
      position,
      script,
      made: steps.slice(0, index).flatMap(movesOf).length,
    }));
  });
}

export function spoken({ say, figures = {} }: Step<GameTypes>): string {
  return t(say, Object.fromEntries(Object.entries(figures).map(([name, { is }]) => [name, is])));
}
