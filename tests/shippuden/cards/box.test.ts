// Holds the box to what is published, and to the figures in docs/shippuden-box.md.
import { describe, expect, test } from 'vitest';
import { boxOf, stepsOf } from '../../../src/games/shippuden/cards/box.ts';
import { BUILT_IN } from '../../../src/games/shippuden/cards/built-in.ts';
import { cardText } from '../../../src/games/shippuden/wording/card-text.ts';
import { scenario } from '../scenario.ts';
import { played } from './card-test.ts';

const { cards, byId, mainDeck } = boxOf({ packs: [] });
const ofKind = (kind) => cards.filter((card) => card.kind === kind);
const copies = (wanted) => mainDeck.filter((id) => wanted(byId[id])).length;
const having = (step) => copies(({ design }) => stepsOf(design).some((each) => each.do === step));
const textOf = (id) => cardText(byId[id].design);

const PUBLISHED = {
  'character-naruto': { name: 'Naruto', points: ['Enemy', 'Enemy', 'Ally', 'Starter'], abilities: [{ cost: 3 }] },
  'character-jiraiya': { points: ['Technique', 'Technique', 'Enemy', 'Equipment'], abilities: [{ cost: 3 }] },
  'character-kakashi': { name: 'Kakashi' },
  'character-sakura': { name: 'Sakura' },
  'character-hinata': { name: 'Hinata' },
  'character-shikamaru': { name: 'Shikamaru' },
  'character-killer-bee': { name: 'Killer Bee' },
  'character-minato': { name: 'Minato', promo: true },
  'character-mecha-naruto': { name: 'Mecha-Naruto', promo: true },
  punch: { kind: 'starter', type: 'Starter' },
  vulnerability: { kind: 'starter' },
  kick: { kind: 'stack', copies: 16 },
  'hand-sign': { kind: 'stack', cost: 1, vp: 0, copies: 12 },
  weakness: { kind: 'stack', vp: -1, copies: 20 },
  danzo: { name: 'Danzo', kind: 'main', type: 'Enemy', cost: 7 },
  kakashi: { name: 'Kakashi', kind: 'main', type: 'Ally', cost: 6 },
  'dark-naruto': { name: 'Dark Naruto', kind: 'main', type: 'Enemy', cost: 5 },
  hinata: { name: 'Hinata', kind: 'main', type: 'Ally' },
  choji: { name: 'Choji', kind: 'main' },
  'shark-skin': { name: 'Shark Skin', kind: 'main' },
  gakido: { name: 'Gakido', kind: 'main' },
  'twin-lion-fists': { name: 'Gentle Step Twin Lion Fists', kind: 'main' },
  'shadow-stitching': { name: 'Shadow Stitching', kind: 'main' },
  orochimaru: { name: 'Orochimaru', kind: 'archenemy', level: 1 },
  nagato: { name: 'Nagato', kind: 'archenemy', level: 3, cost: 11, vp: 6 },
  tobi: { name: 'Tobi', kind: 'archenemy', level: 4 },
};

describe('what is published', () => {
  test.each(Object.entries(PUBLISHED))('%s keeps its facts', (id, facts) => {
    expect(byId[id].design).toMatchObject(facts);
  });

  test('three cards are published in full, the rest of those named in part, and all others are ours', () => {
    const idsOf = (provenance) => BUILT_IN.filter((design) => design.provenance === provenance).map(({ id }) => id);
    expect(idsOf('published')).toEqual(['character-naruto', 'hand-sign', 'nagato']);
    expect([...idsOf('published'), ...idsOf('partial')].toSorted()).toEqual(Object.keys(PUBLISHED).toSorted());
    expect(idsOf('stand-in')).toHaveLength(cards.length - Object.keys(PUBLISHED).length);
    for (const id of idsOf('partial')) expect(byId[id].design.known, id).toMatch(/name/);
  });

  test('Hand Signs and Weaknesses have no type, and Shadow Stitching only mentions Positive Attacks', () => {
    expect([byId['hand-sign'].type, byId.weakness.type]).toEqual([undefined, undefined]);
    expect(textOf('shadow-stitching')).toMatch(/Positive Attack(?!:)/);
    expect(byId['shadow-stitching'].positiveAttack).toBe(false);
  });
});

