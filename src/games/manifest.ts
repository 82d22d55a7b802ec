import type { Game } from '../core/game.ts';
import type { Notation } from '../core/notation.ts';

/** A page of the manual that holds numbered rules. It is the one source of them. */
export interface RulebookSource {
  load(): Promise<{ default: string }>;
  /** The letters that its rules' numbers begin with, as M does in M10.3. */
  ruleLetters: string;
  /** Those of its worked examples, as X in X7. */
  exampleLetters: string;
  /** The numbers that it holds although they have another book's letter. */
  alsoHolds?: RegExp;
}

/** All that game-blind code knows of an engine. It is in every page, so it loads the engine only on demand. */
export interface EngineManifest {
  loadGame(): Promise<Game>;
  loadNotation(): Promise<Notation>;
  /** By id, whatever else runs like a game but is not offered as one, such as a draft. */
  sideGames?: Record<string, () => Promise<Game>>;
  /** By id. The game's own book has the game's id. */
  rulebooks: Record<string, RulebookSource>;
}
