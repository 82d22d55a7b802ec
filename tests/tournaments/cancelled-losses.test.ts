import { expect, test } from 'vitest';
import { isCancelledIn } from '../../src/tournaments/match-result.ts';
import { event } from './event.ts';

test('opposite game losses are known to cancel, unlike one that is left over', () => {
  const { state, desk, open } = event(8);
  const [match] = open();
  const [a, b] = match.players;
  const cancelled = () => state.rulings.map((ruling) => isCancelledIn(match, ruling));
  const penalise = (entrant) => desk('penalise', { entrant, penalty: 'gameLoss', note: '' });
  penalise(a);
  expect(cancelled()).toEqual([false]);
  penalise(b);
  penalise(a);
  expect(cancelled()).toEqual([true, true, false]);
});
