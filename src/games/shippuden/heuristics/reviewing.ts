import type { Reviewing } from '../../../core/game.ts';
import { cardOf } from '../cards/box.ts';
import type { Shippuden } from '../types.ts';

export const reviewing: Reviewing<Shippuden> = {
  period: 'Turn',
  periodOf: ({ turn }) => turn.number,
  chartWorlds: 16,
  effort: 0.3,
  slope: 1,
  isUnreadable: (view, { prompt }, choice) =>
    prompt.kind === 'manual' || ('card' in choice && cardOf(view, choice.card).manual),
};
