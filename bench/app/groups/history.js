import { randomUUID } from 'node:crypto';
import { fastRandom } from '../../../src/core/random.ts';
import { connect } from '../../../src/server/storage/database.ts';
import { guest } from '../../../tests/online/client.ts';
import { finish } from '../../../tests/server/outcomes.ts';

const GAME = 'main a[href^="/games/"]';
const GAMES_A_DECK = 25;

/** One player's rated games, each against someone new. That also fills the leaderboard. */
export const history = {
  sizes: [500, 5000],
  unit: 'games',
  async prepare({ server, folder, size }) {
    const origin = await server();
    const player = await guest(origin, 'Shikamaru');
    const random = fastRandom('history');
    const db = connect({ dataFolder: folder }, console.error);
    const model = await db.selectFrom('players').selectAll().executeTakeFirstOrThrow();
    for (let at = 0; at < size; at++) {
      const foe = { id: randomUUID(), name: `Player ${at}` };
      await db
        .insertInto('players')
        .values({ ...model, ...foe, email: `${foe.id}@example.invalid` })
        .execute();
      const own = { ...player, label: `Deck ${Math.floor(at / GAMES_A_DECK)}` };
      const seats = [own, { ...foe, label: `Rival deck ${random.below(size)}` }];
      await finish(db, random.below(2) ? seats : seats.toReversed());
    }
    await db.destroy();
    const [, name, value] = /^([^=]+)=([^;]*)/.exec(player.cookie);
    return { name, value, url: origin };
  },
  async run(bench, cookie) {
    const phone = await bench.phone();
    const { page } = phone;
    await page.context().addCookies([cookie]);
    await page.goto('/history');
    await page.locator(GAME).first().waitFor();
    await phone.open('Open the history', '/history', `main:has(tbody) ${GAME.replace('main ', '')}`);
    await phone.tap('Open a deck’s results', page.locator('tbody button[aria-expanded=false]').first());
    const older = page.getByRole('button', { name: 'Show older games' });
    await phone.frames('Show older games', () => phone.follow('Show older games', older, 'main li:nth-child(50)'));
    await phone.open('Open the leaderboard', '/leaderboard', 'tbody tr');
    await phone.scroll('Scroll the leaderboard');
  },
};
