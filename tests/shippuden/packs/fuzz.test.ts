import { expect, test } from 'vitest';
import { fastRandom, pick, type Random, seedFrom } from '../../../src/core/random.ts';
import { BASICS } from '../../../src/games/shippuden/cards/basics.ts';
import type { CardDesign, Pack } from '../../../src/games/shippuden/cards/card.ts';
import { CARD_TYPES, COUNTED, OWN_ZONES, SUPPLIES, TERMS } from '../../../src/games/shippuden/effects/vocabulary.ts';
import { shippuden } from '../../../src/games/shippuden/game.ts';
import { checkPack } from '../../../src/games/shippuden/packs/check.ts';
import { readPack } from '../../../src/games/shippuden/packs/read.ts';
import { setupSchema } from '../../../src/games/shippuden/rules/setup-options.ts';
import { cardText } from '../../../src/games/shippuden/wording/card-text.ts';

const PACKS = Number(process.env.FUZZ_PACKS ?? 40);

/** Cards with no regard for sense. The schema alone decides which of them are played. */
function inventor(random: Random) {
  const one = <T>(...items: T[]) => pick(items, random);
  const maybe = <T>(make: () => T, odds = 3) => (random.below(odds) === 0 ? make() : undefined);
  const flag = () => maybe(() => true);
  const several = <T>(make: () => T, most: number) => Array.from({ length: 1 + random.below(most) }, make);
  const figure = () => one(1, 1, 1, 2, 2, 3, 5, 20);
  const filter = () =>
    maybe(
      () => ({
        is: maybe(() => several(() => one(...TERMS), 3), 2),
        minCost: maybe(figure, 6),
        maxCost: maybe(figure),
      }),
      4,
    );
  const count = () => ({
    per: one(...COUNTED),
    of: filter(),
    every: maybe(figure),
    times: maybe(figure),
    plus: maybe(figure),
    max: maybe(figure),
  });
  const amount = () => maybe(count, 4) ?? figure();
  const condition = () => ({ count: one(...COUNTED), of: filter(), atLeast: figure() });
  const steps = (depth = 0): unknown[] => several(() => step(depth), depth === 0 ? 3 : 2);
  const step = (depth: number) => {
    const inner = () => steps(depth + 1);
    const transfer = () => ({
      amount: maybe(amount),
      of: filter(),
      optional: flag(),
      ifDone: depth < 2 ? maybe(inner, 5) : undefined,
    });
    const simple = [
      () => ({ do: one('power', 'power', 'chakra', 'draw'), amount: amount() }),
      () => ({ do: one('power', 'chakra'), amount: amount() }),
      () => ({ do: 'discard', from: one('hand', 'deck', 'locations'), random: flag(), ...transfer() }),
      () => ({ do: 'destroy', from: several(() => one(...OWN_ZONES, 'lineUp'), 2), ...transfer() }),
      () => ({ do: 'gain', from: one(...SUPPLIES), to: one('discard', 'hand', 'deck'), ...transfer() }),
      () => ({ do: 'recover', to: one('hand', 'deck'), ...transfer() }),
      () => one<object>({ do: 'discount', amount: figure(), of: filter() }, { do: 'borrow', of: filter() }),
      () =>
        one<object>(
          { do: 'doubleChakra' },
          { do: 'discardDeck' },
          { do: 'faceDown', until: one('turnStart', 'turnEnd') },
        ),
    ];
    const nested = [
      () => ({ do: 'reveal', of: filter(), steps: inner(), otherwise: maybe(inner) }),
      () => ({ do: 'if', ...condition(), steps: inner(), otherwise: maybe(inner) }),
      () => ({ do: 'choose', options: [inner(), inner()] }),
      () => maybe(() => ({ do: 'manual', text: 'Sing.' }), 4) ?? { do: 'attack', steps: inner() },
    ];
    return one<() => object>(...simple, ...(depth < 2 ? nested : []))();
  };
  const abilities = () => several(() => ({ cost: random.below(3), steps: steps(), repeatable: flag() }), 2);
  const ongoing = () => ({ cost: maybe(figure), requires: maybe(condition), steps: steps() });
  const playable = () => ({
    cost: random.below(7),
    vp: maybe(count) ?? random.below(5) - 2,
    play: steps(),
    positiveAttack: maybe(() => true, 5),
    abilities: maybe(abilities),
    defense: maybe(() => ({ keep: flag(), steps: steps() })),
    endOfTurn: maybe(steps, 4),
  });
  return (id: string, role: number): unknown => {
    const basic = one(...BASICS);
    const type = one(...CARD_TYPES);
    const fields = [
      () => ({ id: basic.id, kind: basic.kind, type: basic.type, copies: one(basic.copies, 0, 2), ...playable() }),
      () => ({
        kind: 'character',
        points: maybe(() => [1, 2, 3, 4].map(() => one(...CARD_TYPES)), 2),
        abilities: abilities(),
        ongoing: maybe(ongoing),
      }),
      () => ({
        kind: 'archenemy',
        type: 'Enemy',
        level: 1 + random.below(4),
        groupAttack: maybe(steps, 1),
        ...playable(),
      }),
    ][role]?.() ?? { kind: 'main', type, copies: one(0, 3, 6, 9), ongoing: maybe(ongoing, 2), ...playable() };
    return JSON.parse(JSON.stringify({ id, name: id, ...fields }));
  };
}

function inventPack(random: Random): Pack {
  const invent = inventor(random);
  const cards: CardDesign[] = [];
  while (cards.length < 24) {
    const checked = checkPack({ format: 1, name: 'Fuzz', cards: [invent(`card-${cards.length}`, cards.length % 6)] });
    const card = Array.isArray(checked) ? undefined : checked.cards[0];
    if (card && cards.every(({ id }) => id !== card.id)) cards.push(card);
  }
  return { format: 1, name: 'Fuzz', cards };
}

test.each(Array.from({ length: PACKS }, (_, seed) => seed))('accepted pack %i plays to the end', (seed) => {
  const random = fastRandom(`pack ${seed}`);
  const pack = inventPack(random);
  expect(readPack(JSON.stringify(pack)).pack).toEqual(pack);
  expect(pack.cards.map(cardText).join()).not.toMatch(/undefined|NaN|\[object/);
  const toss = () => random.below(2) === 0;
  const setup = setupSchema.parse({
    players: 2 + random.below(4),
    options: {
      deal: pick(['random', 'choose', 'dealTwo'], random),
      archenemies: 8 + random.below(5),
      ...Object.fromEntries(
        ['promos', 'openHands', 'anyPoint', 'weaknessesReturn', 'ownAbility'].map((key) => [key, toss()]),
      ),
    },
    packs: [pack],
  });
  const { rules, faults, schemas } = shippuden;
  const state = rules.start(setup, seedFrom(random));
  // A player who never stops while anything else is on offer would find any endless turn.
  const tireless = toss();
  for (let moves = 0; !rules.result(state); moves++) {
    const [seat = 0] = rules.waitingOn(state);
    const { options } = rules.decision(state, seat);
    const busy = options.filter(({ kind }) => kind !== 'endTurn');
    rules.apply(state, seat, pick(tireless && busy.length > 0 ? busy : options, random));
    const [fault] = faults(state, setup);
    if (fault || moves > 200_000) throw new Error(`${fault ?? 'No end'} after ${moves} moves`);
  }
  expect(schemas.position.safeParse(rules.toPosition(state)).error).toBeUndefined();
});
