import { fastRandom, pick } from '../../../../core/random.ts';
import { READY_MADE } from '../../../../games/mythos/decks/ready-made.ts';
import { mythos } from '../../../../games/mythos/game.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { randomId } from '../../../platform/storage/random-id.ts';
import { startGame } from '../../../play/saved/new-game.ts';
import { botSeat, lonePlayer } from '../../../play/setup/seats.ts';

/** Your deck or a ready-made one, against Genin with another. Returns the game's address. */
export function quickPlay(deck?: Deck): Promise<string> {
  const random = fastRandom(randomId());
  const yours = deck ?? pick(READY_MADE, random);
  const others = READY_MADE.filter(({ name }) => name !== yours.name);
  const setup = mythos.schemas.setup.parse({ decks: [yours, pick(others, random)], layout: 'slots' });
  return startGame(mythos, setup, [{ name: lonePlayer() }, botSeat('genin')]);
}
