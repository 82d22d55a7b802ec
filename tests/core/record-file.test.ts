import { expect, test } from 'vitest';
import { checkRecord, checkToResume, RECORD_LIMITS, RecordError, readRecord } from '../../src/core/record-file.ts';
import { diceGame, diceRecord } from './dice.ts';

const record = diceRecord(['step', 'leap', 'far', 'roll']);
const findGame = async (id) => (id === 'dice' ? diceGame() : undefined);
const read = (text) => readRecord(new Blob([text]), findGame);
const changed = (change) => JSON.stringify({ ...record, ...change });
const patched = (operation) => changed({ entries: [{ ...record.entries[0], patch: [operation] }] });

test('a saved record reads back, with or without a BOM and CRLF', async () => {
  expect(await read(JSON.stringify(record))).toEqual(record);
  expect(await read(`\ufeff${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`)).toEqual(record);
});

test('a game is resumed only from a sound Position', async () => {
  expect(await checkToResume(record, findGame)).toEqual(record);
  const spoiled = JSON.parse(patched({ op: 'replace', path: '/position/scores', value: 1 }));
  await expect(checkToResume(spoiled, findGame)).rejects.toThrow(RecordError);
});

test('a record made under other rules still opens', async () => {
  expect((await read(changed({ rulesVersion: 99 }))).entries).toEqual(record.entries);
});

test.each([
  ['an empty file', '', 'not JSON'],
  ['a file cut short', JSON.stringify(record).slice(0, -20), 'not JSON'],
  ['other JSON', '[1]', 'not a Shinobi Table game record'],
  ['a newer format', changed({ format: 2 }), 'newer release'],
  ['an unknown game', changed({ game: 'chess' }), 'does not have: chess'],
  ['a missing seat', changed({ seats: [{ name: 'North' }] }), 'seats'],
  ['a long name', changed({ seats: [{ name: 'n'.repeat(41) }, { name: 's' }] }), 'seats.0.name'],
  ['an unknown choice', changed({ entries: [{ ...record.entries[0], choice: 'fly' }] }), 'entries.0.choice'],
  ['a move by a seat that is not there', changed({ entries: [{ ...record.entries[0], seat: 2 }] }), 'entries.0.seat'],
  [
    'a winner who is not there',
    changed({ entries: [{ ...record.entries[0], result: { winners: [2], scores: [0, 0], by: 'score' } }] }),
    'entries.0.result',
  ],
  ['a patch that does not apply', patched({ op: 'remove', path: '/position/nothing' }), 'damaged'],
  ['a patch that spoils the Position', patched({ op: 'replace', path: '/position/scores', value: 1 }), 'damaged'],
  ['a patch that spoils the figures', patched({ op: 'replace', path: '/figures', value: 1 }), 'damaged'],
  ['a patch that copies', patched({ op: 'copy', from: '/position', path: '/position/x' }), 'damaged'],
  [
    'too many entries',
    changed({ entries: Array(RECORD_LIMITS.entries + 1).fill({ kind: 'takeBack', keep: 0 }) }),
    'entries: Too big',
  ],
  [
    'a small file with a vast replay',
    changed({
      entries: [[{ op: 'add', path: '/position/x', value: 'x'.repeat(2 ** 20) }], ...Array(5000).fill([])].map(
        (patch) => ({ ...record.entries[0], patch }),
      ),
    }),
    'more than 64 MB',
  ],
  ['a file over the limit', JSON.stringify(record).padEnd(8 * 2 ** 20 + 1), 'at most 8 MB'],
])('%s is refused with its cause', async (_, text, words) => {
  const error = await read(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RecordError);
  expect(error.message).toContain(words);
});

test('a stored game opens even when a file of it would unfold too far', async () => {
  const entries = [[{ op: 'add', path: '/position/x', value: 'x'.repeat(2 ** 20) }], ...Array(70).fill([])];
  const text = changed({ entries: entries.map((patch) => ({ ...record.entries[0], patch })) });
  await expect(read(text)).rejects.toThrow('more than 64 MB');
  expect((await checkRecord(JSON.parse(text), findGame)).entries).toHaveLength(71);
});

test.each([
  '/__proto__/spoilt',
  '/position/constructor/prototype/spoilt',
  '/position/toString/spoilt',
  '/position/scores/length',
])('a patch to %s is refused', async (path) => {
  await expect(read(patched({ op: 'add', path, value: true }))).rejects.toThrow('damaged');
  expect([{}.spoilt, {}.toString.spoilt]).toEqual([undefined, undefined]);
});

test('a file that is not JSON is refused in our words, not the parser’s', async () => {
  await expect(readRecord(new Blob(['{"format": 1, "ga']), findGame)).rejects.toHaveProperty(
    'message',
    'This is not a whole game record: it is not JSON. It may have been cut short, or be another file.',
  );
});
