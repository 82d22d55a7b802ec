import { shippuden } from '../../../../games/shippuden/game.ts';
import { STANDARD_OPTIONS } from '../../../../games/shippuden/public/constants.ts';
import { startGame } from '../../../play/saved/new-game.ts';
import { botSeat, lonePlayer } from '../../../play/setup/seats.ts';

/** The standard game against Genin. Returns the game's address. */
export function quickPlay(): Promise<string> {
  return startGame(shippuden, { players: 2, options: STANDARD_OPTIONS, packs: [] }, [
    { name: lonePlayer() },
    botSeat('genin'),
  ]);
}
