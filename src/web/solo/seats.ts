import type { BotName } from '../../bots/bots.ts';
import type { SeatHolder } from '../../core/record.ts';

export const BOT_TITLES: Record<BotName, string> = { genin: 'Genin', random: 'Random' };

/** What a person is called who gave no name. */
export const LONE_PLAYER = 'Player';

export function botSeat(bot: BotName): SeatHolder {
  return { name: BOT_TITLES[bot], bot };
}