describe('the box in figures', () => {
  test('seven Characters and two promos, each with four points and an ability for 3 Chakra', () => {
    const characters = ofKind('character');
    expect([characters.length, characters.filter(({ design }) => design.promo).length]).toEqual([9, 2]);
    for (const { points, usables } of characters) expect([points.length, usables]).toMatchObject([4, [{ cost: 3 }]]);
  });

  test('111 main-deck cards of 61 designs, by type and by cost', () => {
    expect([mainDeck.length, ofKind('main').length, cards.length]).toEqual([111, 61, BUILT_IN.length]);
    const types = ['Ally', 'Enemy', 'Equipment', 'Technique', 'Location'];
    expect(types.map((wanted) => copies(({ type }) => type === wanted))).toEqual([31, 32, 27, 16, 5]);
    expect([2, 3, 4, 5, 6, 7, 8].map((wanted) => copies(({ cost }) => cost === wanted))).toEqual([
      18, 30, 24, 22, 9, 7, 1,
    ]);
  });

  test('over a third have a Chakra ability, and every mechanism is there', () => {
    expect({
      abilities: copies(({ design }) => design.abilities),
      attacks: having('attack'),
      positiveAttacks: copies(({ positiveAttack }) => positiveAttack),
      defenses: copies(({ defense }) => defense),
      destroying: having('destroy'),
      faceDown: having('faceDown'),
      variable: copies(({ vp }) => typeof vp === 'object'),
    }).toEqual({
      abilities: 39,
      attacks: 16,
      positiveAttacks: 8,
      defenses: 15,
      destroying: 11,
      faceDown: 3,
      variable: 6,
    });
    expect(copies(({ type, defense }) => type === 'Technique' && defense)).toBeGreaterThan(0);
  });

  test('twelve Archenemies at the going rates, all but Orochimaru with a Group Attack of their own', () => {
    const archenemies = ofKind('archenemy').map(({ design }) => design);
    expect(archenemies.map(({ level }) => level).join('')).toBe('122222333334');
    for (const { level, cost, vp } of archenemies)
      expect(`${level}: ${cost}/${vp}`).toMatch(/^(1: 8\/4|2: (9|10)\/5|3: 1[12]\/6|4: 13\/7)$/);
    const [first, ...rest] = archenemies.map(({ groupAttack }) => JSON.stringify(groupAttack));
    expect([first, new Set(rest.filter(Boolean)).size]).toEqual([undefined, 11]);
  });

  test.each(['ino', 'jugo', 'tendo', 'rasengan', 'rasenshuriken'])('a Defense stops %s', (id) => {
    const game = played(scenario, id, { foe: { hand: ['gaara'] } });
    game.foe.card('gaara');
    expect([game.power, game.waiting]).toEqual([0, 'you: turn']);
  });
});

test.each([
  ['character-naruto', 'Archenemies cost you 3 less to defeat this turn.'],
  ['character-shikamaru', 'from the Line-Up and put it on top of your deck.'],
  ['hand-sign', '+2 Chakra.\nEnd of turn: If you played this, return it to its stack.'],
  ['white-zetsu', 'If you have played another Enemy this turn'],
  ['suigetsu', 'If you have played an Equipment this turn'],
  ['choji', "+X Power, where X is the current Archenemy's Level."],
  ['shino', 'If it costs 1 or more, draw it. If not, discard it and get +1 Power.'],
  ['neji', 'Defense: Discard this to avoid an Attack. If you do, draw 2 cards.'],
  ['kabuto', 'Each player gains a Weakness and puts it into their hand, then discards a Technique or Equipment.'],
])('%s reads well', (id, words) => {
  expect(textOf(id)).toContain(words);
});
