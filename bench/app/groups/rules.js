const RESULT = 'ol[aria-label=Results] li';
const CHAPTER = 'main section h2';

export const rules = {
  async run(bench) {
    const phone = await bench.phone();
    const { page } = phone;
    await page.goto('/rules/mythos');
    await page.locator(CHAPTER).first().waitFor();
    await phone.open('Open the Mythos rules', '/rules/mythos', CHAPTER);
    await phone.scroll('Scroll');
    const field = page.getByRole('searchbox');
    await phone.frames('Search', () => phone.type('Search', field, 'hidden character'));
    await phone.follow('Go to a result', page.locator(`${RESULT} a`).first(), 'main [aria-current=location]');
    await phone.open('Open a link to a search', '/rules?q=upgrade', RESULT);
  },
};
