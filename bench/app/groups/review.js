import { setTimeout } from 'node:timers/promises';
import { READY_MADE } from '../../../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../../../src/games/mythos/game.ts';
import { shippuden } from '../../../src/games/shippuden/game.ts';
import { STANDARD_OPTIONS } from '../../../src/games/shippuden/rules/setup-options.ts';
import { after, dealtFor } from '../../../tests/analysis/reviewed.ts';
import { textFile } from '../../../tests/browser/support.ts';

const CONTROLS = '[aria-label="Replay controls"]';
const WATCHED_MS = 3000;

/** A whole game's replay and review. */
function reviewOf(game, setup) {
  return {
    prepare: () => textFile('game.json', JSON.stringify(after(game, dealtFor(game, setup), Infinity))),
    async run(bench, file) {
      const phone = await bench.phone();
      const { page } = phone;
      await page.goto('/');
      await page.locator('main input[type=file]').waitFor({ state: 'attached' });
      await phone.upload('Load a record', page.locator('main input[type=file]'), file, CONTROLS);
      await phone.open('Open its replay', `${new URL(page.url()).pathname}?step=30`, CONTROLS);
      await phone.tap('Next step', page.getByLabel('Next step'));
      await page.keyboard.press('End');
      await phone.tap('Step back from the end', page.getByLabel('Previous step'));
      await phone.follow('Open its review', page.locator(`${CONTROLS} a`), 'aside h1');
      await phone.frames('While the chart fills', () => setTimeout(WATCHED_MS));
      await phone.tap('Pick a moment', page.getByRole('slider', { name: 'winning chances' }));
      await phone.tap('See the table', page.getByRole('button', { name: 'See the table' }));
    },
  };
}

export const mythosReview = reviewOf(mythos, { decks: READY_MADE.slice(0, 2), layout: 'slots' });
/** Four players make about ten times the moves of a Mythos game. */
export const shippudenReview = reviewOf(shippuden, { players: 4, options: STANDARD_OPTIONS, packs: [] });
