import { expect, test } from 'vitest';
import { newSecret } from '../../src/core/deal.ts';
import { sayRefusal } from '../../src/protocol/refusals.ts';
import { call, SHIPPUDEN, seatAt, tableOf } from '../online/client.ts';
import { served } from '../online/served.ts';
import { OVERSIZED, RUNAWAYS } from '../shippuden/packs/runaway.ts';

const site = served();
const withPack = (pack) => ({ ...SHIPPUDEN, variant: { ...SHIPPUDEN.variant, packs: [pack] } });

test('no game starts with an oversized pack, at a new table or at one that was opened before the limits', async () => {
  const players = await site.players('North', 'South');
  const { body } = await call(site.origin, players[0], '/tables', withPack(OVERSIZED));
  expect(await sayRefusal(body)).toContain('Shorten Punch');

  const [north, south] = await seatAt([site.origin], players, SHIPPUDEN);
  const { code } = north.info;
  const { contents } = await site.db
    .selectFrom('tables')
    .select('contents')
    .where('code', '=', code)
    .executeTakeFirst();
  const older = JSON.stringify({ ...JSON.parse(contents), settings: withPack(OVERSIZED) });
  await site.db.updateTable('tables').set({ contents: older }).where('code', '=', code).execute();
  await north.ready();
  expect(await sayRefusal((await south.act({ type: 'ready', nonce: newSecret() })).refusal)).toContain('Shorten Punch');
});

test('a move that would run away is cut short for everyone at the table, and the game goes on', async () => {
  const seats = await tableOf([site.origin], withPack(RUNAWAYS['a count as the amount']));
  const mover = seats.find(({ status }) => status.decision);
  await mover.choose({ kind: 'play', card: 'punch' });
  for (const seat of seats) {
    await seat.until(({ status }) => status.seq === 1);
    expect(seat.last.beats.at(-1).event).toMatchObject({ type: 'limitReached', cause: 'punch' });
  }
  expect((await mover.choose({ kind: 'endTurn' })).status.seq).toBe(2);
});
