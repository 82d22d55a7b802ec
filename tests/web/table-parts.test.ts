import { expect, test } from 'vitest';
import { fitTiles } from '../../src/web/play/table/fit-tiles.ts';
import { advance, atSpeed, hear, skip } from '../../src/web/play/table/playback.ts';

const LARGEST = { width: 100, height: 128 };

test.each([
  [1, { width: 300, height: 200 }, { columns: 1, width: 100, height: 128, overflows: false }],
  [8, { width: 95.5, height: 177 }, { columns: 2, width: 47, height: 44, overflows: false }],
  [9, { width: 95.5, height: 177 }, { columns: 2, width: 47, height: 44, overflows: true }],
])('%i tiles in %j', (count, room, fit) => {
  expect(fitTiles(count, room, LARGEST)).toEqual(fit);
});

const synced = hear(undefined, { type: 'sync', seats: [], log: ['dealt'], status: { seq: 0 } });
const update = (playback, ...events) =>
  hear(playback, {
    type: 'update',
    beats: events.map((event) => ({ event })),
    status: { seq: playback.status.seq + 1 },
  });

test('the log never runs ahead of the beat on show, even when a second move arrives', () => {
  const playing = update(update(synced, 'played', 'hid'), 'passed');
  expect(playing.log).toEqual(['dealt', 'played']);
  expect(advance(playing, 1).log).toEqual(['dealt', 'played', 'hid']);
  expect(advance(playing, 3)).toMatchObject({
    log: ['dealt', 'played', 'hid', 'passed'],
    beats: [],
    status: { seq: 2 },
  });
});

test('skipping stops at cards that the player has yet to read', () => {
  const pace = ({ event }) => (event === 'looked' ? 'hold' : 500);
  const stopped = skip(update(synced, 'played', 'drew', 'looked', 'passed'), pace);
  expect(stopped.beats.map(({ event }) => event)).toEqual(['looked', 'passed']);
});

test('a take-back drops the beats that were waiting', () => {
  const notice = { kind: 'takenBack', seat: 0 };
  const back = hear(update(synced, 'played', 'hid'), { type: 'sync', seats: [], log: ['dealt'], status: {}, notice });
  expect(back).toMatchObject({ log: ['dealt'], beats: [], remark: { type: 'notice', notice } });
});

test('a reconnection that missed nothing keeps the beats, and a repeated update adds none', () => {
  const playing = update(synced, 'looked', 'passed');
  const resynced = hear(playing, { type: 'sync', seats: [], log: ['dealt', 'looked', 'passed'], status: { seq: 1 } });
  const repeated = hear(resynced, { type: 'update', beats: playing.beats, status: { seq: 1 } });
  expect(advance(repeated, 2)).toMatchObject({ log: ['dealt', 'looked', 'passed'], beats: [] });
});

test('a sync from further on tells each event once', () => {
  const log = ['dealt', 'played', 'hid', 'passed'];
  const ahead = hear(update(synced, 'played', 'hid'), { type: 'sync', seats: [], log, status: { seq: 2 } });
  expect(ahead).toMatchObject({ log, beats: [], question: 2 });
});

test('an update without beats leaves the question standing, and carries its notice', () => {
  const notice = { kind: 'takeBackRefused', seat: 1 };
  const refused = hear(synced, { type: 'update', beats: [], status: { seq: 1 }, notice });
  expect(refused).toMatchObject({ log: ['dealt'], question: 0, status: { seq: 1 }, remark: { notice } });
  expect(update(refused, 'passed').question).toBe(2);
});

test.each([
  [0, { type: 'late', seat: 1 }],
  [60_000, undefined],
])('moves made with %i ms on the turn timer', (left, remark) => {
  const clock = { kind: 'turn', left: [0, left], running: [1] };
  const timed = { ...synced, status: { seq: 0, clock } };
  expect(update(update(timed, 'played'), 'turnEnded').remark).toEqual(remark);
});

test('a beat too brief to see takes no time of its own', () => {
  const pace = atSpeed(({ event }) => event, 4);
  expect([400, 40, 'hold'].map((event) => pace({ event }))).toEqual([100, 0, 'hold']);
});
