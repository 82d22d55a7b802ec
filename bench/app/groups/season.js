import { seasonPlayed } from '../../season/setup.js';

const NIGHTS = 52;
const ROW = 'main tbody tr';

/** A visitor at a public season's table. */
export const season = {
  sizes: [50, 500],
  unit: 'regulars',
  async prepare(bench) {
    return seasonPlayed(await bench.server(), { dataFolder: bench.folder }, { nights: NIGHTS, regulars: bench.size });
  },
  async run(bench, { code }) {
    const phone = await bench.phone();
    const { page } = phone;
    const path = `/seasons/${code}`;
    await page.goto(path);
    await page.locator(ROW).first().waitFor();
    await phone.open('Open the table', path, ROW);
    await phone.follow('Explain a total', page.locator(ROW).getByRole('button').first(), '[role=dialog] li');
    await page.keyboard.press('Escape');
    await phone.tap('Next page of the table', page.getByRole('button', { name: 'Next' }), ['[role=status]', 'Page 2']);
    await phone.scroll('Scroll the table');
    await phone.type('Search the table', page.getByRole('searchbox'), 'kami');
    await phone.follow('Go to the nights', page.getByRole('link', { name: 'Nights' }), ['main li', 'Finished']);
  },
};
