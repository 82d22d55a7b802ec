import { fastRandom, seedFrom } from '../../src/core/random.ts';
import type { Position } from '../../src/games/mythos/positions/position.ts';
import { RANKS } from '../../src/games/mythos/rules/terms.ts';

/** A card id, or what `hidden`, `stack` and `withTokens` return. */
export type Piece = string | { stack: string[]; hidden?: boolean; tokens?: number };

const spelt = (piece: Piece) => (typeof piece === 'string' ? { stack: [piece] } : piece);
export const hidden = (piece: Piece): Piece => ({ ...spelt(piece), hidden: true });
export const withTokens = (tokens: number, piece: Piece): Piece => ({ ...spelt(piece), tokens });
/** Top card first. */
export const stack = (...cards: string[]): Piece => ({ stack: cards });

export interface SideLayout {
  /** 10 unless given. */
  chakra?: number;
  points?: number;
  passed?: boolean;
  hand?: string[];
  /** Top card first, like `discard`. Empty unless given. */
  deck?: string[];
  discard?: string[];
  D?: Piece[];
  C?: Piece[];
  B?: Piece[];
  A?: Piece[];
}

/** You are seat 0. Unless given, it is your turn in round 2, and you hold the Edge. */
export interface Layout {
  round?: number;
  missions?: { D?: string; C?: string; B?: string; A?: string };
  turn?: 'you' | 'foe';
  edge?: 'you' | 'foe';
  you?: SideLayout;
  foe?: SideLayout;
}

function playerOf({ chakra = 10, points = 0, passed = false, hand = [], deck = [], discard = [] }: SideLayout = {}) {
  return { chakra, points, passed, hand, deck, discard, strayed: [], brought: [] };
}

export function positionOf(layout: Layout, usualMission = '1-M10'): Position {
  const characters = [layout.you, layout.foe]
    .flatMap((side, controller) =>
      RANKS.flatMap((mission) =>
        (side?.[mission] ?? []).map((piece) => ({ mission, controller, hidden: false, tokens: 0, ...spelt(piece) })),
      ),
    )
    .map((character, index) => ({ id: index + 1, ...character }));
  return {
    format: 1,
    phase: 'action',
    round: layout.round ?? 2,
    layout: 'slots',
    first: 0,
    edge: layout.edge === 'foe' ? 1 : 0,
    edgeLocked: false,
    turn: layout.turn === 'foe' ? 1 : 0,
    players: [playerOf(layout.you), playerOf(layout.foe)],
    missions: RANKS.map((rank) => layout.missions?.[rank] ?? usualMission),
    characters,
    nextId: characters.length + 1,
    seed: seedFrom(fastRandom('scenario')),
  };
}
