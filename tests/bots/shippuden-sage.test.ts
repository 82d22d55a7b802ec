import { describe, expect, test } from 'vitest';
import { loadSage } from '../../src/bots/sage/sage.ts';
import { fastRandom } from '../../src/core/random.ts';
import { positions, writePosition } from '../../src/games/shippuden/learned/positions.ts';
import { isAlike } from '../../src/games/shippuden/rules/choices.ts';
import { subject } from '../shippuden/subject.ts';
import { playGame, turnIn } from './play.ts';

const { game } = subject;
const { rules } = game;
const sage = await loadSage(game);
const learned = await game.loadLearned();

function pageOf(state) {
  writePosition(state);
  const { parts, starts, slots, amounts } = positions.page;
  return { slots: slots.slice(0, starts[parts]), amounts: amounts.slice(0, starts[parts]) };
}

describe.each(Object.keys(subject.deals))('sage with %s', (deal) => {
  test('weighs its habit among the options, and judges a closing turn by nothing secret', () => {
    const random = fastRandom(`sage ${deal}`);
    let closed = 0;
    playGame(game, subject.deals[deal](random), random, (state, seat) => {
      const choice = sage.heuristics.policy(state, seat);
      const weighed = learned.considered(state, seat, rules.decision(state, seat));
      expect(weighed.some((option) => isAlike(option, choice))).toBe(true);
      if (!learned.habit.closes(state, choice)) return choice;
      const page = pageOf(state);
      expect(page.amounts.every(Number.isFinite)).toBe(true);
      expect(page.slots.every((slot) => Number.isInteger(slot) && slot < positions.size)).toBe(true);
      expect(pageOf(subject.alterSecrets(state, seat, random))).toEqual(page);
      closed++;
      return choice;
    });
    expect(closed).toBeGreaterThan(5);
  });

  test('gives one key only to positions that the network is shown alike', () => {
    const random = fastRandom(`keys ${deal}`);
    const pages = new Map<number, string>();
    let repeats = 0;
    playGame(game, subject.deals[deal](random), random, (state, seat) => {
      if (state.phase === 'turn') {
        const [key, page] = [learned.habit.keyOf(state), JSON.stringify(pageOf(state))];
        repeats += Number(pages.has(key));
        expect(page).toBe(pages.get(key) ?? page);
        pages.set(key, page);
      }
      return game.heuristics.policy(state, seat);
    });
    expect(repeats).toBeGreaterThan(20);
  });
});

test('a line that sage shows ends with the end of its turn', () => {
  const random = fastRandom('a line');
  const state = rules.start(subject.deals['two players'](random), { kind: 'xoroshiro', words: [1, 2, 3, 4] });
  while (state.phase !== 'turn') rules.apply(state, state.decider, sage.heuristics.policy(state, state.decider));
  const seat = state.decider;
  for (const plan of sage.weigh(turnIn(game, state, seat, random), { effort: 0.1 })) {
    const moves = plan.playOut(rules.clone(state));
    expect(moves[0].choice).toEqual(plan.choice);
    expect(moves.at(-1)).toEqual({ seat, choice: { kind: 'endTurn' } });
  }
});
