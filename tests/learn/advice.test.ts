import { expect, test } from 'vitest';
import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { describeChoice as describeMythos } from '../../src/games/mythos/wording/advice.ts';
import { describeChoice as describeShippuden } from '../../src/games/shippuden/wording/advice.ts';
import { positionOf } from '../mythos/position-of.ts';
import { subject as mythos } from '../mythos/subject.ts';
import { positionOf as shippudenPosition } from '../shippuden/position-of.ts';
import { subject as shippuden } from '../shippuden/subject.ts';

function advice({ game: { rules } }, describe, state) {
  const [seat] = rules.waitingOn(state);
  const [view, decision] = [rules.view(state, seat), rules.decision(state, seat)];
  // As a record keeps them, with no price.
  return decision.options.map(({ price: _price, ...choice }) => describe(view, decision, choice));
}

test('a Mythos choice names the card, the place and the price', () => {
  const position = positionOf({ round: 1, you: { chakra: 4, hand: ['1-120', '1-108'], D: ['1-009'] } });
  const state = mythos.game.rules.fromPosition(position);
  expect(advice(mythos, describeMythos, state).toSorted()).toEqual([
    'Pass (keeps the Edge)',
    'Play Gaara at Mission D for 4',
    'Play Gaara hidden at Mission D for 1',
    'Play Naruto Uzumaki hidden at Mission D for 1',
    'Upgrade your Naruto Uzumaki at Mission D to Naruto Uzumaki (Fury of the Rasengan) for 3',
  ]);
});

test('a Shippuden choice names the card, the point and the price', () => {
  const lineUp = ['kakashi', 'danzo', 'hinata', 'dark-naruto', 'choji'];
  const position = shippudenPosition({ power: 1, chakra: 3, you: { hand: ['punch'] }, lineUp });
  expect(advice(shippuden, describeShippuden, shippuden.game.rules.fromPosition(position))).toEqual([
    'Play Punch into a Starter point',
    'Play Punch outside your Chakra Points',
    'Play all your plain Power cards',
    'Use the ability of Naruto for 3 Chakra',
    'Buy Hand Sign for 1 Power',
    'End your turn',
  ]);
});

test.each([
  { subject: mythos, describe: describeMythos, deals: Object.keys(mythos.deals), kinds: 20 },
  { subject: shippuden, describe: describeShippuden, deals: ['three players'], kinds: 8 },
])('every option of random $subject.game.id games is put in words', ({ subject, describe, deals, kinds }) => {
  const { rules, schemas } = subject.game;
  const random = fastRandom('advice');
  const asked = new Set();
  const said = new Set<string>();
  for (const deal of [...deals, ...deals]) {
    const state = rules.start(schemas.setup.parse(subject.deals[deal](random)), seedFrom(random));
    while (!rules.result(state)) {
      const [seat] = rules.waitingOn(state);
      const { prompt, options } = rules.decision(state, seat);
      asked.add(prompt.kind);
      if (prompt.kind !== 'turn' || random.below(10) === 0)
        for (const text of advice(subject, describe, state)) said.add(text);
      rules.apply(state, seat, subject.steer(options, random));
    }
  }
  expect(asked.size).toBeGreaterThanOrEqual(kinds);
  expect([...said].filter((text) => /undefined|that (Character|Attachment)$|“”| {2}|^[^A-Z]|[. ]$/.test(text))).toEqual(
    [],
  );
});
