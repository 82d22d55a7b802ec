import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { SOCKET_PATH } from '../../src/protocol/online.ts';
import { shardOf } from '../../src/protocol/shard.ts';
import { shorthand } from '../../src/protocol/shorthand.ts';
import { TableLink } from '../../src/web/features/online/link/table-link.ts';
import { codeIn } from '../../src/web/ui/sharing/typed-code.ts';
import { emptyBrowser } from './fake-browser.ts';

afterEach(() => vi.useRealTimers());

/** A link to a server that does only what the test tells it to. The link's timers move only when the test moves them. */
async function linked(refusals: string[] = []) {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  const io = new Server(http, { path: SOCKET_PATH, pingInterval: 1e8, connectTimeout: 1e8 });
  io.use((_, next) => next(refusals.length > 0 ? new Error(refusals.shift()) : undefined));
  const sockets = [];
  const heard = [];
  io.on('connection', (socket) => {
    sockets.push(socket);
    socket.on('request', (_, request, done) => heard.push({ request, done }));
    socket.on('act', (action, done) => heard.push({ action, done }));
    socket.on('resync', () => heard.push('resync'));
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const link = new TableLink('ABCD2345', `http://127.0.0.1:${http.address().port}`);
  onTestFinished(() => {
    link.line.hangUp();
    return io.close();
  });
  link.line.dial();
  const inState = (state: string) => until(() => link.line.state.get() === state);
  await inState(refusals[0] ?? 'up');
  const tell = async (...message) => {
    const arrived = new Promise((resolve) => link.line.socket.once(message[0], resolve));
    sockets.at(-1).emit(...message);
    await arrived;
  };
  return { link, sockets, heard, tell, inState };
}

async function until(condition: () => boolean) {
  while (!condition()) await new Promise(setImmediate);
}

const choose = (seq: number, choice = 'pass') => ({ type: 'choose', seq, choice });
const sync = (seq: number) => ({ type: 'sync', seats: [], log: ['dealt'], status: { seq, view: {} } });
const update = (seq: number, beats = []) => shorthand([beats, { status: ['seq', seq] }]);

test('a request is sent again after the server hangs up, and those behind it wait their turn', async () => {
  const { link, sockets, heard, inState } = await linked();
  const { send } = link.connection('game', 0);
  send(choose(1));
  send(choose(1, 'a second answer'));
  send({ type: 'concede' });
  await until(() => heard.length === 1);
  sockets[0].disconnect();
  await inState('down');
  vi.advanceTimersByTime(300);
  await until(() => heard.length === 2);
  heard[1].done('stored');
  await until(() => heard.length === 3);
  heard[2].done('stored');
  await until(() => link.unsent.get().length === 0);
  expect(heard.map(({ request }) => request)).toEqual([choose(1), choose(1), { type: 'concede' }]);
});

test('an unconfirmed request is sent again, and a refused one is not', async () => {
  const { link, heard } = await linked();
  link.send('game', choose(1));
  await until(() => heard.length === 1);
  heard[0].done('unconfirmed');
  await until(() => link.stalled.get());
  vi.advanceTimersByTime(1500);
  await until(() => heard.length === 2);
  heard[1].done('refused');
  await until(() => link.unsent.get().length === 0);
  expect([link.stalled.get(), heard[1].request]).toEqual([false, choose(1)]);
});

test('a line of chat keeps its id until it is known to have been said', async () => {
  const { link, heard } = await linked();
  for (const [index, ok] of [false, true, true].entries()) {
    const said = Promise.allSettled([1, 2].map(() => link.act({ type: 'say', text: 'Hello' })));
    await until(() => heard.length > index);
    heard[index].done({ ok, message: 'The server failed.' });
    await said;
  }
  const ids = heard.map(({ action }) => action.id);
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2]);
});

