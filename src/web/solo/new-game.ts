import type { Game } from '../../core/game.ts';
import { secretSeed } from '../../core/random.ts';
import { type GameRecord, resultOf, type SeatHolder } from '../../core/record.ts';
import { readRecord } from '../../core/record-file.ts';
import type { GameTypes } from '../../core/rules.ts';
import { findGame } from '../../games/registry.ts';
import { openRecord } from '../../host/live-game.ts';
import { loadScreens } from './load-screens.ts';
import { storeGame } from './stored-games.ts';

async function keep(record: GameRecord): Promise<string> {
  const id = await storeGame(record, (await loadScreens(record.game)).caption(record.setup));
  return resultOf(record) ? `/replay/${id}` : `/play/${id}`;
}

/** Deals a game, stores it and returns its address. */
export function startGame<G extends GameTypes>(game: Game<G>, setup: G['setup'], seats: SeatHolder[]): Promise<string> {
  return keep(openRecord(game, setup, seats, secretSeed()));
}

/** Stores a copy of a saved record and returns its address: the replay if it is over, else the table. */
export async function openRecordFile(file: File): Promise<string> {
  return keep(await readRecord(file, findGame));
}
