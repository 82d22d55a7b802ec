import { expect } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { test } from './online-support.ts';

test('in a large hall the desk swaps two players by search, and a visitor’s lists keep up', async ({ person }) => {
  const [desk, visitor] = [await person('Iruka'), await person(undefined, { width: 360, height: 740 })];
  const { code } = await (await desk.request.post('/api/events', { data: { settings: DEFAULT_SETTINGS } })).json();
  const send = async (data: object) => expect(await desk.request.post(`/api/events/${code}`, { data })).toBeOK();
  const pairings = async () => (await (await desk.request.get(`/api/events/${code}/rounds/1`)).json()).matches;
  await send({ type: 'addPlayers', players: Array.from({ length: 140 }, (_, id) => ({ name: `Zoë ${100 + id}` })) });
  await send({ type: 'pair', round: 1 });
  const [[stays, leaves], [comes]] = (await pairings()).map(({ players }) => players.map(({ name }) => name));
  await visitor.goto(`/e/${code}?tab=pairings`);
  const firstTable = visitor.getByRole('main').getByRole('listitem').first();
  await expect(firstTable).toContainText(`${stays} v ${leaves}`);

  await desk.goto(`/e/${code}`);
  await desk.getByRole('button', { name: 'Swap two players' }).click();
  await desk.getByRole('searchbox', { name: 'This player' }).fill('zoe');
  await expect(desk.getByRole('dialog')).toContainText('20 of the 140 found');
  await desk.getByRole('searchbox', { name: 'This player' }).fill(leaves.replace('ë', 'e'));
  await desk.getByRole('searchbox', { name: 'changes places with' }).fill(comes);
  const caughtUp = visitor.waitForResponse(/rounds\/1\?since=/);
  await desk.getByRole('button', { name: 'Swap', exact: true }).click();
  expect((await (await caughtUp).json()).matches).toHaveLength(2);
  await expect(firstTable).toContainText(`${stays} v ${comes}`);
  await expect(visitor.getByText('Page 1 of 3')).toBeVisible();

  await visitor.getByRole('link', { name: 'Standings' }).click();
  await expect(visitor.getByText('Standings after 0 Swiss rounds')).toBeVisible();
  for (const { table, players, stamp } of await pairings()) {
    await send({ type: 'result', round: 1, table, games: [players[1].id], was: stamp });
  }
  await expect(visitor.getByText('Standings after 1 Swiss round')).toBeVisible();
  await visitor.getByRole('link', { name: 'Pairings' }).click();
  await expect(firstTable).toContainText(`${comes} won`);

  await desk.getByRole('searchbox', { name: 'Find a player or a table' }).fill('70');
  await desk.getByRole('button', { name: 'Pair: Round 2' }).click();
  await expect(desk.getByRole('region', { name: 'Round 2' }).getByRole('listitem')).toHaveCount(25);
});
