import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { mythosCourse } from '../../bench/train/mythos.ts';
import { SelfPlay } from '../../bench/train/self-play.ts';
import { Judgement } from '../../src/bots/sage/judgement.ts';
import { loadSage } from '../../src/bots/sage/sage.ts';
import { fastRandom } from '../../src/core/random.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { GAME_IDS } from '../../src/games/registry.ts';
import { subject } from '../mythos/subject.ts';
import { playGame, turnIn } from './play.ts';

const sage = await loadSage(mythos);
const learned = await mythos.loadLearned();
const judgement = new Judgement(mythos.rules, learned);

function isSound({ parts, starts, slots, amounts }, sheet) {
  const isSlot = (slot) => Number.isInteger(slot) && slot >= 0 && slot < sheet.size;
  return slots.slice(0, starts[parts]).every(isSlot) && amounts.slice(0, starts[parts]).every(Number.isFinite);
}

test.each(GAME_IDS)('the weights for %s are under 1 MB compressed', (id) => {
  expect(gzipSync(readFileSync(`src/games/${id}/learned/networks.json`)).length).toBeLessThan(1_000_000);
});

describe('sage in Mythos', () => {
  test.each(Object.keys(subject.deals))('shows its networks only rows that they have (%s)', (deal) => {
    const random = fastRandom(`rows ${deal}`);
    const course = { ...mythosCourse, deal: subject.deals[deal] };
    const lessons = { value: [], policy: [] };
    new SelfPlay(course, judgement, random).play(lessons);
    expect(lessons.value.length).toBeGreaterThan(7);
    expect(lessons.value.every(({ page }) => isSound(page, learned.positions))).toBe(true);
    expect(lessons.policy.every(({ page }) => isSound(page, learned.options))).toBe(true);
    for (const { targets } of lessons.value) expect(targets[0] + targets[1]).toBeCloseTo(1);
  });

  test('weighs alike from the same seed, and includes the choice that it is asked about', () => {
    const random = fastRandom('repeat');
    let made = 0;
    playGame(mythos, subject.deals.hands(random), random, (state, seat) => {
      const last = mythos.rules.decision(state, seat).options.at(-1);
      const weighed = () =>
        sage
          .weigh(turnIn(mythos, state, seat, fastRandom('search')), { effort: 0.02, include: [last] })
          .map(({ choice, chance }) => ({ choice, chance }));
      if (made++ % 8 === 0) {
        const plans = weighed();
        expect(plans).toEqual(weighed());
        expect(plans.map(({ choice }) => choice)).toContainEqual(last);
      }
      return sage.heuristics.policy(state, seat);
    });
  });
});
