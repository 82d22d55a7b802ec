import { expect, test } from 'vitest';
import { CARDS, cardById } from '../../src/games/mythos/cards/catalogue.ts';
import { cardLines, cardText, termsOn } from '../../src/games/mythos/wording/card-text.ts';
import * as mythos from '../../src/games/mythos/wording/glossary.ts';
import { findRule } from '../../src/games/rulebooks.ts';
import { isTermPart } from '../../src/games/rulebooks-terms.ts';
import { boxOf } from '../../src/games/shippuden/cards/box.ts';
import { cardLines as shippudenLines, termsOn as shippudenTerms } from '../../src/games/shippuden/wording/card-text.ts';
import * as shippuden from '../../src/games/shippuden/wording/glossary.ts';
import { t } from '../../src/words/messages.ts';

const BOX = boxOf({ packs: [] }).cards;
const names = (terms) => terms.map(({ name }) => t(name));

test('every tag, timing and word in capitals on a Mythos card has an entry', () => {
  for (const card of CARDS) {
    const capitals = cardText(card).match(/\b[A-Z]{2,}(?: [A-Z]{2,})*\b/g) ?? [];
    const timings = cardLines(card).map(({ mode }) => (mode === 'instant' ? 'Instant' : 'Continuous'));
    const explained = names(termsOn(card)).map((name) => name.replace(' +X', ''));
    expect(explained, card.id).toEqual(expect.arrayContaining([...capitals, ...timings]));
  }
  const tags = new Set(CARDS.flatMap(({ lines }) => lines.map(({ tag }) => tag)));
  expect(tags).toEqual(new Set(Object.keys(mythos.TAGS)));
});

test('every label on a Shippuden card is the name of its entry', () => {
  const labelled = BOX.flatMap(({ design }) => shippudenLines(design).filter(({ label }) => label));
  expect(labelled.map(({ label }) => label)).toContain('Positive Attack');
  for (const { kind, label } of labelled)
    expect(label.replace(/\(\d+\)/, 'ability')).toBe(t(shippuden.TERMS[kind].name));
});

test.each([
  ['M', mythos.GLOSSARY],
  ['S', shippuden.GLOSSARY],
])('%s: each term is there once, and rests on rules of its own game', async (letter, glossary) => {
  expect(names(glossary)).toEqual([...new Set(names(glossary))]);
  for (const { name, rules } of glossary) {
    expect(rules.length, t(name)).toBeGreaterThan(0);
    for (const number of rules) expect((await findRule(number))?.number[0], `${t(name)} ${number}`).toBe(letter);
  }
});

test('a card lists its terms in the order met, and then its timings', () => {
  expect(names(termsOn(cardById('2-091')))).toEqual([
    'Attachment',
    'Attachment condition',
    'Friendly',
    'ATTACH',
    'Continuous',
  ]);
  const named = (id) => names(shippudenTerms(BOX.find((card) => card.id === id)));
  expect(named('hand-sign')).toEqual(['Hand Sign', 'Chakra', 'End of turn']);
  expect(named('punch')).toEqual([]);
});

test('a term is marked by its meaning, not its spelling, and never in a pack’s free text', () => {
  const marked = ({ words }) => words.filter(isTermPart).map(({ text }) => text);
  const tokens = CARDS.flatMap(cardLines).find(({ text }) => text.startsWith('Move up to 2 Power tokens'));
  const [free] = shippudenLines({ id: 'x', play: [{ do: 'manual', text: 'Attack: gain <Gain>a</Gain> {card}' }] });

  expect(marked(tokens)).toEqual(['Power tokens']);
  expect([free.text, marked(free)]).toEqual(['Attack: gain <Gain>a</Gain> {card}.', []]);
});
