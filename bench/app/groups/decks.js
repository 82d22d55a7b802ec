import { fastRandom } from '../../../src/core/random.ts';
import { deckDealer } from '../../../src/games/mythos/decks/random-deck.ts';
import { storedRows } from '../../../tests/browser/support.ts';

const DECK = 'ul[aria-label="My decks"] h3';
const TO_ADD = '[aria-label="Cards to add"]';
const SUMMARY = 'p[aria-live]';

function shelfOf(count) {
  const [deal, random] = [deckDealer([1, 2]), fastRandom('decks')];
  const entries = Array.from({ length: count }, (_, at) => ({
    id: at.toString(16).padStart(16, '0'),
    owner: null,
    content: { ...deal(random), name: `Deck ${at + 1}`, format: 'constructed' },
    editedAt: count - at,
    base: { revision: 0, content: null },
  }));
  return { holder: null, entries, unreadable: [] };
}

/** A phone that keeps this many decks. They go straight into its database, which the page has just made. */
async function phoneWithDecks(bench) {
  const phone = await bench.phone();
  const { page } = phone;
  await page.goto('/decks');
  await page.getByRole('button', { name: 'New deck' }).click();
  await page.getByLabel('Deck name').waitFor();
  await page.goto('/decks');
  await page.locator(DECK).waitFor();
  await page.goto('/healthz');
  const row = (await storedRows(page, 'values')).find(({ name }) => name === 'decks');
  await page.evaluate(
    (filled) =>
      new Promise((resolve, reject) => {
        indexedDB.open('shinobi-table').onsuccess = ({ target }) => {
          const writing = target.result.transaction('values', 'readwrite');
          writing.objectStore('values').put(filled);
          Object.assign(writing, { oncomplete: () => resolve(), onabort: () => reject(writing.error) });
        };
      }),
    { ...row, revision: row.revision + 1, value: shelfOf(bench.size) },
  );
  return phone;
}

const SHELVES = { sizes: [50, 500], unit: 'decks' };

export const decks = {
  ...SHELVES,
  async run(bench) {
    const phone = await phoneWithDecks(bench);
    const { page } = phone;
    await phone.open('Open My decks', '/decks', DECK);
    await phone.tap('Copy a deck', page.getByLabel('Copy Deck 1', { exact: true }), [DECK, '(copy)']);
    await phone.tap('Delete a deck', page.getByLabel('Delete Deck 1', { exact: true }), ['[role=status]', 'deleted']);
    await phone.scroll('Scroll');
    const deck = await phone.scrollTo(page.locator('ul[aria-label="My decks"] > li').nth(24));
    await phone.follow('Open a deck', deck.locator('h3'), SUMMARY);
    await phone.follow('Back to My decks', page.locator('main a[href="/decks"]'), DECK);
    await page.goto('/mythos/setup');
    const picker = '[role=radiogroup][aria-label="My decks"]';
    await phone.tap('Show them in a game’s setup', page.getByRole('radio', { name: 'My decks' }).first(), picker);
    await phone.tap('Choose one there', page.locator(`${picker} [role=radio]`).nth(2));
    await page.goto('/mythos/matchups');
    const field = '[aria-label="Decks in the field"] label';
    await phone.open('Open the match-ups', '/mythos/matchups', [field, 'Deck 2']);
    await phone.tap('Tick a deck there', page.locator(field).nth(2));
  },
};

export const builder = {
  ...SHELVES,
  async run(bench) {
    const phone = await phoneWithDecks(bench);
    const { page } = phone;
    const radio = (name) => page.getByRole('radio', { name });
    await phone.open('Open the builder', '/decks/0000000000000000', SUMMARY);
    await phone.tap('Remove a card', page.getByLabel('One fewer').first(), [SUMMARY, '29/30']);
    await phone.type('Rename the deck', page.getByLabel('Deck name'), 'Leaf');
    await phone.tap('Show its figures', radio('Figures'));
    await radio('List').tap();
    await phone.frames('Show the cards to add', () => phone.tap('Show the cards to add', radio('Add cards')));
    const add = page.locator(`${TO_ADD} [aria-label^="Add "]`).first();
    await phone.frames('Add a card', () => phone.tap('Add a card', add, [SUMMARY, '30/30']));
    await phone.scroll('Scroll');
    await phone.frames('Search', () => phone.type('Search', page.getByRole('searchbox'), 'sasuke'));
    await phone.tap('Show the filters', page.getByRole('button', { name: 'Filters' }));
    await phone.tap('Open a filter', page.getByRole('button', { name: 'Cost', exact: true }), '[role=menu]');
    await phone.tap('Filter', page.getByRole('menuitemcheckbox', { name: '4', exact: true }));
    await page.keyboard.press('Escape');
    await phone.tap('Look at a card', page.getByLabel('Look at').first(), '[role=dialog]');
  },
};
