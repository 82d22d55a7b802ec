import { rate, rating } from 'openskill';
import { afterAll, expect, test } from 'vitest';
import { setBanned } from '../../src/server/operations/accounts.ts';
import { serverForTest } from './databases.ts';
import { oldOutcomesSuite } from './old-outcomes-suite.ts';
import { finish } from './outcomes.ts';
import { testServer } from './support.ts';

export async function historySuite(empty) {
  const app = await testServer(await empty());
  afterAll(app.close);

  oldOutcomesSuite(empty);

  const guests = (...names) => Promise.all(names.map((name) => app.guest(name)));
  const games = async (player, game = 'mythos') => (await player.api(`/history/${game}`)).body.games;
  const ratingOf = ({ id }) => app.db.selectFrom('ratings').selectAll().where('player_id', '=', id).executeTakeFirst();

  test('a rated game counts once, and an unrated one only in the history', async () => {
    const [ann, bo] = await guests('Ann', 'Bo');
    await finish(app.db, [ann, bo], { gameId: 'once' });
    await finish(app.db, [ann, bo], { gameId: 'once' });
    await finish(app.db, [{ name: 'Genin', bot: 'genin' }, ann], { rated: false, finishedAt: 2 ** 42 });
    expect(await ratingOf(ann)).toMatchObject({ rating: 1138, games: 1, wins: 1 });
    expect(await ratingOf(bo)).toMatchObject({ rating: 927, games: 1, wins: 0 });
    const [latest, first] = await games(ann);
    expect(latest).toMatchObject({ finishedAt: 2 ** 42, you: { verdict: 'lost' }, others: [{ bot: 'genin' }] });
    expect([latest.ratingChange, first.ratingChange]).toEqual([undefined, 138]);
    expect(await games(ann, 'shippuden')).toEqual([]);
  });

  test.each([
    ['the tiebreak decides equal scores', { winners: [1], scores: [30, 30, 9] }, [], '2 lost, 1 won, 3 lost'],
    ['a win can be shared', { winners: [0, 2], scores: [30, 9, 30] }, [], '1 won, 3 lost, 1 won'],
    ['a tie of all is a draw', { winners: [0, 1, 2], scores: [9, 9, 9] }, [], '1 drew, 1 drew, 1 drew'],
    ['who left is last, though their bot won', { winners: [0], scores: [30, -2, 9] }, [0], '3 lost, 2 lost, 1 won'],
    ['those who left tie for last', { winners: [0], scores: [30, 20, 9] }, [0, 1], '3 lost, 3 lost, 1 won'],
    ['if all left, nobody wins', { winners: [0], scores: [30, 20, 9] }, [0, 1, 2], '3 lost, 3 lost, 3 lost'],
  ])('%s', async (_title, result, left, expected) => {
    const players = await guests('A', 'B', 'C');
    await finish(
      app.db,
      players.map((player, seat) => ({ ...player, forfeited: left.includes(seat) })),
      { result },
    );
    const seats = await Promise.all(players.map(async (player) => (await games(player))[0].you));
    expect(seats.map(({ place, verdict }) => `${place} ${verdict}`).join(', ')).toBe(expected);
  });

  test('games that end together are all rated, one after another', async () => {
    const [ann, bo] = await guests('Ann', 'Bo');
    const asSecondSeat = { result: { winners: [1], scores: [0, 1], by: 'score' } };
    const ending = (_, index) => (index % 2 ? finish(app.db, [ann, bo]) : finish(app.db, [bo, ann], asSecondSeat));
    await Promise.all(Array.from({ length: 12 }, ending));
    let teams = [[rating()], [rating()]];
    for (let played = 0; played < 12; played++) teams = rate(teams);
    expect(await ratingOf(ann)).toMatchObject({ games: 12, wins: 12, mu: expect.closeTo(teams[0][0].mu, 9) });
    expect(await ratingOf(bo)).toMatchObject({ games: 12, sigma: expect.closeTo(teams[1][0].sigma, 9) });
  });

  test('a game still ends, and counts for the winner, after the loser deleted their account', async () => {
    const [ann, bo] = await guests('Ann', 'Bo');
    await bo.api('/account', 'DELETE');
    await finish(app.db, [{ ...ann, label: 'Le\0af' }, bo]);
    expect(await games(ann)).toMatchObject([
      { ratingChange: 138, you: { label: 'Leaf' }, others: [{ name: 'Deleted player' }] },
    ]);
  });

  test('results are told by deck and match-up, and the games a page at a time', async () => {
    const [ann, bo] = await guests('Ann', 'Bo');
    const as = (player, label) => ({ ...player, label });
    for (let played = 0; played < 24; played++)
      await finish(app.db, [as(ann, 'Leaf'), as(bo, 'Sand')], { rated: false });
    await finish(app.db, [as(bo, 'Sound'), as(ann, 'Leaf')]);
    await finish(app.db, [as(bo, 'Sand'), as(ann, 'Akatsuki'), { name: 'Genin', bot: 'genin', label: 'Sound' }], {
      rated: false,
    });
    const tally = (label, won, lost) => ({ label, won, drew: 0, lost });
    expect((await ann.api('/results/mythos')).body.decks).toEqual([
      { ...tally('Leaf', 24, 1), against: [tally('Sand', 24, 0), tally('Sound', 0, 1)] },
      { ...tally('Akatsuki', 0, 1), against: [tally('Sand', 0, 1), tally('Sound', 1, 0)] },
    ]);
    const first = (await ann.api('/history/mythos')).body;
    const second = (await ann.api(`/history/mythos?from=${first.next}`)).body;
    expect([first.games.length, first.games[0].you.label, second.games.length, second.next]).toEqual([
      25,
      'Akatsuki',
      1,
      undefined,
    ]);
  });

  test('the leaderboard holds the best 100 and whoever asks, but nobody banned', async () => {
    const { db, guest, api } = await serverForTest(await empty());
    const me = await guest('Me');
    const model = await db.selectFrom('players').selectAll().executeTakeFirst();
    const others = Array.from({ length: 102 }, (_, index) => ({ ...model, id: `p${index}`, name: `P${index}` }));
    await db.insertInto('players').values(others).execute();
    const rated = (id, shown) => ({
      player_id: id,
      game: 'mythos',
      mu: 25,
      sigma: 8,
      rating: shown,
      games: 3,
      wins: 2,
    });
    const ratings = others.map(({ id }, index) => rated(id, 2000 - Math.max(2, index)));
    await db
      .insertInto('ratings')
      .values([...ratings, rated(me.id, 900)])
      .execute();
    await setBanned(db, 'p0', true);
    const { standings } = (await me.api('/leaderboard/mythos')).body;
    expect(standings.slice(0, 3).map(({ rank, name }) => `${rank} ${name}`)).toEqual(['1 P1', '1 P2', '3 P3']);
    expect(standings.slice(100)).toEqual([{ rank: 102, name: 'Me', rating: 900, games: 3, wins: 2, you: true }]);
    expect((await api('/leaderboard/mythos')).body.standings).toHaveLength(100);
    expect((await api('/leaderboard/shippuden')).body.standings).toEqual([]);
  });
}
