import type { ComponentType, ReactNode } from 'react';
import type { RouteObject } from 'react-router';
import type { Lesson } from '../../../core/lesson.ts';
import type { GameTypes } from '../../../core/rules.ts';
import type { GameId } from '../../../games/registry.ts';
import type { Account } from '../../../protocol/accounts.ts';
import type { Label } from '../../../words/messages.ts';
import type { EventParts } from './event-parts.ts';
import type { GameScreens } from './game-screens.ts';
import type { OnlineTable } from './online-table.ts';
import type { RulebookGuide } from './rulebook-guide.ts';

export interface EditorProps<Position> {
  /** It may be impossible. */
  position: Position;
  onChange(position: Position): void;
}

export interface SandboxParts {
  Editor(props: EditorProps<GameTypes['position']>): ReactNode;
}

/** What a game stores in the browser that belongs to an account. */
export interface AccountData {
  /** A guest has added a password. */
  adopt(account: Account | null): Promise<unknown>;
  /** The account has been deleted. */
  forget(accountId: string): Promise<unknown>;
}

/** Solo games that count towards something longer, as in Sealed. */
export interface SoloRuns {
  /** The address of the run that a saved game is part of. */
  pathOf(savedGameId: string): Promise<string | undefined>;
  /** Called before a saved game is deleted. */
  keepOutcomes(savedGameId: string): Promise<unknown>;
}

/**
 * All that features know of a game. A manifest is part of every page, so it holds only short texts, and loads code on
 * demand: by a `load` function, or as a lazy component, which needs a `Suspense` above it.
 */
export interface GameClient {
  id: GameId;
  title: string;
  /** The game's own pages, which include `/<id>/setup` and `/cards/<id>`. */
  routes: RouteObject[];
  frontPage: {
    /** Beside the title. */
    kind: Label;
    pitch: Label;
    /** Three cards, from `npm run pictures`, since a real card would need the game's catalogue, wording and icons. */
    pictures: string[];
    links: [path: string, name: Label][];
  };
  /** Starts a game against a bot, and returns its address. */
  quickPlay(): Promise<string>;
  loadScreens(): Promise<GameScreens>;
  loadSandbox(): Promise<SandboxParts>;
  lesson: { topics: Label[]; load(): Promise<Lesson> };
  cards: {
    /** The address of the card browser. */
    path: string;
    /** The card whose id this is, as a person would type it. */
    findId(typed: string): Promise<string | undefined>;
    /** For a game whose rules name cards by id. The pattern has no capturing group. */
    cited?: { pattern: RegExp; Face: ComponentType<{ card: string }> };
  };
  /** One for each rulebook in the engine's manifest. */
  rulebooks: RulebookGuide[];
  online: {
    tables: OnlineTable[];
    /** What a player's results are grouped by. */
    playedAs: { noun: Label; heading: Label };
  };
  /** For the game that events are played in. */
  events?: EventParts;
  /** Work to take up when the app opens, on whichever page. */
  resumeWork?(): Promise<void>;
  loadAccountData?(): Promise<AccountData>;
  loadRuns?(): Promise<SoloRuns>;
}
