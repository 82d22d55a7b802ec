import { describe, expect, test } from 'vitest';
import { playOut } from '../../../src/analysis/play-out.ts';
import { botFor } from '../../../src/bots/bots.ts';
import { fastRandom } from '../../../src/core/random.ts';
import { CARDS, deckCard } from '../../../src/games/mythos/cards/catalogue.ts';
import { checkDeck } from '../../../src/games/mythos/decks/check.ts';
import { BUILT_IN_LEGALITY } from '../../../src/games/mythos/decks/legality.ts';
import { mythos } from '../../../src/games/mythos/game.ts';
import { autoBuild } from '../../../src/games/mythos/limited/auto-build.ts';
import { sealedPool } from '../../../src/games/mythos/limited/booster.ts';
import { draft, poolOf } from '../../../src/games/mythos/limited/draft-game.ts';
import { linksBetween } from '../../../src/games/mythos/limited/links.ts';
import ratings from '../../../src/games/mythos/limited/ratings.json';

test('every deck card has a rating', () => {
  expect(Object.keys(ratings.cards)).toEqual(CARDS.filter(({ type }) => type !== 'mission').map(({ id }) => id));
});

test.each([
  ['a dearer card of the same name', '1-001', '1-002', { upgrade: 1, upgradeLine: 1, twin: 0 }],
  ['the same card twice', '1-001', '1-001', { upgrade: 0, twin: 1 }],
  ['a faction that a line asks for', '1-001', '1-025', { faction: 1 }],
  ['another faction', '1-001', '1-086', { faction: 0 }],
  ['a keyword that each asks of the other', '2-034', '2-040', { keyword: 2 }],
  ['a name in a condition line', '2-087', '2-020', { name: 1 }],
  ['a name that a DUEL line asks for', '2-133', '1-050', { name: 1 }],
  ['two Attachments', '2-087', '2-082', { attachments: 1, twin: 0 }],
])('links: %s', (_, one, other, links) => {
  expect(linksBetween(deckCard(one), deckCard(other))).toMatchObject(links);
  expect(linksBetween(deckCard(other), deckCard(one))).toMatchObject(links);
});

describe('auto-build', () => {
  test.each([1, 2])('makes a legal, smallest Sealed deck from any pool of Set %i', (set) => {
    const random = fastRandom(`pools ${set}`);
    for (let made = 0; made < 60; made++) {
      const pool = sealedPool(set, 4 + (made % 3), random);
      const deck = autoBuild(pool, 'sealed');
      expect(checkDeck(deck, { format: 'sealed', pool }).problems).toEqual([]);
      expect([deck.cards.length, deck.missions.length]).toEqual([30, 3]);
    }
  });

  test('leaves out the worst cards, and repeats a Mission only when it must (E10.4)', () => {
    const worstFirst = Object.keys(ratings.cards).sort((one, other) => ratings.cards[one] - ratings.cards[other]);
    const good = worstFirst.slice(-3).flatMap((id) => [id, id]);
    const pool = [...sealedPool(1, 4, fastRandom('worst')).filter((id) => !id.includes('M')), worstFirst[0], ...good];
    const deck = autoBuild([...pool, '1-M01', '1-M01', '1-M01', '1-M02'], 'sealed');
    expect(deck.cards).toEqual(expect.arrayContaining(good));
    expect(deck.cards).not.toContain(worstFirst[0]);
    expect(deck.missions).toEqual(['1-M01', '1-M01', '1-M02']);
  });

  test('follows an operator’s deck size', () => {
    const { formats } = BUILT_IN_LEGALITY;
    const legality = { ...BUILT_IN_LEGALITY, formats: { ...formats, sealed: { ...formats.sealed, cards: 35 } } };
    expect(autoBuild(sealedPool(1, 6, fastRandom('size')), 'sealed', legality).cards).toHaveLength(35);
  });
});

describe('the drafting bot', () => {
  const pulls = (ids) => ids.map((id) => ({ id, rarity: 'C' }));
  const choice = (pack, picks) =>
    draft.genin.choose({ decision: { options: pulls(pack) }, view: () => ({ own: { picks: pulls(picks) } }) }).id;

  test('opens with the best card', () => {
    expect(choice(['1-066', '1-026', '1-002'], [])).toBe('1-026');
  });

  test('takes a cheap card for a dear deck, and a dear card for a cheap one', () => {
    const costing = (least, most) =>
      CARDS.filter(({ id, cost }) => id.startsWith('1-') && cost >= least && cost <= most).map(({ id }) => id);
    const [cheap, dear] = [costing(1, 2), costing(6, 9)];
    const nearestMean = (ids) => ids.toSorted((a, b) => Math.abs(ratings.cards[a]) - Math.abs(ratings.cards[b]))[0];
    const pack = [nearestMean(cheap), nearestMean(dear)];
    const twice = (ids) => [...ids, ...ids].slice(0, 30);
    expect([choice(pack, twice(dear)), choice(pack, twice(cheap))]).toEqual(pack);
  });

  test.each([1, 2])('ends a draft of Set %i with legal decks, which play sound games (E11.6)', (set) => {
    const random = fastRandom(`bots ${set}`);
    const pod = playOut(draft, { setup: { set, players: 4 }, bots: Array(4).fill(draft.genin), random, check: true });
    const pools = [0, 1, 2, 3].map((seat) => poolOf(pod.state, seat));
    const decks = pools.map((pool) => autoBuild(pool, 'draft'));
    for (const [seat, deck] of decks.entries()) {
      expect(checkDeck(deck, { format: 'draft', pool: pools[seat] }).problems).toEqual([]);
      expect([deck.cards.length, deck.missions.length]).toEqual([20, 4]);
    }
    const bots = ['genin', 'chunin'].map((name) => botFor(mythos, name));
    const setup = { decks: decks.slice(0, 2), first: 0, layout: 'slots' };
    const { state } = playOut(mythos, { setup, bots, random, check: true });
    expect(decks[0].missions).toEqual(expect.arrayContaining([state.missions[0], state.missions[2]]));
  });
});
