import { QueryClientProvider } from '@tanstack/react-query';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { beforeEach, expect, test, vi } from 'vitest';

vi.stubGlobal('navigator', { onLine: true });
vi.mock('../../src/web/platform/offline/reach.ts', () => ({ isCutOff: async () => false }));
const { queries } = await import('../../src/web/platform/api/api.ts');
const { apiQuery, readKey } = await import('../../src/web/platform/api/reads.ts');
const { useAction } = await import('../../src/web/platform/api/use-action.ts');
const { useApiMutation, write } = await import('../../src/web/platform/api/writes.ts');

const fetch = vi.fn();
vi.stubGlobal('fetch', fetch);
const answers = (body, status = 200) => fetch.mockImplementationOnce(async () => Response.json(body, { status }));
const commandIds = () => fetch.mock.calls.map(([, { headers }]) => headers.get('idempotency-key'));

/** One render only, as when two taps come before the page has caught up with the first. */
function rendered(useHook) {
  let result: ReturnType<typeof useAction>;
  const Probe = () => {
    result = useHook();
    return null;
  };
  renderToString(createElement(QueryClientProvider, { client: queries }, createElement(Probe)));
  return result;
}

beforeEach(() => {
  fetch.mockReset();
  queries.clear();
});

test('parameters go into the path where it names them, and otherwise into the query string', async () => {
  for (const before of [undefined, 200]) {
    answers({ lines: [] });
    await queries.fetchQuery(apiQuery('eventLog', { params: { code: 'a/b?', before } }));
  }
  expect(fetch.mock.calls.map(([url]) => url)).toEqual([
    '/api/events/a%2Fb%3F/log',
    '/api/events/a%2Fb%3F/log?before=200',
  ]);
});

test('a second tap does nothing while the first is under way, and counts once that has ended', async () => {
  const { run } = rendered(() => useApiMutation('rename'));
  answers({ account: { id: '1', name: 'Ino' } });
  expect(await Promise.all([run({ name: 'Ino' }), run({ name: 'Ino' })])).toEqual([true, false]);
  expect(fetch).toHaveBeenCalledTimes(1);
  answers({ code: 'nameMissing' }, 400);
  expect(await run({ name: '' })).toBe(false);
  answers({ account: { id: '1', name: 'Sai' } });
  expect(await run({ name: 'Sai' })).toBe(true);
  expect(queries.getQueryData(readKey('account')).account.name).toBe('Sai');
});

test('an action that serves many controls ignores only the same one', async () => {
  const work = vi.fn();
  const { run } = rendered(() => useAction(work, { keyOf: String }));
  await Promise.all(['a', 'b', 'a'].map(run));
  expect(work.mock.calls).toEqual([['a'], ['b']]);
});

test('a refusal is thrown in words', async () => {
  answers({ code: 'tooManyTables', params: { most: 5 } }, 429);
  await expect(write('openTable', { body: {} })).rejects.toMatchObject({
    status: 429,
    message: 'You have opened 5 tables that are not over. Finish or leave one.',
  });
});

test('a command keeps its id until it gets through, and outdates the lists that show it', async () => {
  queries.setQueryData(readKey('ownEvents'), []);
  fetch.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  answers({ code: 'FIRST', repeated: true });
  expect(await write('createEvent', { body: { settings: {} } })).toEqual({ code: 'FIRST' });
  answers({ code: 'SECOND' });
  await write('createEvent', { body: { settings: {} } });
  const [lost, retried, next] = commandIds();
  expect(retried).toBe(lost);
  expect(next).not.toBe(lost);
  expect(queries.getQueryState(readKey('ownEvents')).isInvalidated).toBe(true);
});

test('what was read for one person is dropped when they sign out', async () => {
  queries.setQueryData(readKey('account'), { account: { id: '1', name: 'Ino' } });
  queries.setQueryData(readKey('ownTables'), [{ code: 'PRIVATE' }]);
  answers({ account: null });
  await write('signOut');
  expect(queries.getQueryData(readKey('ownTables'))).toBeUndefined();
});
