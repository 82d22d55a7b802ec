import { z } from 'zod';
import type { Pinned } from '../../../core/revisions.ts';
import type { Result, Viewer } from '../../../core/rules.ts';
import type { CardId } from '../cards/card.ts';
import type { Frame } from '../effects/frames.ts';
import { cardIdSchema, type Rank, type Setup, type Side, sideSchema } from './basics.ts';
import type { Cause } from './choices.ts';
import type { Attachment, Character, Derived, Phase, Turn } from './state.ts';

const pair = z.tuple([z.int(), z.int()]);

const powerSchema = z.object({
  total: z.int(),
  /** Adds up to the total. A `set` item is the change that brings it to the set value (M15.8). */
  items: z.array(
    z.object({
      kind: z.enum(['printed', 'tokens', 'attachment', 'effect', 'set']),
      amount: z.int(),
      card: cardIdSchema.optional(),
    }),
  ),
});
export type PowerFigure = z.infer<typeof powerSchema>;

/** Public throughout: no figure depends on the face of a hidden card. */
export const figuresSchema = z.object({
  /** By Character id. */
  power: z.record(z.string(), powerSchema),
  /** For each Mission in play. `leader` would win it now; nobody would if it is absent (M10.4). */
  missions: z.array(
    z.object({
      value: z.int(),
      scoringsLeft: z.int(),
      totals: pair,
      leader: sideSchema.optional(),
      /** What the totals hold besides Characters. */
      extras: z.array(z.object({ side: sideSchema, card: cardIdSchema, amount: z.int() })),
      /** How often a win pays `value` (2-M04). */
      times: z.int(),
    }),
  ),
  /** What each side would gain if the next round began now. */
  income: pair,
  passTakesEdge: z.boolean(),
});
export type Figures = z.infer<typeof figuresSchema>;

export interface CardView {
  /** Null where the viewer has not seen it. */
  card: CardId | null;
  owner: Side;
  /** Which sides know it: see `knowledge.ts`. */
  seen: number;
}

export interface CharacterView extends Omit<Character, 'stack' | Derived> {
  /** Bottom card first. */
  stack: CardView[];
}

export interface PlayerView {
  chakra: number;
  points: number;
  passed: boolean;
  /** This round's pass was made for them, so the opponent's can still take the Edge (E7.7). */
  passForced: boolean;
  /** Their chess clock has run out, and the rules answer for them. */
  outOfTime: boolean;
  /** False while FIRST STRIKE is still to be had this round (M14.14). */
  hasPlayed: boolean;
  /** In the order drawn for its owner; for anyone else, known cards come first. */
  hand: CardView[];
  /** Top card last. */
  deck: CardView[];
  /** Top card last. */
  discard: CardId[];
  /** Cards that the viewer knows this player owns, but cannot place. Sorted. */
  unplaced: CardId[];
  /** The Missions this player brought. Empty in anyone else's view. */
  brought: CardId[];
}

export interface View extends Pinned {
  viewer: Viewer;
  phase: Phase;
  /** 0 during the mulligans. */
  round: number;
  layout: Setup['layout'];
  first: Side;
  edge: Side;
  edgeLocked: boolean;
  /** Null until time is called. Then the turns left before the last evaluation, the one under way included (E6). */
  lastTurns: number | null;
  turn: Turn;
  previousTurn: Turn | null;
  /** Who must answer the pending question. */
  decider: Side;
  players: [PlayerView, PlayerView];
  missions: { rank: Rank; card: CardId }[];
  /** In order of arrival (M7.6). */
  characters: CharacterView[];
  /** The face-up ones, oldest first. All are public. */
  attachments: readonly Attachment[];
  nextId: number;
  /** The half-resolved effects. They hold only public facts. */
  frames: Frame[];
  /** The line being resolved, for a table to point at. */
  resolving: Cause | null;
  result: Result | null;
  figures: Figures;
}
