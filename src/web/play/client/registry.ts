// The app registers the games before anything is drawn or loaded. Lower layers find them here, and import none.
import { present } from '../../../core/assert.ts';
import type { GameId, TableGame } from '../../../games/registry.ts';
import type { BookId } from '../../../games/rulebooks.ts';
import type { EventParts } from './event-parts.ts';
import type { GameClient } from './game-client.ts';
import type { GameScreens } from './game-screens.ts';
import type { OnlineTable } from './online-table.ts';
import type { RulebookGuide } from './rulebook-guide.ts';

let registered: Record<GameId, GameClient> | undefined;

export function registerClients(clients: Record<GameId, GameClient>): void {
  registered = clients;
}

export function allClients(): GameClient[] {
  return Object.values(present(registered, 'registry of games: import app/games.ts first'));
}

/** The id may come from a record that another release stored. */
export function clientOf(game: string): GameClient {
  const client = allClients().find(({ id }) => id === game);
  if (!client) throw new Error(`This release has no game called ${game}.`);
  return client;
}

export async function loadScreens(game: string): Promise<GameScreens> {
  return clientOf(game).loadScreens();
}

export function onlineTables(): OnlineTable[] {
  return allClients().flatMap(({ online }) => online.tables);
}

export function onlineTableOf(game: TableGame): OnlineTable {
  return present(
    onlineTables().find((table) => table.game === game),
    `table for ${game}`,
  );
}

export function eventParts(): EventParts {
  return present(allClients().find(({ events }) => events)?.events, 'game with events');
}

/** That book, and then the other books of its game. */
export function rulebooksWith(book: BookId): [RulebookGuide, ...RulebookGuide[]] {
  const shelf = allClients().find(({ rulebooks }) => rulebooks.some(({ id }) => id === book))?.rulebooks ?? [];
  return [
    present(
      shelf.find(({ id }) => id === book),
      book,
    ),
    ...shelf.filter(({ id }) => id !== book),
  ];
}

export function rulebookGuideOf(book: BookId): RulebookGuide {
  return rulebooksWith(book)[0];
}
