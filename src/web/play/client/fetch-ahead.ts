import { findGame } from '../../../games/registry.ts';
import { database } from '../../platform/storage/database.ts';
import { allClients } from './registry.ts';

/** Fetches side by side what a game in this browser needs one after another. Whoever awaits a part reports its failure. */
export function fetchGameAhead(game: string): void {
  const client = allClients().find(({ id }) => id === game);
  void Promise.allSettled([findGame(game), client?.loadScreens(), database(), client?.loadRuns?.()]);
}
