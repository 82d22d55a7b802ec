// Sage trains mostly on two players, and sometimes on a longer Archenemy stack.
import { pick } from '../../src/core/random.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { simulatedSetup } from '../../src/games/shippuden/survey.ts';
import type { Shippuden } from '../../src/games/shippuden/types.ts';
import type { HabitCourse } from './habit-play.ts';

const PLAYERS = [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 4, 4, 4, 4, 5];

export const shippudenCourse: HabitCourse<Shippuden> = {
  game: shippuden,
  deal(random) {
    const setup = simulatedSetup(Array(pick(PLAYERS, random)).fill(0));
    return random.below(20) > 0 ? setup : { ...setup, options: { ...setup.options, archenemies: 9 + random.below(4) } };
  },
  lambda: 0.6,
  scoreSpread: 3,
  blur: 0.015,
};
