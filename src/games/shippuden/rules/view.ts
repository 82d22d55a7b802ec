// A state leaves the engine only through here. A view is built from allowed fields, so a new secret is hidden by
// default.
import { z } from 'zod';
import type { Seat, Viewer } from '../../../core/rules.ts';
import type { CardId } from '../cards/card.ts';
import { cloneFrames, cloneTurn } from './clone.ts';
import type { OpenPlayer, Player, State, Table } from './state.ts';

export const figuresSchema = z.object({
  /** What each seat would score now. */
  vp: z.array(z.int()),
});
export type Figures = z.infer<typeof figuresSchema>;

export interface PlayerView extends OpenPlayer {
  /** The cards that the viewer knows to be there: all of them, for its owner or with open hands. */
  hand: readonly CardId[];
  handSize: number;
  deckSize: number;
}

export interface View extends Table {
  viewer: Viewer;
  /** Null while Characters are chosen (S3.8). */
  first: Seat | null;
  players: PlayerView[];
  mainDeckSize: number;
  /** How many lie face down. */
  archenemiesLeft: number;
  figures: Figures;
}

function playerView(player: Player, open: boolean): PlayerView {
  const { character, partner, faceDown, discard, locations, owned, vp, shown, knownTop, hand, deck } = player;
  return {
    character,
    partner,
    faceDown,
    discard,
    locations,
    owned,
    vp,
    shown,
    knownTop,
    hand: open ? hand.slice() : shown,
    handSize: hand.length,
    deckSize: deck.length,
  };
}

export function view(state: State, viewer: Viewer): View {
  const seats = state.players.length;
  const seesAll = viewer === 'referee' || state.options.openHands;
  const players = new Array<PlayerView>(seats);
  const vp = new Array<number>(seats);
  for (let seat = 0; seat < seats; seat++) {
    const player = state.players[seat] as Player;
    players[seat] = playerView(player, seesAll || viewer === seat);
    vp[seat] = player.vp;
  }
  return {
    viewer,
    revision: state.revision,
    options: state.options,
    packs: state.packs,
    phase: state.phase,
    first: state.phase === 'characters' && viewer !== 'referee' ? null : state.first,
    turn: cloneTurn(state.turn),
    decider: state.decider,
    offered: state.offered,
    lineUp: state.lineUp,
    stacks: state.stacks,
    archenemy: state.archenemy,
    level: state.level,
    destroyed: state.destroyed,
    lastProgress: state.lastProgress,
    frames: cloneFrames(state.frames),
    result: state.result,
    ending: state.ending,
    players,
    mainDeckSize: state.mainDeck.length,
    archenemiesLeft: state.faceDownArchenemies.length,
    figures: { vp },
  };
}