test('a connection that has gone silent is given up, and one that pulses is kept', async () => {
  const { link, sockets, tell, inState } = await linked();
  vi.advanceTimersByTime(11_000);
  await tell('pulse', { missing: [] });
  vi.advanceTimersByTime(11_000);
  expect(link.line.state.get()).toBe('up');
  vi.advanceTimersByTime(1000);
  expect(link.line.state.get()).toBe('down');
  vi.advanceTimersByTime(300);
  await inState('up');
  expect(sockets).toHaveLength(2);
});

test('a link names its table’s shard, but not on every third try, and never its code', async () => {
  const { sockets, inState } = await linked();
  while (sockets.length < 4) {
    sockets.at(-1).disconnect();
    await inState('down');
    vi.advanceTimersByTime(4000);
    await inState('up');
  }
  const shard = String(shardOf('abcd-2345'));
  expect(sockets.map(({ handshake }) => handshake.query.shard)).toEqual([shard, shard, undefined, shard]);
  expect(sockets[0].handshake.url).not.toMatch(/ABCD/);
});

test('a handshake refused by an older node is tried again', async () => {
  const { link, inState } = await linked(['outdated']);
  vi.advanceTimersToNextTimer();
  await inState('up');
  expect(link.line.socket.connected).toBe(true);
});

test('a pulse brings a resync only if the move that it counts does not follow', async () => {
  const { link, heard, tell } = await linked();
  await tell('game', 'game', sync(1));
  await tell('pulse', { missing: [], game: { id: 'game', seq: 2 } });
  await tell('game', 'game', update(2));
  vi.advanceTimersByTime(1000);
  link.connection('game', 0).send(choose(2));
  await tell('pulse', { missing: [], game: { id: 'game', seq: 3 } });
  vi.advanceTimersByTime(1000);
  await until(() => heard.length === 2);
  expect(heard.map((message) => message.request ?? message)).toEqual([choose(2), 'resync']);
});

test('a table that subscribes late gets the game so far as one sync, and chat is not repeated', async () => {
  const { link, tell } = await linked();
  await tell('game', 'game', sync(1));
  await tell('game', 'game', update(2, [['passed']]));
  const messages = [];
  link.connection('game', 0).subscribe((message) => messages.push(message));
  expect(messages).toEqual([{ ...sync(2), log: ['dealt', 'passed'] }]);

  await tell('chat', [{ id: 'a' }]);
  await tell('chat', [{ id: 'a' }, { id: 'b' }]);
  expect(link.chat.get()).toEqual([{ id: 'a' }, { id: 'b' }]);
});

test('the hash kept for a game is the first one seen before it began', async () => {
  emptyBrowser();
  const { database } = await import('../../src/web/platform/storage/database.ts');
  const { noteCommitments, noteNonce, seenCommitment, sentNonce } = await import(
    '../../src/web/play/saved/seen-commitments.ts'
  );
  noteCommitments({ code: 'EARLY', commitments: ['shown'], games: [] });
  noteNonce('EARLY', 'mine');
  noteCommitments({ code: 'EARLY', commitments: ['swapped'], games: ['one'] });
  noteCommitments({ code: 'LATE', commitments: ['first', 'second'], games: ['two'] });
  noteCommitments({ code: 'LATE', commitments: ['first', 'second'], games: ['two', 'three'] });
  expect(['one', 'two', 'three'].map(seenCommitment)).toEqual(['shown', undefined, 'second']);
  expect(['one', 'three'].map(sentNonce)).toEqual(['mine', undefined]);

  for (let table = 0; table < 600; table++) noteCommitments({ code: `${table}`, commitments: ['more'], games: [] });
  const db = await database();
  await expect.poll(async () => (await db.values.get('seen-commitments'))?.value).toHaveLength(600);
});

test.each(['ABCD2345', ' abcd-2345 ', 'abcd 2345.', 'ABCD–2345', 'Come: http://10.0.0.2:7420/t/abcd2345?from=chat'])(
  'the code is found in %j',
  (typed) => expect(codeIn(typed)).toBe('ABCD2345'),
);

test.each(['', 'ABCD234', 'ABCD23456', 'ABCD2340', 'http://10.0.0.2:7420/online'])('no code is found in %j', (typed) =>
  expect(codeIn(typed)).toBeUndefined(),
);
