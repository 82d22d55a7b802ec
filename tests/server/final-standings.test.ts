import { readFileSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { mythos } from '../../src/games/mythos/game.ts';
import { migrateWithin } from '../../src/server/migrations/migrations.ts';
import { connect } from '../../src/server/storage/database.ts';
import { absorb, newTournament } from '../../src/tournaments/facts.ts';
import { event } from '../tournaments/event.ts';
import { temporaryFolder } from './folders.ts';
import { testServer } from './support.ts';

const { facts, shown } = JSON.parse(readFileSync('tests/fixtures/format-1/finished-event.json', 'utf8'));
const code = 'BCDFGHJK';

async function upgradedFrom(stored) {
  const dataFolder = temporaryFolder();
  const db = connect({ dataFolder }, expect.unreachable);
  await db.transaction().execute((trx) => migrateWithin(trx, 1));
  await db
    .insertInto('events')
    .values({ code, seq: stored.length, generation: 0, busy: 0, ended: 1, made_at: 0 })
    .execute();
  const rows = stored.map((fact, seq) => ({ event_code: code, seq, at: 0, fact: JSON.stringify(fact) }));
  await db.insertInto('event_facts').values(rows).execute();
  await db.destroy();
  const site = await testServer({ dataFolder });
  onTestFinished(() => site.close().then(() => rmSync(dataFolder, { recursive: true })));
  return site;
}

test('an event that the first release finished has the standings that it showed, stored for good', async () => {
  const { db, api } = await upgradedFrom(facts);
  // As a release that scores otherwise would see it.
  const [founding] = facts;
  const rescored = { ...founding, settings: { ...founding.settings, points: { win: 1, draw: 2, loss: 5, bye: 0 } } };
  await db
    .updateTable('event_facts')
    .set({ fact: JSON.stringify(rescored) })
    .where('seq', '=', 0)
    .execute();
  expect((await api(`/events/${code}/standings`)).body.rows).toMatchObject(shown);
});

test('finishing stores the standings, and only a correction that changes them stores them again', () => {
  const { state, desk, play, result, ranking } = event(4, { rounds: 1, cut: 0 });
  const stored = () => state.finalStandings.map(({ id }) => id);
  play(1);
  expect(state.finalStandings).toBeUndefined();
  desk('finish');
  expect(stored()).toEqual(ranking());
  expect(desk('penalise', { entrant: 1, penalty: 'warning', note: 'Late' }).map(({ kind }) => kind)).toEqual(['ruled']);
  const loser = Math.max(...state.rounds[0].matches[0].players);
  expect(stored().slice(2)).toContain(loser);
  result(1, 1, [loser]);
  expect(stored().slice(0, 2)).toContain(loser);
});

test('an event takes the newest cards when it starts, or the first if it had started before there were revisions', () => {
  const { state, play } = event(4, { rounds: 1, cut: 0 });
  expect(state.revision).toBeUndefined();
  play(1);
  expect(state.revision).toBe(mythos.revision);
  const stored = newTournament(facts[0]);
  for (const fact of facts.slice(1)) absorb(stored, fact);
  expect(stored.revision).toBe(1);
});
