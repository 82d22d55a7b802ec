import type { Game } from '../core/game.ts';
import type { Notation } from '../core/notation.ts';
import type { Random } from '../core/random.ts';
import type { GameRecord } from '../core/record.ts';
import type { GameTypes } from '../core/rules.ts';
import type { Label } from '../words/messages.ts';
import type { Narrator } from './outcome-words.ts';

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

/** What `shinobi cards`, `simulate` and `replay` need from a game. */
export interface CommandLineParts<G extends GameTypes = GameTypes, Deck = unknown> {
  seats: { least: number; most: number };
  /** The error for any other number of bots. */
  seatingHelp: string;
  /** Why the game takes no `--deck`, if it takes none. */
  whyNoDecks?: string;
  /** Why the game takes no `--set` or `--sets`, if it takes none. */
  whyNoSets?: string;
  /** Each card with its description, in the order in which they are listed. */
  cards(set: number | undefined): { id: string; text: string }[];
  /** Sets up simulated games. `players[seat]` is the index of the bot in that seat. */
  dealer(decks: Deck[], sets: number[]): (players: number[], random: Random) => G['setup'];
  /** Names what `Game.survey` counts. */
  surveyNames?: { characters: { id: string; name: string }[]; endings: Record<string, string> };
  /** These events of the record as a log with nothing hidden, a sentence a line. */
  log(events: G['event'][], narrator: Narrator, record: GameRecord<G>): string[];
}

/** All that game-blind code knows of an engine. It is in every page, so it loads the engine only on demand. */
export interface EngineManifest {
  loadGame(): Promise<Game>;
  loadNotation(): Promise<Notation>;
  loadCommandLine(): Promise<CommandLineParts>;
  /** By id, whatever else runs like a game but is not offered as one, such as a draft. */
  sideGames?: Record<string, () => Promise<Game>>;
  /** The sentence for a win on the game's tiebreak, with `{winners}` and `{score}`. */
  wonOnTiebreak: Label;
  /** By id. The game's own book has the game's id. */
  rulebooks: Record<string, RulebookSource>;
}
