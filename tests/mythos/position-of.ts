import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { NEWEST } from '../../src/games/mythos/cards/pinned.ts';
import type { Position } from '../../src/games/mythos/positions/position.ts';
import { RANKS } from '../../src/games/mythos/rules/basics.ts';

/** An Attachment on a Character: a card id if it belongs to the host's side, or what `hostile` returns. */
type Carried = string | { card: string; hostile: true; graft?: number };
type Deed = 'played' | 'discounted' | 'moved';

/** A card id, or what `hidden`, `stack`, `withTokens`, `carrying` and `lastTurn` return. */
export type Piece = string | { stack: string[]; hidden?: boolean; tokens?: number; carries?: Carried[]; was?: Deed[] };

const spelt = (piece: Piece) => (typeof piece === 'string' ? { stack: [piece] } : piece);
export const hidden = (piece: Piece): Piece => ({ ...spelt(piece), hidden: true });
export const withTokens = (tokens: number, piece: Piece): Piece => ({ ...spelt(piece), tokens });
/** Top card first. */
export const stack = (...cards: string[]): Piece => ({ stack: cards });
/** Oldest first. */
export const carrying = (piece: Piece, ...carries: Carried[]): Piece => ({ ...spelt(piece), carries });
/** Attached by the host's opponent. A Character card needs `graft`, its Power as an Attachment. */
export const hostile = (card: string, graft?: number): Carried => ({ card, hostile: true, graft });
/** What happened to it in the previous turn. */
export const lastTurn = (piece: Piece, ...was: Deed[]): Piece => ({ ...spelt(piece), was });

export interface SideLayout {
  /** 10 unless given. */
  chakra?: number;
  points?: number;
  passed?: boolean;
  /** False unless given, so FIRST STRIKE is live. */
  hasPlayed?: boolean;
  hand?: string[];
  /** Top card first, like `discard`. Empty unless given. */
  deck?: string[];
  discard?: string[];
  D?: Piece[];
  C?: Piece[];
  B?: Piece[];
  A?: Piece[];
  /** This player's Attachment on each Mission. */
  onMission?: { D?: string; C?: string; B?: string; A?: string };
}

/** You are seat 0. Unless given, it is your turn in round 2, and you hold the Edge. */
export interface Layout {
  round?: number;
  missions?: { D?: string; C?: string; B?: string; A?: string };
  turn?: 'you' | 'foe';
  edge?: 'you' | 'foe';
  /** Whose the previous turn was. Unless given, the other player's if a piece is marked `lastTurn`, or else nobody's. */
  previousTurn?: 'you' | 'foe';
  you?: SideLayout;
  foe?: SideLayout;
}

function playerOf(side: SideLayout = {}) {
  const { chakra = 10, points = 0, passed = false, hasPlayed = false, hand = [], deck = [], discard = [] } = side;
  return { chakra, points, passed, hasPlayed, hand, deck, discard, strayed: [], brought: [] };
}

function attachmentsOf(layout: Layout, pieces) {
  const onCharacters = pieces.flatMap(({ id, controller, carries = [] }) =>
    carries.map((carried) =>
      typeof carried === 'string'
        ? { card: carried, owner: controller, host: id }
        : { card: carried.card, owner: 1 - controller, host: id, graft: carried.graft },
    ),
  );
  const onMissions = [layout.you, layout.foe].flatMap((side, owner) =>
    Object.entries(side?.onMission ?? {}).map(([host, card]) => ({ card, owner, host })),
  );
  return [...onCharacters, ...onMissions].map((attachment, index) => ({
    ...attachment,
    id: pieces.length + index + 1,
    controller: attachment.owner,
  }));
}

function previousTurnOf(layout: Layout, pieces) {
  if (!layout.previousTurn && !pieces.some(({ was }) => was)) return undefined;
  const those = (deed: Deed) => pieces.filter(({ was }) => was?.includes(deed)).map(({ id }) => id);
  const isYours = layout.previousTurn ? layout.previousTurn === 'you' : layout.turn === 'foe';
  return { side: isYours ? 0 : 1, played: those('played'), discounted: those('discounted'), moved: those('moved') };
}

export function positionOf(layout: Layout, usualMission = '1-M10'): Position {
  const pieces = [layout.you, layout.foe]
    .flatMap((side, controller) =>
      RANKS.flatMap((mission) =>
        (side?.[mission] ?? []).map((piece) => ({ mission, controller, hidden: false, tokens: 0, ...spelt(piece) })),
      ),
    )
    .map((character, index) => ({ id: index + 1, ...character }));
  const characters = pieces.map(({ carries: _carries, was: _was, ...character }) => character);
  const attachments = attachmentsOf(layout, pieces);
  const previousTurn = previousTurnOf(layout, pieces);
  return {
    format: 1,
    revision: NEWEST.revision,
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
    attachments,
    ...(previousTurn && { previousTurn }),
    nextId: characters.length + attachments.length + 1,
    seed: seedFrom(fastRandom('scenario')),
  };
}
