import { expect, onTestFinished, test } from 'vitest';
import { sayAuditLine } from '../../../src/tournaments/audit-words.ts';
import { listen } from '../alerts/listener.ts';
import { ok, refusal } from '../clubs/club.ts';
import { serverForTest } from '../databases.ts';
import { deskAt, SETTINGS, seasonAt } from './season.ts';

const names = (rows) => rows.map(({ name }) => name).join(' ');

/** The table is 1 Ino, 2 Kiba, Lee and Neji, 5 Sai and 6 Shino. */
async function championship(site) {
  const season = await seasonAt(site, { rules: { ...SETTINGS.rules, tiebreakers: [] } });
  const first = await season.night(1, 'Ino', 'Kiba', 'Lee', 'Sai', 'Neji', 'Shino');
  await season.night(2, 'Ino', 'Lee', 'Kiba', 'Neji');
  await season.night(3, 'Ino', 'Sai', 'Tenten', 'Choji');
  for (const name of ['Tenten', 'Choji']) {
    await ok(season.club.send('retire', { regular: (await season.club.record(name)).id, retired: true }));
  }
  const event = deskAt(season.owner, (await season.club.event({ name: 'Championship' })).code);
  const plan = (places) => event.get(`/invitations?season=${season.code}&places=${places}`);
  const invite = async (places, more = {}, who = season.owner) => {
    const next = (await plan(places)).next.map(({ regular }) => regular);
    const terms = { season: season.code, places, use: 'swiss', isClosed: true };
    return who.api(`/events/${event.code}/invitations`, 'POST', { ...terms, next, ...more });
  };
  const lastLogged = async () => sayAuditLine((await event.get('/log')).lines[0].line);
  return { season, first, event, plan, invite, lastLogged };
}

export function invitationsSuite(empty) {
  test('the invited are entered and told, and a place that is declined goes to the next in line', async () => {
    const site = await serverForTest(await empty());
    const { season, event, plan, invite, lastLogged } = await championship(site);
    const kiba = await season.club.takeUp('Kiba');
    const ear = await listen(await site.server.listen({ host: '127.0.0.1', port: 0 }), kiba.cookie);
    onTestFinished(ear.close);
    await ok(invite(4));
    const { seq } = await event.get();
    await ok(invite(4));
    expect(await event.get('', kiba)).toMatchObject({
      seq,
      entered: 4,
      checkedIn: 0,
      seeding: { ranks: { 0: 1, 1: 2 } },
    });
    expect(await lastLogged()).toContain('by the organiser’s own rule: Ino (1), Kiba (2), Lee (2), Neji (2).');
    await expect.poll(() => ear.alerts, { timeout: 5000 }).toMatchObject([{ code: 'invited', params: { rank: 2 } }]);
    expect(await refusal(event.send('join', {}, await site.guest('Stranger')))).toBe('invitationOnly');

    await ok(event.send('status', { entrants: [1], status: 'removed' }, kiba));
    await expect.poll(() => ear.alerts, { timeout: 5000 }).toEqual([]);
    // Tenten, who has retired, is passed over.
    expect((await plan(4)).next).toMatchObject([{ name: 'Sai', rank: 6 }]);
    await ok(invite(4));
    const { invited, next } = await plan(4);
    expect([names(invited.filter(({ entrant }) => entrant === undefined)), next]).toEqual(['Kiba', []]);

    await ok(event.send('status', { entrants: [0, 2, 3, 4], status: 'checkedIn' }));
    await ok(event.send('pair', { round: 1 }));
    const tables = (await event.get('/rounds/1')).matches.map(({ players }) => names(players));
    expect(tables.join(', ')).toMatch(/^Ino (Lee|Neji), (Lee|Neji) Sai$/);
    expect(await refusal(invite(5))).toBe('tooLateToSeed');
  });

  test('a tie on the line waits for the organiser, who chooses or draws lots', async () => {
    const { event, plan, invite, lastLogged } = await championship(await serverForTest(await empty()));
    const { next, tie } = await plan(2);
    expect([names(next), tie.places, names(tie.rows)]).toEqual(['Ino', 1, 'Kiba Lee Neji']);
    await ok(invite(2));
    expect((await event.get()).entered).toBe(1);
    expect(await refusal(invite(2, { tie: [next[0].regular] }))).toBe('tableChanged');
    await ok(invite(2, { tie: [tie.rows[2].regular] }));
    expect(await lastLogged()).toContain('Ino (1), Neji (2). A tie on the line was settled by the organiser.');
    await ok(invite(3, { tie: 'lot' }));
    expect(await lastLogged()).toMatch(/Neji \(2\), (Kiba|Lee) \(2\)\. A tie on the line was drawn by lot/);
    expect((await event.get()).entered).toBe(3);
  });

  test('a correction takes no invitation back, and the desk is told that the seeds are out of date', async () => {
    const site = await serverForTest(await empty());
    const { season, first, event, plan, invite, lastLogged } = await championship(site);
    await ok(event.send('addPlayers', { players: [{ name: 'Walk-in' }, { name: 'Lee' }] }));
    expect(await refusal(invite(4, {}, await season.club.appoint('judge', 'Iruka')))).toBe('clubOrganisersOnly');
    expect(await refusal(invite(4, { next: [] }))).toBe('tableChanged');
    await ok(invite(4));
    expect((await event.get()).entered).toBe(5);
    await first.win('Sai');
    expect(await plan(4)).toMatchObject({ isOutdated: true, next: [] });
    await ok(invite(4));
    expect((await plan(4)).isOutdated).toBe(false);
    expect(await lastLogged()).toContain('Lee (6)');
    await ok(season.owner.api(`/events/${event.code}/invitations`, 'DELETE'));
    expect(await event.get()).toSatisfy(({ seeding, entered }) => seeding === undefined && entered === 5);
  });
}
