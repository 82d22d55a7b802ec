// Random tables are played through the server's own storage, and everything that tells of a game must tell one story.

import { rating } from 'openskill';
import { afterAll, expect, test } from 'vitest';
import { storyOf } from '../../src/analysis/review-moments.ts';
import { logOf } from '../../src/cli/replay-log.ts';
import { outcomeFrom, winnersOf } from '../../src/core/outcome.ts';
import { outcomeOf } from '../../src/core/outcome-of.ts';
import { fastRandom } from '../../src/core/random.ts';
import { checkRecord } from '../../src/core/record-file.ts';
import { voiceNaming } from '../../src/core/voice.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { outcomeLine, outcomeTitle } from '../../src/games/outcome-words.ts';
import { findGame } from '../../src/games/registry.ts';
import { peopleIn } from '../../src/host/host-state.ts';
import { statusFor } from '../../src/host/status.ts';
import { WAITS } from '../../src/protocol/online.ts';
import { addToHistory } from '../../src/server/history/game-ended.ts';
import { ratingsAfter, shown } from '../../src/server/history/ratings.ts';
import { TIMES } from '../../src/server/tables/common/limits.ts';
import { startIfReady } from '../../src/server/tables/hosting/dealing.ts';
import { hostGame } from '../../src/server/tables/hosting/hosting.ts';
import { winClaimed } from '../../src/server/tables/sockets/claims.ts';
import { insertTable, newTable, readTable } from '../../src/server/tables/storage/table-store.ts';
import { concessionWarning } from '../../src/web/play/table/concession-warning.ts';
import { MYTHOS, SHIPPUDEN } from '../online/client.ts';
import { testServer } from './support.ts';

const TABLES = 40;
const site = await testServer();
afterAll(site.close);
const everyone = await Promise.all(['Ana', 'Ben', 'Cy', 'Dee', 'Eli'].map((name) => site.guest(name)));

let time = 0;
const meter = { inc() {} };
const context = {
  db: site.db,
  waits: WAITS,
  now: () => time,
  commit: (work) => site.db.transaction().execute(work),
  // The test moves for the bots, so that a seed always plays the same game.
  bots: { run: () => new Promise(() => {}) },
  announce() {},
  tellOthers() {},
  subscribers: [{ gameEnded: addToHistory }],
  meters: { entries: meter, faults: meter },
  log: { error: ({ err }) => expect.unreachable(err.stack) },
};

const pick = (items, random) => items[random.below(items.length)];

async function deal(random) {
  const isMythos = random.below(3) === 0;
  const seats = isMythos ? 2 : 2 + random.below(4);
  const clock = pick(isMythos ? ['game', 'chess', 'chess'] : ['turn', undefined], random);
  const bestOf = isMythos ? pick([1, 3], random) : 1;
  const terms = { bestOf, takeBacks: 'never', clock: clock && { kind: clock, seconds: 60 } };
  const table = newTable({ ...(isMythos ? MYTHOS : SHIPPUDEN), seats, rated: true, terms });
  table.keys = table.keys.map(() => String(random.below(1e8)).padStart(64, '0'));
  table.seats = everyone.slice(0, seats).map(({ id, name }, seat) => {
    return { playerId: id, name, ready: true, brings: isMythos ? READY_MADE[seat] : undefined };
  });
  await site.db.transaction().execute(async (trx) => {
    await startIfReady(context, trx, table);
    await insertTable(trx, table, null, time);
  });
  return table;
}

