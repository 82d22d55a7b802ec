import { present } from '../../../core/assert.ts';
import type { Game } from '../../../core/game.ts';
import { outcomeOf } from '../../../core/outcome-of.ts';
import { secretSeed } from '../../../core/random.ts';
import type { GameRecord, SeatHolder } from '../../../core/record.ts';
import type { GameTypes } from '../../../core/rules.ts';
import type { Terms } from '../../../core/terms.ts';
import { findGame } from '../../../games/registry.ts';
import { openRecord } from '../../../host/live-game.ts';
import { matchStatus } from '../../../host/match.ts';
import { nextInMatch } from '../../../host/next-game.ts';
import { t } from '../../../words/messages.ts';
import { loadScreens } from '../client/registry.ts';
import { termsCaption } from '../setup/terms-caption.ts';
import { openingSetup, recordIn, storeGame, storeNextGame } from './stored-games.ts';

/** What tells a game from others in a list. */
export async function captionOf(record: GameRecord): Promise<string> {
  const match = matchStatus(record, undefined);
  const parts = [
    (await loadScreens(record.game)).caption(record.setup),
    record.terms && termsCaption(record.terms),
    match && t('Game {game}', { game: match.game }),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Stores a game and returns its address. */
export async function keep(record: GameRecord): Promise<string> {
  const outcome = outcomeOf(present(await findGame(record.game), 'game'), record);
  const id = await storeGame(record, await captionOf(record), outcome);
  return outcome ? `/replay/${id}` : `/play/${id}`;
}

/** Deals a game, stores it and returns its address. */
export function startGame<G extends GameTypes>(
  game: Game<G>,
  setup: G['setup'],
  seats: SeatHolder[],
  terms?: Terms,
): Promise<string> {
  return keep(openRecord(game, setup, seats, secretSeed(), terms && { terms }));
}

/** Returns the address of the match's next game, which is dealt only the first time that it is asked for. */
export async function continueMatch(game: Game, id: string, record: GameRecord): Promise<string> {
  const next = nextInMatch(game, record, secretSeed());
  return `/play/${await storeNextGame({ id, outcome: outcomeOf(game, record) }, next, await captionOf(next))}`;
}

/** A later game's setup names the loser's choice of who starts, so a new match begins as the old one did. */
export async function startRematch(game: Game, id: string, { setup, seats, terms }: GameRecord): Promise<string> {
  const opening = game.schemas.setup.parse((await openingSetup(id)) ?? setup);
  return startGame(game, { ...opening, revision: game.revision }, seats, terms);
}

/** Stores a copy of a saved record and returns its address: the replay if it is over, else the table. */
export async function openRecordFile(file: File): Promise<string> {
  return keep(await recordIn(file));
}
