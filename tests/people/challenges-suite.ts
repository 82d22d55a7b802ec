import { expect, test } from 'vitest';
import { COMMAND_ID_HEADER } from '../../src/protocol/routes.ts';
import { call, MYTHOS, SHIPPUDEN, start } from '../online/client.ts';
import { atStage, runOut } from '../online/searcher.ts';
import { nodeBeside } from '../server/databases.ts';
import { age, befriend, DAY, expectAlerts, HOUR, listening, played, town, using, WAIT } from './support.ts';

export function challengesSuite(empty) {
  async function friends(...others) {
    const all = await town(empty, 'Ana', 'Ben', ...others);
    await befriend(all[1], all[2]);
    return all;
  }

  test.each([MYTHOS, SHIPPUDEN])(
    'a challenge to $game reaches another node, keeps its seat, and is played',
    async (settings) => {
      const [site, ana, ben, cy] = await friends('Cy');
      const [anasEar, bensEar] = [
        await ana.openApp(),
        await using(await listening(await nodeBeside(site)), ben).openApp(),
      ];
      const code = await ana.challenge(ben, { ...settings, listed: true });
      const table = { code, game: settings.game, listed: false };
      await expectAlerts(bensEar).toMatchObject([{ code: 'challenge', params: { person: { name: 'Ana' }, table } }]);

      const [host, stranger] = [await ana.visit(code), await cy.visit(code)];
      expect(JSON.stringify(stranger.info)).not.toMatch(new RegExp(`Ben|${ben.id}`));
      await expect(stranger.do({ type: 'sit' })).rejects.toThrow('not free');
      await expect(host.do({ type: 'addBot', seat: 1, bot: 'genin' })).rejects.toThrow('not free');
      for (const [who, answer] of [
        [cy, 'accept'],
        [cy, 'decline'],
        [ana, 'accept'],
        [ben, 'withdraw'],
      ]) {
        await expect(who.answer(code, answer)).rejects.toThrow('challenge is over');
      }

      await Promise.all([ben.answer(code, 'accept'), ben.answer(code, 'accept')]);
      await expectAlerts(bensEar).toEqual([]);
      await expectAlerts(anasEar).toMatchObject([{ code: 'challengeAnswered', params: { state: 'accepted' } }]);
      await expect(ben.answer(code, 'decline')).rejects.toThrow('has been accepted');
      await expect(ana.answer(code, 'withdraw')).rejects.toThrow('has been accepted');
      await start([host, await ben.visit(code)]);
      await expectAlerts(anasEar).toEqual([]);
    },
  );

  test.each([
    ['declined', true, ({ ben, code }) => ben.answer(code, 'decline')],
    ['lapsed', true, ({ site, host }) => runOut(site.db, host)],
    ['withdrawn', false, ({ ana, code }) => ana.answer(code, 'withdraw')],
    ['withdrawn', false, ({ host }) => host.do({ type: 'stand' })],
  ])('a challenge that is %s closes its table and leaves the other’s screen', async (state, isNews, end) => {
    const [site, ana, ben] = await friends();
    const code = await ana.challenge(ben);
    const [host, bensEar] = [await ana.visit(code), await ben.openApp()];
    expect(bensEar.alerts).toHaveLength(1);
    await end({ site, ana, ben, host, code });
    await atStage(host, 'closed');
    expect(host.info.challenge.state).toBe(state);
    await expectAlerts(bensEar).toEqual([]);
    expect((await ana.openApp()).alerts).toMatchObject(isNews ? [{ params: { name: 'Ben', state } }] : []);
    await expect(ben.answer(code, 'accept')).rejects.toThrow('challenge is over');
    expect((await ben.page()).challenges).toEqual([]);
  });

  test('a challenge says whether an answer would give away that one is online', async () => {
    const [site, ana, ben, cy] = await friends('Cy');
    await played(site, [ben, cy]);
    for (const challenger of [ana, cy]) await challenger.challenge(ben);
    const ear = await ben.openApp();
    const seenBy = () => ear.alerts.flatMap(({ params }) => (params.isSeen ? params.person.name : []));
    expect(seenBy()).toEqual(['Ana']);
    // So that only the change of privacy can bring a new list.
    await site.db.deleteFrom('nudges').execute();
    await ben.must('/people/privacy', 'PUT', { hidesPresence: true });
    await expect.poll(seenBy, WAIT).toEqual([]);
  });

  test('at a larger table others may sit meanwhile, and a decline frees the seat', async () => {
    const [, ana, ben, cy, di] = await friends('Cy', 'Di');
    const code = await ana.challenge(ben, { ...SHIPPUDEN, seats: 3 });
    const [third, late] = [await cy.visit(code), await di.visit(code)];
    await third.do({ type: 'sit' });
    await expect(late.do({ type: 'sit' })).rejects.toThrow('not free');
    await ben.answer(code, 'decline');
    await late.do({ type: 'sit' });
    expect(late.info.seats.map(({ name }) => name)).toEqual(['Ana', 'Di', 'Cy']);
  });

  test('double taps, second tabs and two who challenge each other all lead to one table', async () => {
    const [site, ana, ben] = await friends();
    const benElsewhere = site.config.databaseUrl ? using(await nodeBeside(site), ben) : ben;
    const codes = await Promise.all([0, 1].flatMap(() => [ana.challenge(ben), benElsewhere.challenge(ana, SHIPPUDEN)]));
    expect(new Set(codes).size).toBe(1);
    const { info } = await ana.visit(codes[0]);
    expect(info.seats.map(({ name }) => name).sort()).toEqual(['Ana', 'Ben']);
    expect(await ben.must('/tables/mine')).toMatchObject([{ challenge: 'accepted' }]);
  });

  test('a request that is sent again after a decline is no new challenge', async () => {
    const [site, ana, ben] = await friends();
    const body = { handle: (await ana.row(ben)).handle, settings: MYTHOS };
    const send = () => call(site.origin, ana, '/people/challenges', body, { [COMMAND_ID_HEADER]: 'a'.repeat(20) });
    const { code } = (await send()).body;
    await ben.answer(code, 'decline');
    expect((await send()).body).toEqual({ code, repeated: true });
  });

  test('challenges are limited, more so to a mere opponent, and one that is accepted clears the count', async () => {
    const [site, ana, ben, cy] = await friends('Cy');
    await played(site, [ana, cy]);
    const pester = async (other, times) => {
      for (let time = 0; time < times; time++) await ana.answer(await ana.challenge(other), 'withdraw');
    };
    await expect(pester(cy, 4)).rejects.toThrow('Try again in 24 hours');
    for (let hour = 0; hour < 3; hour++) {
      await pester(ben, 3);
      await expect(ana.challenge(ben)).rejects.toThrow('Try again in an hour');
      await age(site, HOUR, 'approaches');
    }
    const tenth = await ana.challenge(ben);
    await ben.answer(tenth, 'accept');
    await (await ben.visit(tenth)).do({ type: 'stand' });
    await pester(ben, 3);
    await expect(ana.challenge(cy)).rejects.toThrow('Try again in 21 hours');
    await age(site, DAY, 'approaches');
    await ana.challenge(cy);
  });
}
