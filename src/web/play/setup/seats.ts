import type { BotName } from '../../../bots/bots.ts';
import type { SeatHolder } from '../../../core/record.ts';

export const BOT_TITLES: Record<BotName, string> = {
  random: 'Random',
  genin: 'Genin',
  chunin: 'Chunin',
  jonin: 'Jonin',
  kage: 'Kage',
};

export const BOT_DESCRIPTIONS: Record<BotName, string> = {
  random: 'Makes any legal play. Good for trying things out.',
  genin: 'Quick and sensible, but makes no plans. Good for learning the game.',
  chunin: 'Thinks a little way ahead. A fair match once you know the rules.',
  jonin: 'Weighs its best plays against what you might hold.',
  kage: 'The strongest. Like the others, it sees only what a player would.',
};

/** What a person is called who gave no name. */
export const LONE_PLAYER = 'Player';

export function botSeat(bot: BotName): SeatHolder {
  return { name: BOT_TITLES[bot], bot };
}
