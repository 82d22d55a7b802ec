import { fastRandom, pick } from '../../core/random.ts';
import { READY_MADE } from '../../games/mythos/decks/ready-made.ts';
import { mythos } from '../../games/mythos/game.ts';
import { startGame } from '../solo/new-game.ts';
import { randomId } from '../solo/random-id.ts';
import { botSeat, LONE_PLAYER } from '../solo/seats.ts';

/** Two different ready-made decks, against Genin. Returns the game's address. */
export function quickPlay(): Promise<string> {
  const random = fastRandom(randomId());
  const yours = pick(READY_MADE, random);
  const others = READY_MADE.filter((deck) => deck !== yours);
  const setup = mythos.schemas.setup.parse({ decks: [yours, pick(others, random)], layout: 'slots' });
  return startGame(mythos, setup, [{ name: LONE_PLAYER }, botSeat('genin')]);
}
