import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cardById } from '../../src/games/mythos/cards/catalogue.ts';
import { CARD_RULINGS, GENERAL_RULINGS, NUMBERED_RULINGS, rulingsOn } from '../../src/games/mythos/wording/rulings.ts';

const named = (id) => `${id} ${cardById(id).name}`;

// After changing a ruling, rewrite the page with: npx vitest run rulings-docs --update
test('the rulings page says what the cards show', async () => {
  const page = [
    '# Mythos rulings',
    '',
    '<!-- Written from src/games/mythos/wording/rulings.ts by `npx vitest run rulings-docs --update`. -->',
    '',
    "Where a card's meaning is open, we chose the reading that its wording and the [numbered rules](mythos-rules.md)",
    "best support. **Every ruling on this page is ours, not the publisher's.** Rulings with a known source are in M19.",
    'An enlarged card shows those that concern it.',
    '',
    '## General',
    '',
    ...GENERAL_RULINGS.map(({ subject, text, cards }) => `- **${subject}:** ${text} See ${cards.join(', ')}.`),
    '',
    '## Cards',
    '',
    ...CARD_RULINGS.map(({ cards, text }) => `- **${cards.map(named).join(', ')}:** ${text}`),
    '',
  ];
  expect([...GENERAL_RULINGS, ...CARD_RULINGS].filter(({ community }) => community)).toEqual([]);
  await expect(page.join('\n')).toMatchFileSnapshot('../../docs/mythos-rulings.md');
});

test('the card rulings of M19 have the words and the standing that the rules give them', () => {
  const rules = readFileSync(new URL('../../docs/mythos-rules.md', import.meta.url), 'utf8');
  const printed = [...rules.matchAll(/^- \*\*(M19\.\d+)\*\* \[(\w+)\] (?:\(FAQ\) )?(.*\b\d-\d{3}\b.*)$/gm)];
  const held = [...new Set(NUMBERED_RULINGS.map(({ rule }) => rule))].map((number) => {
    const parts = NUMBERED_RULINGS.filter(({ rule }) => rule === number);
    const standings = new Set(parts.map(({ community }) => (community ? 'community' : 'ours')));
    return [number, [...standings].join(), parts.map(({ text }) => text).join(' ')];
  });
  expect(held).toEqual(printed.map((match) => match.slice(1)));
});

test('rulings name only real cards', () => {
  const ids = [...GENERAL_RULINGS, ...NUMBERED_RULINGS].flatMap(({ cards }) => cards);
  expect(() => ids.map(cardById)).not.toThrow();
});

test('a card has its numbered, own and general rulings, in that order', () => {
  const kinds = rulingsOn('1-004').map(({ rule, subject }) => rule ?? subject ?? 'own');
  expect(kinds).toEqual(['M19.2', 'own', '"Friendly"', 'Defeated together']);
  expect(rulingsOn('1-009')).toEqual([]);
});
