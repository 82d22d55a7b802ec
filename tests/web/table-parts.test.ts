import { expect, test } from 'vitest';
import { fitTiles } from '../../src/web/table/fit-tiles.ts';
import { advance, hear, skip } from '../../src/web/table/playback.ts';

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