/** Plays to the end, and returns what it saw befall each seat, and what the last to concede was told. */
async function play(host, random) {
  const gone = new Map();
  let warning = '';
  const { game, record } = host.hostState;
  const move = () => {
    const { live, waitingOn } = host.hostState;
    const [seat] = waitingOn;
    const turn = { seat, random, decision: game.rules.decision(live.state, seat) };
    const choice = game.genin.choose({ ...turn, view: () => game.rules.view(live.state, seat) });
    return host.intervene(() => ({ kind: 'choice', seat, choice }));
  };
  const mishaps = {
    async concede(seat) {
      warning = concessionWarning({ seats: record.seats, status: statusFor(host.hostState, seat, 0) }, seat, false);
      expect(await host.request(seat, { type: 'concede' })).toBeUndefined();
      expect(warning).toMatch(host.hostState.result ? /^You lose/ : /^You come last\. A bot takes/);
      gone.set(seat, 'conceded');
    },
    async claimAgainst(seat) {
      if (peopleIn(host.hostState).length < 2) return;
      const takesWin = game.id === 'mythos' || (record.seats.length === 2 && random.below(2) === 0);
      const standIn = { kind: 'standIn', seat, bot: 'genin', left: false };
      await host.intervene((hostState) => (takesWin ? winClaimed(hostState, seat) : standIn));
      gone.set(seat, takesWin ? 'claimed' : 'left');
    },
    async comeBack() {
      const seat = pick([...record.seats.keys()], random);
      if (!(await host.request(seat, { type: 'return' }))) gone.delete(seat);
    },
    async runOutOfTime() {
      time += 61_000;
      await host.work();
    },
    async abandon() {
      const [seat] = host.hostState.waitingOn;
      if (host.hostState.terms.clock || gone.has(seat)) return;
      time += TIMES.abandonedGame;
      await host.work();
      gone.set(seat, 'left');
    },
  };
  // Mishaps come early, so that most games are short. One in four has few enough to be played out.
  for (let left = random.below(4) === 0 ? 2 : 12; !host.hostState.result; ) {
    if (left === 0 || random.below(4) > 0) await move();
    else {
      left--;
      await pick([...Object.values(mishaps), mishaps.runOutOfTime], random)(pick(peopleIn(host.hostState), random));
    }
  }
  return { gone, warning };
}

/** A claim between games ends the match with a game that is lost as it is dealt. */
async function awardedAt(table, absentee, voice) {
  const { id, host } = await hostGame(context, table, table.games.at(-1), () => {});
  const { outcome, result, match } = statusFor(host.hostState, 'spectator', 0);
  await host.close();
  const gone = new Map([[absentee, 'claimed']]);
  expectFair(outcome, gone, result.scores);
  expect([table.stage, match.winner]).toEqual(['over', 1 - absentee]);
  return { id, outcome, gone, line: outcomeLine('mythos', outcome, voice) };
}

function expectFair({ seats }, gone, scores) {
  for (const [seat, { place, reason, score }] of seats.entries()) {
    expect(score).toBe(scores[seat]);
    if (gone.has(seat)) expect({ place, reason }).toEqual({ place: seats.length, reason: gone.get(seat) });
    else {
      const others = seats.filter((_, other) => other !== seat && !gone.has(other));
      expect(place).toBe(1 + others.filter((other) => other.place < place).length);
      expect(others.filter((other) => other.score < score && other.place <= place)).toEqual([]);
      expect(['score', 'tiebreak', 'clock', 'stayed']).toContain(reason);
    }
  }
}

async function expectRecordTells(id, outcome, line, voice) {
  const record = await checkRecord((await site.api(`/games/${id}`)).body, findGame);
  const game = await findGame(record.game);
  const asFirstReleased = { ...record, entries: record.entries.map((entry) => ({ ...entry, outcome: undefined })) };
  expect(record.entries.findLast((entry) => entry.result).outcome).toEqual(outcome);
  expect(outcomeOf(game, asFirstReleased)).toEqual(outcome);
  expect(storyOf(game, record, 0).moments.at(-1).outcome).toEqual(outcome);
  expect((await logOf(record, { ...voice, outcome })).at(-1)).toContain(line);
}

