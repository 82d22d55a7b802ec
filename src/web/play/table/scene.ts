import { createContext, type ReactNode, use } from 'react';
import { present } from '../../../core/assert.ts';
import type { Outcome } from '../../../core/outcome.ts';
import type { GameTypes, Seat } from '../../../core/rules.ts';
import type { Narrator } from '../../../games/outcome-words.ts';
import type { Question } from './use-question.ts';

/** An advised move. */
interface Ranked {
  choice: unknown;
  /** The question that it answers. */
  prompt: unknown;
  /** What the board is marked with, such as "2". */
  sign: string;
  isPicked: boolean;
}

/** A step of the line behind a move. */
export interface Imagined {
  view: GameTypes['view'];
  /** The line so far, and the end of it that led to this step. */
  log: unknown[];
  latest: unknown[];
  /** It rests on another player's choice, or on an unseen card. */
  guessed: boolean;
}

/** Advice, as a table is given it. */
export interface Coaching {
  /** A row above the table. */
  panel: ReactNode;
  ranked?: Ranked[];
  /** Shown in place of the real game. */
  imagined?: Imagined;
}

/** What the table shows now, in a game or a replay. A game adds what its own parts need. */
export interface Scene<G extends GameTypes = GameTypes, Asked = Question<G>> {
  view: G['view'];
  /** The seat at the bottom of the screen. */
  near: Seat;
  names: string[];
  voice: Narrator;
  log: G['event'][];
  /** The event being animated, if any. */
  event?: G['event'];
  question?: Asked;
  /** Present once the game's last event has been shown. */
  outcome?: Outcome;
  /** The window has no room for the side column, nor tiles for their text. */
  compact: boolean;
  /** Advised moves, each with the parts of the table that it touches. */
  marked?: (Ranked & { spots: string[] })[];
  /** None of this has happened. */
  isImagined?: boolean;
}

export const SceneContext = createContext<Scene | undefined>(undefined);

/** A game's parts are drawn only at its own table, so they may name its type of scene. */
export function useTableScene<Own extends Scene = Scene>(): Own {
  return present(use(SceneContext), 'scene') as Own;
}

/** The value of `data-party`, which gives an element its side's colour. */
export function partyOf(seat: Seat | undefined, near: Seat): 'near' | 'far' | undefined {
  if (seat === undefined) return undefined;
  return seat === near ? 'near' : 'far';
}
