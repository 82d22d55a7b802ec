import type { Bot } from '../../../core/game.ts';
import type { Choice } from '../rules/choices.ts';
import type { Shippuden } from '../types.ts';

/** Plays its hand, uses what it can and buys the dearest card. */
export const genin: Bot<Shippuden> = {
  choose({ decision: { options } }) {
    const purchases = options
      .filter(({ kind }) => kind === 'buy')
      .sort((one, other) => (other.price ?? 0) - (one.price ?? 0));
    const action =
      options.find(({ kind }) => kind === 'playPlain') ??
      options.find(({ kind }) => kind === 'play' || kind === 'ability');
    return action ?? purchases[0] ?? (options[0] as Choice);
  },
};
