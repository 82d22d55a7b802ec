import { expect, test } from 'vitest';
import { simulate } from '../../src/analysis/simulate.ts';
import { loadSage } from '../../src/bots/sage/sage.ts';
import { setupDealer } from '../../src/games/mythos/decks/setup-dealer.ts';
import { mythos } from '../../src/games/mythos/game.ts';

// A feature that changed its meaning without new training would pass every other test.
test('the stored weights fit the features: in Mythos the pilot clearly beats genin', async () => {
  const batch = { bots: ['pilot', 'genin'], seed: 'weights', from: 1, games: 150, check: false };
  const { wins, errors } = simulate(mythos, setupDealer([], [1, 2]), batch, await loadSage(mythos));
  expect(errors).toBe(0);
  expect(wins[0]).toBeGreaterThan(90);
}, 180_000);
