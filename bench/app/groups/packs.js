import { BUILT_IN } from '../../../src/games/shippuden/cards/built-in.ts';
import { fromBuiltIn } from '../../../src/games/shippuden/packs/draft.ts';
import { writePack } from '../../../src/games/shippuden/packs/write.ts';
import { textFile } from '../../../tests/browser/support.ts';

const DESIGN = '[aria-label="Cards in the pack"] button';
const TILE = 'ul[aria-label=Cards] a';

/** The main deck's designs, again and again under new names. */
export function packOf(count) {
  const designs = BUILT_IN.filter(({ kind }) => kind === 'main').map(fromBuiltIn);
  const cards = Array.from({ length: count }, (_, at) => {
    const design = designs[at % designs.length];
    return { ...design, id: `${design.id}-${at}`, name: `${design.name} ${at}`, copies: 1 };
  });
  return textFile('pack.yaml', writePack({ name: 'Large pack', cards }));
}

export const packs = {
  sizes: [20, 200],
  unit: 'designs',
  async run(bench) {
    const phone = await bench.phone();
    const { page } = phone;
    const button = (name) => page.getByRole('button', { name, exact: true });
    await page.goto('/shippuden/packs');
    await button('New pack').waitFor();
    await phone.upload('Load a pack file', page.locator('main input[type=file]'), packOf(bench.size), DESIGN);
    await phone.open('Open the editor', page.url(), DESIGN);
    await phone.type('Search the pack', page.getByRole('searchbox'), 'ally');
    await page.getByRole('searchbox').clear();
    await phone.follow('Open a design', page.locator(DESIGN).nth(3), '[aria-label=Preview]');
    await phone.type('Type its name', page.getByLabel('Name', { exact: true }), 'Kage');
    await phone.tap('Undo', button('Undo'));
    await page.goto('/shippuden/setup');
    await phone.open('Open a game’s setup', '/shippuden/setup', ['main', 'Large pack']);
    await page.goto('/cards/shippuden');
    await phone.open('Open the cards', '/cards/shippuden', `${TILE} svg`);
    await phone.frames('Search the cards', () => phone.type('Search the cards', page.getByRole('searchbox'), 'draw'));
    await phone.scroll('Scroll the cards');
  },
};
