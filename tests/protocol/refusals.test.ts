import { expect, test } from 'vitest';
import { codedFinding } from '../../src/games/mythos/decks/coded-findings.ts';
import { examineDecklist, readDecklist } from '../../src/games/mythos/decks/read.ts';
import { packSchema } from '../../src/games/shippuden/packs/schema.ts';
import { sayCaption } from '../../src/protocol/captions.ts';
import { REFUSALS, sayRefusal } from '../../src/protocol/refusals.ts';
import { nameSchema } from '../../src/text/name.ts';

const GENERAL = 'The server turned that down. Reload the page and try again.';
const overTheWire = (value) => JSON.parse(JSON.stringify(value));

test.each(Object.entries(REFUSALS))('%s reads as a sentence', async (code, { english }) => {
  const params = Object.fromEntries([...english.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => [name, 2]));
  const said = await sayRefusal({ code, params });
  expect(said).toMatch(/^[^{}#]+\.$/);
  expect(said).not.toBe(GENERAL);
});

test.each([
  [{ code: 'tooManyRequests', params: { minutes: 1 } }, 'Too many requests. Try again in a minute.'],
  [{ code: 'stillDrafting', params: { names: 'A, B', more: 3 } }, 'Still drafting: A, B and 3 more.'],
  [{ code: 'nameEntered', params: { name: '{name} <b>' } }, '{name} <b> is already entered.'],
])('%j is worded with its values', async (refusal, sentence) => {
  expect(await sayRefusal(refusal)).toBe(sentence);
});

test.each([
  { code: 'fromANewerRelease' },
  { code: 'constructor' },
  { message: 'Bad gateway' },
  { code: 'boxProblems', params: { problems: [{ code: 'fromANewerRelease' }] } },
  { code: 'packProblem', params: { problem: { code: 'fromANewerRelease' } } },
  { code: 'deckProblems', params: { problems: [{ code: 'fromANewerRelease', params: { line: 1 } }] } },
  { code: 'deckProblems', params: { problems: [{ code: 'withdrawn', params: { line: null, card: '9-001' } }] } },
])('%j, which this release does not know, gets a general sentence', async (refusal) => {
  expect(await sayRefusal(refusal)).toBe(GENERAL);
});

test('a deck’s problems cross as data, and read as they do on the device', async () => {
  const text = '9x Gaara - Sand Coffin (1-120/130)\n2x Narutoo Uzumakki\n1x Rock Lee (1-001/130)';
  const conditions = { format: 'constructed' };
  const problems = overTheWire(examineDecklist(text, conditions).problems.map(codedFinding));
  const local = readDecklist(text, conditions).problems;
  expect(local.length).toBeGreaterThan(2);
  expect(await sayRefusal({ code: 'deckProblems', params: { problems } })).toBe(
    local.map(({ line, message }) => (line === null ? message : `Line ${line}: ${message}`)).join(' '),
  );
  expect(JSON.stringify(problems)).not.toContain('Sand Coffin');
});

test.each([
  ['name', nameSchema, 'n'.repeat(41)],
  ['pack', packSchema, { format: 1, name: 7, cards: [] }],
])('a bad %s has a code that gives its schema’s own sentence', async (_, schema, value) => {
  const [{ params, message }] = schema.safeParse(value).error.issues;
  expect(await sayRefusal(overTheWire(params))).toBe(message);
});

test('a caption is worded from its code, or shown as the first release stored it', () => {
  const captions = [
    { code: 'sealed', params: { boosters: 6, set: 1 } },
    { code: 'box', params: { packs: 0 } },
    'With 2 card packs',
  ];
  expect(captions.map(sayCaption)).toEqual(['Sealed, 6 boosters of Set 1', 'The built-in box', 'With 2 card packs']);
});
