import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ANSWER, ANSWER_WITHIN_SECONDS, ASK_EVERY_SECONDS } from '../../../src/protocol/alerts.ts';
import { Rota } from '../../../src/server/alerts/rota.ts';
import { Tab } from '../../../src/server/alerts/tab.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

test('pages that came at once are asked a few at a time, each once a lap, however late the turns are taken', () => {
  const rota = new Rota<number>();
  const pages = Array.from({ length: 3 * ASK_EVERY_SECONDS }, (_, page) => page);
  for (const page of pages) rota.add(page);
  rota.delete(0);
  const [turn, lagging] = [rota.turns(), rota.turns(ASK_EVERY_SECONDS - 1)];
  const after = (seconds) => vi.advanceTimersByTime(seconds * 1000) && turn();
  const first = after(1);
  const ahead = lagging();
  const lap = [first, after(0), after(1), after(ASK_EVERY_SECONDS - 2)];
  expect(lap[2]).toEqual(ahead);
  expect(first.length).toBeLessThanOrEqual(3);
  expect(lap.flat().sort((one, other) => one - other)).toEqual(pages.slice(1));
});

test('a page that does not answer is dropped, however often it is asked', () => {
  const [awake, asleep] = [0, 1].map(() => new Tab({ send() {}, terminate: vi.fn() }, 'player', 'token'));
  for (let second = 0; second <= ANSWER_WITHIN_SECONDS; second++) {
    for (const tab of [awake, asleep]) tab.ask();
    awake.hear(ANSWER);
    vi.advanceTimersByTime(1000);
  }
  for (const tab of [awake, asleep]) tab.dropIfSilent();
  expect([awake, asleep].map((tab) => [tab.hasSpokenWithin(3000), tab.socket.terminate.mock.calls.length])).toEqual([
    [true, 0],
    [false, 1],
  ]);
});
