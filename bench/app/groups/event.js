import { setTimeout } from 'node:timers/promises';
import { ASK_EVERY_MS } from '../../../src/protocol/following.ts';
import { call } from '../../../tests/online/client.ts';
import { eventUnderWay } from '../../event/setup.js';

const MATCH = ['main li', ' v '];
const STANDING = 'main tbody tr';

async function prepare(bench) {
  const origin = await bench.server();
  const made = await eventUnderWay(
    origin,
    { dataFolder: bench.folder },
    { size: bench.size, open: bench.size, signedIn: 1 },
  );
  const atDesk = async (path, command) => {
    const { status, body } = await call(origin, made.desk[0], `/events/${made.code}${path}`, command);
    if (status !== 200) throw new Error(JSON.stringify(body));
    return body;
  };
  /** Enters a few results, and waits for a page to hear of them. */
  const resultsComeIn = async () => {
    const { matches } = await atDesk(`/rounds/${made.round}`);
    for (const { table, players, stamp } of matches.filter(({ outcome }) => !outcome).slice(-3)) {
      await atDesk('', { type: 'result', round: made.round, table, games: [players[0].id], was: stamp });
    }
    await setTimeout(ASK_EVERY_MS + 500);
  };
  return { ...made, origin, atDesk, resultsComeIn, path: `/e/${made.code}` };
}

/** It has been to the event's page before, so it holds the site's files. */
async function phoneOf(bench, { origin, path }, { cookie }) {
  const phone = await bench.phone();
  const cookies = cookie.split('; ').map((pair) => pair.split('='));
  await phone.page.context().addCookies(cookies.map(([name, value]) => ({ name, value, url: origin })));
  await phone.page.goto(path);
  const tabs = phone.page.getByRole('navigation', { name: 'This event' });
  await tabs.waitFor();
  const button = (name) => phone.page.getByRole('button', { name }).first();
  return { phone, page: phone.page, button, tab: (name) => tabs.getByRole('link', { name, exact: true }) };
}

/** A player's pages, in the middle of a round. */
export const event = {
  sizes: [200, 2048],
  unit: 'players',
  prepare,
  async run(bench, made) {
    const { phone, page, button, tab } = await phoneOf(bench, made, made.players[0]);
    await phone.open('Open the pairings', `${made.path}?tab=pairings`, MATCH);
    await phone.open('Open the standings', `${made.path}?tab=standings`, STANDING);
    await phone.open('Open one’s own page', made.path, ['main', 'Who won?']);
    await phone.tap('Call a judge', button('Call a judge'), '[role=dialog]');
    await page.keyboard.press('Escape');
    await phone.follow('Go to the standings', tab('Standings'), STANDING);
    await phone.tap('Next page of standings', button('Next'), ['[role=status]', 'Page 2']);
    await phone.type('Search the standings', page.getByRole('searchbox'), 'kami');
    await phone.follow('Go to the pairings', tab('Pairings'), MATCH);
    await phone.frames('Pairings, as results come in', made.resultsComeIn);
    await phone.scroll('Scroll the pairings');
    await phone.type('Search the pairings', page.getByRole('searchbox'), 'kami');
    await phone.tap('Back to the standings', tab('Standings'), STANDING);
  },
};

export const desk = {
  sizes: [200, 2048],
  unit: 'players',
  prepare,
  async run(bench, made) {
    const { phone, page, button, tab } = await phoneOf(bench, made, made.desk[0]);
    await page.getByRole('searchbox').waitFor();
    await phone.open('Open the desk', made.path, MATCH);
    await phone.frames('The desk, as results come in', made.resultsComeIn);
    await phone.tap('Open the swap', button('Swap two players'), '[role=dialog]');
    await phone.type('Find a player to swap', page.getByRole('searchbox', { name: 'This player' }), 'kami');
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
    await phone.type('Find a table', page.getByRole('searchbox'), '1');
    await page.getByRole('searchbox').fill('');
    await phone.tap('Open a result', button(/^Result: table/), '[role=dialog]');
    await phone.tap('Enter a result', page.getByRole('dialog').getByRole('button', { name: / won$/ }).first());
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await phone.follow('Go to the players', tab('Players'), ['main li', 'legal decklist']);
    await phone.frames('Players, as results come in', made.resultsComeIn);
    await phone.type('Search the players', page.getByRole('searchbox'), 'kami');
    await page.getByRole('searchbox').fill('');
    await phone.tap(
      'Open a player',
      page
        .getByRole('listitem')
        .getByRole('button', { name: /^Open / })
        .first(),
      '[role=dialog]',
    );
    await page.keyboard.press('Escape');
    await phone.follow('Go to the log', tab('Log'), ['main li', 'table']);
  },
};
