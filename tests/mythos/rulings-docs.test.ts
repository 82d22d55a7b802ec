import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cardById } from '../../src/games/mythos/cards/catalogue.ts';
import {
  CARD_RULINGS,
  GENERAL_RULINGS,
  NUMBERED_RULINGS,
  rulingsOn,
  titleOf,
} from '../../src/games/mythos/wording/rulings.ts';
import { t } from '../../src/words/messages.ts';

const entry = (ruling) => `- **${titleOf(ruling)}:** ${ruling.community ? '[community] ' : ''}${t(ruling.text)}`;

// After changing a ruling, rewrite the page with: npx vitest run rulings-docs --update
test('the rulings page says what the cards show', async () => {
  const page = [
    '# Mythos rulings',
    '',
    '<!-- Written from src/games/mythos/wording/rulings.ts by `npx vitest run rulings-docs --update`. -->',
    '',
    "**No ruling on this page is the publisher's.** Those marked [community] follow the community's simulator. The rest",
    "are ours: the reading that a card's wording and the [numbered rules](mythos-rules.md) best support. Where we know that",
    'the simulator differs, the ruling says so. M19 has more. An enlarged card shows those that concern it.',
    '',
    '## General',
    '',
    ...GENERAL_RULINGS.map((ruling) => `${entry(ruling)} See ${ruling.cards.join(', ')}.`),
    '',
    '## Cards',
    '',
    ...CARD_RULINGS.map(entry),
    '',
  ];
  await expect(page.join('\n')).toMatchFileSnapshot('../../docs/mythos-rulings.md');
});

test('the card rulings of M19 have the words and the standing that the rules give them', () => {
  const rules = readFileSync(new URL('../../docs/mythos-rules.md', import.meta.url), 'utf8');
  const printed = [...rules.matchAll(/^- \*\*(M19\.\d+)\*\* \[(\w+)\] (?:\(FAQ\) )?(.*\b\d-[M\d]\d\d\b.*)$/gm)];
  const held = [...new Set(NUMBERED_RULINGS.map(({ rule }) => rule))].map((number) => {
    const parts = NUMBERED_RULINGS.filter(({ rule }) => rule === number);
    const standings = new Set(parts.map(({ community }) => (community ? 'community' : 'ours')));
    return [number, [...standings].join(), parts.map(({ text }) => t(text)).join(' ')];
  });
  expect(held).toEqual(printed.map((match) => match.slice(1)));
});

test('rulings name only real cards', () => {
  const ids = [...GENERAL_RULINGS, ...NUMBERED_RULINGS].flatMap(({ cards }) => cards);
  expect(() => ids.map(cardById)).not.toThrow();
});

test('a ruling is about lines that its card has, and names any tag that it speaks of', () => {
  for (const { on, text } of [...CARD_RULINGS, ...NUMBERED_RULINGS]) {
    for (const [card, lines] of Object.entries(on)) {
      const tags = lines.map((line) => cardById(card).lines[line]?.tag);
      expect(tags, text).not.toContain(undefined);
      const [, spokenOf] = /^The (MAIN|UPGRADE|AMBUSH|DUEL)\b/.exec(text) ?? [];
      if (spokenOf) expect(tags, text).toEqual([spokenOf]);
    }
  }
});

test.each([
  ['1-066', /Laboratory/],
  ['2-105', /Rage Ogres/],
  ['2-008', /revealed as an Upgrade/],
  ['2-122', /lone Tailed Beast/],
  ['2-M07', /not part of its host's core Power/],
  ['2-079', /Still adds its Power/],
  ['2-148', /nobody to defeat/],
  ['2-077', /no enemy to defeat/],
  ['2-134', /Hidden Characters are compared/],
  ['2-139', /empty deck/],
  ['2-004', /must be taken/],
  ['2-113', /Cannot be declined/],
])('%s says where the simulator differs from our reading (%s)', (card, reading) => {
  const ruling = rulingsOn(card).find(({ text }) => reading.test(t(text)));
  expect(t(ruling.text)).toContain("The community's simulator plays it otherwise");
  expect(ruling.community).toBeUndefined();
});

test('a card has its numbered, own and general rulings, in that order', () => {
  const kinds = rulingsOn('1-004').map(({ rule, subject }) => rule ?? subject?.english ?? 'own');
  expect(kinds).toEqual(['M19.2', 'own', 'own', '"Friendly"']);
  expect(rulingsOn('1-009')).toEqual([]);
});