async function expectHistoryTells(id, game, outcome, gone) {
  for (const [seat, player] of everyone.slice(0, outcome.seats.length).entries()) {
    const past = (await player.api(`/history/${game}`)).body.games.find((each) => each.id === id);
    const { place, reason } = outcome.seats[seat];
    expect(past).toMatchObject({ outcome, you: { seat, place, reason, forfeited: gone.has(seat) } });
    const row = site.db.selectFrom('outcome_seats').select(['place', 'verdict']).where('game_id', '=', id);
    expect(await row.where('seat', '=', seat).execute()).toEqual([{ place, verdict: past.you.verdict }]);
    const title = outcomeTitle(outcome, voiceNaming([]), seat);
    expect({ won: ['Victory', 'A shared win'], drew: ['A draw'], lost: ['Defeat'] }[past.you.verdict]).toContain(title);
    if (gone.has(seat)) expect([past.you.verdict, past.ratingChange <= 0]).toEqual(['lost', true]);
    if (reason === 'stayed') expect(past.ratingChange).toBeGreaterThan(0);
  }
}

test('whoever leaves, claims, concedes or runs out of time, every reader agrees and no forfeit gains', async () => {
  const told = new Map();
  for (let seed = 0; seed < TABLES; seed++) {
    const random = fastRandom(`table ${seed}`);
    let table = await deal(random);
    const voice = voiceNaming(table.seats.map(({ name }) => name));
    const wins = table.seats.map(() => 0);
    const played = [];
    while (table.stage === 'playing') {
      const { id, host } = await hostGame(context, table, table.games.at(-1), () => {});
      const { gone, warning } = await play(host, random);
      const { outcome, result, match } = statusFor(host.hostState, 'spectator', 0);
      const line = outcomeLine(table.settings.game, outcome, voice);
      expectFair(outcome, gone, result.scores);
      for (const seat of gone.keys()) expect(line).toContain(voice.name(seat));
      expect(line.includes('conceded')).toBe([...gone.values()].includes('conceded'));
      if (warning.startsWith('You lose')) expect(warning.includes('Nobody wins')).toBe(winnersOf(outcome).length === 0);
      for (const seat of winnersOf(outcome)) wins[seat]++;
      if (match) expect(match.wins).toEqual(wins);
      const absentee = match?.chooser !== undefined && random.below(3) === 0 ? random.below(2) : undefined;
      if (absentee !== undefined) await host.intervene((hostState) => winClaimed(hostState, absentee));
      else if (match?.chooser !== undefined) await host.request(match.chooser, { type: 'nextGame', first: 0 });
      await host.close();
      played.push({ id, outcome, line, gone });
      ({ table } = await readTable(site.db, table.code));
      if (absentee !== undefined) played.push(await awardedAt(table, absentee, voice));
    }
    for (const { id, outcome, line, gone } of played) {
      await expectRecordTells(id, outcome, line, voice);
      await expectHistoryTells(id, table.settings.game, outcome, gone);
      told.set(id, outcome);
    }
  }
  const { games, ratings } = (await everyone[0].api('/account/export')).body;
  expect(new Map(games.map(({ id, outcome }) => [id, outcome]))).toEqual(told);
  const won = games.filter(({ you }) => you.verdict === 'won').length;
  expect(ratings.reduce((sum, { wins }) => sum + wins, 0)).toBe(won);
  const met = [...told.values()].flatMap(({ seats }) => seats.flatMap(({ reason }) => [reason, seats.length]));
  expect(met).toEqual(expect.arrayContaining(['score', 'clock', 'stayed', 'conceded', 'left', 'claimed', 2, 3, 4, 5]));
}, 240_000);

test('at any ratings, a forfeit never raises one, and never does better than staying to come last', () => {
  const random = fastRandom('ratings');
  for (let round = 0; round < 2000; round++) {
    const seats = [...Array(2 + random.below(4)).keys()];
    const before = seats.map(() => rating({ mu: random.below(60), sigma: (1 + random.below(25)) / 3 }));
    const scores = seats.map((seat) => (seat === 0 ? -1 : random.below(3)));
    const others = seats.filter((seat) => seat > 0 && random.below(2) === 0);
    const after = (leavers) => {
      const forfeits = new Map(leavers.map((seat) => [seat, 'conceded']));
      return shown(ratingsAfter(before, outcomeFrom({ scores }, { forfeits, outOfTime: [], tiebreak: () => 0 }))[0]);
    };
    expect(after([0, ...others])).toBeLessThanOrEqual(Math.min(shown(before[0]), after(others)));
  }
});
