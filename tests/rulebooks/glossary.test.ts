import { expect, test } from 'vitest';
import { CARDS, cardById } from '../../src/games/mythos/cards/catalogue.ts';
import { cardLines, cardText } from '../../src/games/mythos/wording/card-text.ts';
import * as mythos from '../../src/games/mythos/wording/glossary.ts';
import { findRule } from '../../src/games/rulebooks.ts';
import { termSplitter, termsIn } from '../../src/games/rulebooks-terms.ts';
import { boxOf } from '../../src/games/shippuden/cards/box.ts';
import { cardLines as shippudenLines } from '../../src/games/shippuden/wording/card-text.ts';
import * as shippuden from '../../src/games/shippuden/wording/glossary.ts';

const BOX = boxOf({ packs: [] }).cards;
const names = (terms) => terms.map(({ name }) => name);

test('every tag, timing and word in capitals on a Mythos card has an entry', () => {
  for (const card of CARDS) {
    const capitals = cardText(card).match(/\b[A-Z]{2,}(?: [A-Z]{2,})*\b/g) ?? [];
    const timings = cardLines(card).map(({ mode }) => (mode === 'instant' ? 'Instant' : 'Continuous'));
    const explained = names(mythos.termsOn(card)).map((name) => name.replace(' +X', ''));
    expect(explained, card.id).toEqual(expect.arrayContaining([...capitals, ...timings]));
  }
  const tags = new Set(CARDS.flatMap(({ lines }) => lines.map(({ tag }) => tag)));
  expect(tags).toEqual(new Set(Object.keys(mythos.TAGS)));
});

test('every label on a Shippuden card is one whole entry', () => {
  const labels = new Set(BOX.flatMap(({ design }) => shippudenLines(design).flatMap(({ label }) => label ?? [])));
  expect([...labels]).toContain('Positive Attack');
  for (const label of labels) {
    const name = label.replace(/\(\d+\)/, 'ability');
    expect(termSplitter(shippuden.GLOSSARY)(label)).toMatchObject([{ text: label, term: { name } }]);
  }
});

test.each([
  ['M', mythos.GLOSSARY],
  ['S', shippuden.GLOSSARY],
])('%s: each term is there once, and rests on rules of its own game', async (letter, glossary) => {
  expect(names(glossary)).toEqual([...new Set(names(glossary))]);
  for (const { name, rules } of glossary) {
    expect(rules.length, name).toBeGreaterThan(0);
    for (const number of rules) expect((await findRule(number))?.number[0], `${name} ${number}`).toBe(letter);
  }
});

test('a card lists its terms in the order met, and then its timings', () => {
  expect(names(mythos.termsOn(cardById('2-091')))).toEqual([
    'Attachment',
    'Attachment condition',
    'Friendly',
    'ATTACH',
    'Continuous',
  ]);
  const named = (id) => names(shippuden.termsOn(BOX.find((card) => card.id === id)));
  expect(named('hand-sign')).toEqual(['Hand Sign', 'Chakra', 'End of turn']);
  expect(named('punch')).toEqual([]);
});

test('a term is marked once on a card, the longest reading wins, and no word is lost', () => {
  const split = termSplitter(shippuden.GLOSSARY);
  const text = 'Group Attack: gain a Weakness, then gain a card.';
  const parts = split(text);
  expect(parts.map((part) => part.text).join('')).toBe(text);
  expect(parts.filter(({ term }) => term).map((part) => part.text)).toEqual(['Group Attack', 'gain', 'Weakness']);
  expect(split('Gain a Weakness.').filter(({ term }) => term)).toEqual([]);
  expect(names(termsIn(mythos.GLOSSARY, 'Move up to 2 Power tokens onto this Character.'))).toEqual(['Power token']);
});
