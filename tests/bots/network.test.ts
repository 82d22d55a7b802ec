import { describe, expect, test } from 'vitest';
import { copyOf, Learner } from '../../bench/train/learner.ts';
import { Network } from '../../src/bots/sage/network.ts';
import { fastRandom } from '../../src/core/random.ts';
import { NONE, Sheet } from '../../src/core/sheet.ts';

const EMPTY = { width: 16, depth: 8, rows: {} };

/** A context that says whether it rains, and two options. */
function forecast(names = ['rain', 'stay', 'go']) {
  const sheet = new Sheet();
  const slots = sheet.rows(names, 1);
  const pageFor = (rains, extra?) => {
    sheet.begin(2);
    const context = sheet.part(NONE);
    sheet.add(slots.rain, rains ? 1 : -1);
    if (extra) sheet.add(slots[extra], 1);
    for (const [output, option] of ['stay', 'go'].entries()) {
      sheet.part(output, context);
      sheet.add(slots[option], 1);
    }
    return copyOf(sheet.page);
  };
  return { sheet, pageFor };
}

function trained() {
  const { sheet, pageFor } = forecast();
  const learner = new Learner(new Network(sheet, EMPTY));
  learner.scatter(fastRandom('network'));
  for (let step = 0; step < 1500; step++) {
    for (const rains of [true, false])
      learner.learn(pageFor(rains), ([stay, go]) => [stay - (rains ? 1 : -1), go - (rains ? -1 : 1)]);
    learner.step(0.01 * (1 - step / 1500));
  }
  return { learner, pageFor };
}

describe('a network', () => {
  const { learner, pageFor } = trained();
  const scores = (network, page) => network.scoresOf(page).map((score) => Math.round(score * 10) / 10);

  test('learns what no sum of features can say', () => {
    expect(scores(learner.network, pageFor(true))).toEqual([1, -1]);
    expect(scores(learner.network, pageFor(false))).toEqual([-1, 1]);
  });

  test('keeps its stored weights when rows are added or moved, and a new row weighs nothing', () => {
    const later = forecast(['new card', 'go', 'stay', 'rain']);
    const network = new Network(later.sheet, JSON.parse(JSON.stringify(learner.stored())));
    expect(scores(network, later.pageFor(true, 'new card'))).toEqual([1, -1]);
  });

  test('has a fingerprint that follows its page', () => {
    const { sheet, pageFor } = forecast();
    const [wet, dry, again] = [true, false, true].map((rains) => pageFor(rains) && sheet.fingerprint());
    expect([wet === again, wet === dry]).toEqual([true, false]);
  });
});
