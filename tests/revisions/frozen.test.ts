// Stored games count on these. If one fails, add a revision or raise the rules version: see docs/extending.md.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { fastRandom, pick, seedFrom } from '../../src/core/random.ts';
import { canonicalJson } from '../../src/core/same-json.ts';
import { cardsOf } from '../../src/games/mythos/cards/pinned.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { draft } from '../../src/games/mythos/limited/draft-game.ts';
import { builtInAt } from '../../src/games/shippuden/cards/built-in.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';

const hashOf = (value) => createHash('sha256').update(canonicalJson(value)).digest('hex').slice(0, 16);

test.each([
  ['mythos', mythos, (revision) => cardsOf({ revision }), ['724d16600e7aad75', '09504af385ef8878']],
  ['shippuden', shippuden, builtInAt, ['fdb05581ef3c07f3']],
])('each revision of the %s cards is as it was released', (_, game, cardsAt, hashes) => {
  expect(Array.from({ length: game.revision }, (_, index) => hashOf(cardsAt(index + 1)))).toEqual(hashes);
});

/** Everything that the check of a deal compares, over seeded games. The order of the options plays no part. */
function digestOf({ rules }, games, setupFor) {
  const hash = createHash('sha256');
  const hear = (value) => hash.update(canonicalJson(value));
  for (let number = 0; number < games; number++) {
    const random = fastRandom(`frozen ${number}`);
    const state = rules.start(setupFor(random, number), seedFrom(random), hear);
    for (let moves = 0; moves < 400 && !rules.result(state); moves++) {
      const [seat] = rules.waitingOn(state);
      const options = rules.decision(state, seat).options.map(canonicalJson).sort();
      rules.apply(state, seat, JSON.parse(pick(options, random)), hear);
    }
    hear([rules.toPosition(state), rules.view(state, 'referee').figures]);
  }
  return hash.digest('hex').slice(0, 16);
}

function mythosSetup(random, number) {
  const revision = 1 + (number % 2);
  const cards = cardsOf({ revision });
  const some = (length, isMission) => {
    const from = cards.filter(({ type }) => (type === 'mission') === isMission);
    return Array.from({ length }, () => pick(from, random).id);
  };
  const deck = () => ({ name: '', cards: some(30, false), missions: some(3, true) });
  return { revision, decks: [deck(), deck()], layout: 'slots' };
}

const shippudenSetup = (_, number) => ({
  revision: 1,
  players: 2 + (number % 4),
  options: STANDARD_OPTIONS,
  packs: [],
});
const draftSetup = (_, number) => ({ revision: 1, set: 1 + number, players: 4 });

test.each([
  ['mythos', mythos, 600, mythosSetup, { 2: '1d3e8b8bd6b8087a' }],
  ['shippuden', shippuden, 40, shippudenSetup, { 1: '0a9eb4433e7fc30f' }],
  ['draft', draft, 2, draftSetup, { 1: '64875b7212569bd5' }],
])('the %s rules play as they did when their version was given', (_, game, games, setupFor, digests) => {
  expect(digestOf(game, games, setupFor)).toBe(digests[game.rulesVersion]);
});
