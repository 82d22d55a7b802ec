import { setTimeout } from 'node:timers/promises';

const PACK = '[aria-label="Your pack"] button';
const SUMMARY = 'p[aria-live]';
const TURNING_OVER_MS = 3000;

export const sealed = {
  async run(bench) {
    const phone = await bench.phone();
    const { page } = phone;
    const button = (name) => page.getByRole('button', { name });
    await page.goto('/mythos/sealed');
    await phone.follow('Start Sealed', button('Open boosters'), '[aria-label="Tear the wrapper"]');
    await phone.frames('Open a booster', async () => {
      await phone.tap('Open a booster', button('Open it'));
      await setTimeout(TURNING_OVER_MS);
    });
    await phone.follow('Open the pool', button('Skip to building'), SUMMARY);
    await phone.tap('Remove a card', page.getByLabel('One fewer').first(), [SUMMARY, '29/30']);
    await phone.tap('Show the cards to add', page.getByRole('radio', { name: 'Add cards' }));
    await phone.scroll('Scroll');
  },
};

export const draft = {
  async run(bench) {
    const phone = await bench.phone();
    const { page } = phone;
    await page.goto('/mythos/draft');
    await phone.follow('Start a draft', page.getByRole('button', { name: 'Start the draft' }), PACK);
    await phone.tap('Select a card', page.locator(PACK).first(), `${PACK}[aria-pressed=true]`);
    const pick = page.getByRole('button', { name: /^Pick / });
    await phone.frames('Pick it', () => phone.follow('Get the next pack', pick, ['h1', 'pick 2']));
    await phone.tap('Show the picks', page.getByRole('button', { name: 'Picks (' }), '[role=dialog]');
  },
};
