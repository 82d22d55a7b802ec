import type { ComponentType } from 'react';
import type { Terms } from '../../../core/terms.ts';
import type { TableGame } from '../../../games/registry.ts';

/** What a player brings to a table. Only its game knows the rest of it. */
export interface BroughtDeck {
  name: string;
}

export interface DeckProps {
  /** Undefined while the deck is not legal. */
  onDeck(deck: BroughtDeck | undefined): void;
}

/** What a game adds to the waiting room. Each part reads the table with `useRoom`. */
export interface WaitingParts {
  /** A panel beside the seats. */
  Panel?: ComponentType<DeckProps>;
  /** Under the panels, for a player who has a pool to build from. */
  PoolBuilder?: ComponentType<DeckProps>;
  BotDeck?: ComponentType<{ onAdd(deck: BroughtDeck): void }>;
}

/** One kind of online table. Its variant comes from the server, which has checked it. */
export interface OnlineTable<Variant = unknown> {
  game: TableGame;
  title: string;
  /** The address of the form that opens one. */
  path: string;
  /** A sentence for the lobby. */
  hint?: string;
  /** Short phrases, of which the false ones are left out. */
  describeVariant(variant: Variant): (string | false)[];
  /** Empty without a clock. */
  describeTiming(terms: Terms): string;
  hasTakeBacks: boolean;
  needsDeck: boolean;
  /** Whether a bot can take the seat of a player who has gone. */
  botsStandIn: boolean;
  waitingParts?(variant: Variant): WaitingParts;
  /** For a side game, in place of a game's table. In an event it waits for no one, and its results are shown there. */
  SideRoom?: ComponentType;
}
