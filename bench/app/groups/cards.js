const TILE = 'ul[aria-label=Cards] a';

/** The Mythos catalogue, which has one size. */
export const cards = {
  async run(bench) {
    const phone = await bench.phone();
    const { page } = phone;
    await page.goto('/cards');
    await page.locator(TILE).first().waitFor();
    await phone.open('Open the cards', '/cards', [TILE, 'Hiruzen']);
    await phone.frames('Search', () => phone.type('Search', page.getByRole('searchbox'), 'sasuke'));
    await phone.tap('Show all', page.getByRole('button', { name: 'Show all' }), [TILE, 'Hiruzen']);
    await phone.scroll('Scroll');
    const card = await phone.scrollTo(page.locator('ul[aria-label=Cards] > li').nth(30));
    await phone.follow('Open a card', card.locator('a'), ['button', 'Back to the cards']);
    await phone.follow('Back to the cards', page.getByRole('button', { name: 'Back to the cards' }), `${TILE} svg`);
  },
};
