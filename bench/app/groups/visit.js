import { button } from '../../../tests/tables/controls.ts';
import { dealt } from '../../../tests/tables/mythos.ts';
import { keep, PROMPT } from './played.js';

const FRONT_PAGE = ['main button', 'Quick play'];

/** Someone who has never been here. Each table is opened by a browser that has fetched only the front page. */
export const visit = {
  async run(bench) {
    for (const [place, game] of ['Mythos', 'Shippuden'].entries()) {
      const player = await bench.phone();
      await player.open('First visit', '/', FRONT_PAGE);
      await player.follow(`Quick play, ${game}`, button(player.page, 'Quick play').nth(place), PROMPT);
      await player.close();
      const learner = await bench.phone();
      await learner.page.goto('/');
      await learner.follow(`Lesson, ${game}`, learner.page.getByRole('link', { name: `Learn ${game}` }), PROMPT);
      await learner.close();
    }
  },
};

/** Runs in the page. Only summaries are copied, since the list reads nothing else. */
function copySummary(count) {
  return new Promise((resolve, reject) => {
    indexedDB.open('shinobi-table').onsuccess = ({ target: { result: database } }) => {
      const change = database.transaction('summaries', 'readwrite');
      const summaries = change.objectStore('summaries');
      summaries.getAll().onsuccess = ({ target }) => {
        const [{ summary }] = target.result;
        for (let age = 1; age < count; age++) {
          summaries.put({ id: `earlier-${age}`, summary: { ...summary, savedAt: summary.savedAt - age * 3_600_000 } });
        }
      };
      change.oncomplete = () => resolve(database.close());
      change.onerror = () => reject(change.error);
    };
  });
}

/** Someone who has saved games, and the app kept by its service worker. */
export const comeback = {
  sizes: [50, 500],
  unit: 'games',
  async run(bench) {
    const phone = await bench.phone({ serviceWorkers: 'allow' });
    const { page } = phone;
    await keep(phone, dealt('bench'));
    await page.evaluate(copySummary, bench.size);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await phone.open('Front page', '/', ['main a', 'Resume']);
    await phone.follow('Resume', page.getByRole('link', { name: 'Resume' }).first(), PROMPT);
    await page.goto('/');
    await phone.tap('Show all', button(page, /^Show all/), 'main li:nth-child(6)');
  },
};
