import { present } from '../../../core/assert.ts';
import type { Game } from '../../../core/game.ts';
import type { GameRecord } from '../../../core/record.ts';
import type { Seat } from '../../../core/rules.ts';
import { findGame } from '../../../games/registry.ts';
import type { GameScreens } from '../../play/client/game-screens.ts';
import { loadScreens } from '../../play/client/registry.ts';

/** A record, with the code that shows it and the addresses of its pages. */
export interface Recorded {
  id: string;
  record: GameRecord;
  game: Game;
  screens: GameScreens;
  links: { replay: string; review: string };
}

export async function recordedOf(id: string, record: GameRecord, links: Recorded['links']): Promise<Recorded> {
  const [game, screens] = await Promise.all([findGame(record.game), loadScreens(record.game)]);
  return { id, record, game: present(game, record.game), screens, links };
}

/** Names one player's review. A casual game can be reopened and end otherwise, and it is then another review. */
export function reviewKeyOf({ record, links }: Pick<Recorded, 'record' | 'links'>, seat: Seat): string {
  return `${links.review} ${record.entries.length} ${seat}`;
}
