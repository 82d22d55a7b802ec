import '../../src/web/app/games.ts';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hasCard } from '../../src/games/mythos/cards/catalogue.ts';
import { BOOK_IDS, bookOf, CITATION, findRule, loadRulebook } from '../../src/games/rulebooks.ts';
import { plainText, readRulebook } from '../../src/games/rulebooks-markdown.ts';
import { routeOf } from '../../src/web/features/rules/doc-links.ts';
import { loadChapters } from '../../src/web/features/rules/passages.ts';

const ROOT = new URL('../../', import.meta.url);
const PAGES = { mythos: 'docs/mythos-rules.md', shippuden: 'docs/shippuden-rules.md', events: 'docs/event-rules.md' };
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');
const idsIn = async (book) =>
  (await loadChapters(book)).flatMap(({ id, passages }) => [
    id,
    ...passages.filter(({ kind }) => kind !== 'prose').map((passage) => passage.id),
  ]);

test('a rule has its standing, and its text without Markdown', async () => {
  expect(await findRule('M10.3')).toMatchObject({
    standing: 'published',
    text: 'The higher total wins. On equal totals the Edge holder wins.',
  });
  const standings = await Promise.all(['M14.13', 'S2.7', 'E7.7', 'E7.8'].map(findRule));
  expect(standings.map(({ standing }) => standing)).toEqual(['community', 'engine', 'ours', 'ours']);
  expect((await findRule('M14.16')).text).toMatch(/^DUEL name: the line/);
  expect((await findRule('E9.7')).text).toContain('The dated ban list starts empty.');
  expect((await findRule('M13.7')).text.split('\n')[1]).toBe('1. it enters play and static effects are recomputed;');
  expect((await findRule('E2.2')).text.split('\n')[1]).toBe('Players: 4-8; Rounds: 3');
  for (const nothing of ['M99.1', 'M10', '', 'constructor']) expect(await findRule(nothing)).toBeUndefined();
});

test.each(['\n', '\r\n'])('a rule takes in what is indented under it, in lines that end with %j', (end) => {
  const lines = [
    '# Book',
    '## M1. Play',
    'Before.',
    '',
    '- **M1.1** Steps:',
    '',
    '  1. draw;',
    '',
    'After.',
    '- aside',
  ];
  const [{ title, prose, rules }] = readRulebook(lines.join(end)).sections;
  expect([title, plainText(prose)]).toEqual(['Play', 'Before.\nAfter.\n- aside']);
  expect(rules.map(({ text }) => text)).toEqual(['Steps:\n1. draw;']);
  expect(() => readRulebook(['## M1. Play', '- **M1.1** One.', '- Two.'].join(end))).toThrow('A rule has no number');
});

test.each(BOOK_IDS)('%s: every rule of the page is read, once, from the book that its number names', async (book) => {
  const written = [...read(PAGES[book]).matchAll(/\*\*([A-Z]\d+\.\d+)\*\*(?: \[(\w+)\])?/g)];
  const { rules, sections } = await loadRulebook(book);
  expect([...rules.values()].map(({ number, standing }) => [number, standing])).toEqual(
    written.map(([, number, mark = 'published']) => [number, mark]),
  );
  expect([...rules.keys()].filter((number) => bookOf(number) !== book)).toEqual([]);
  // The page shows a section's prose above its rules, so it must be written there.
  const late = sections.filter(({ prose, rules: [first] }) => {
    const page = read(PAGES[book]);
    return first && prose.some(({ raw }) => page.indexOf(raw) > page.indexOf(`**${first.number}**`));
  });
  expect(late.map(({ id }) => id)).toEqual([]);
  const ids = await idsIn(book);
  expect(ids).toEqual([...new Set(ids)]);
});

test('every rule, section and example cited in src/, docs/ and examples/ exists', async () => {
  const known = new Set((await Promise.all(BOOK_IDS.map(idsIn))).flat());
  const files = ['src', 'docs', 'examples']
    .flatMap((folder) => readdirSync(new URL(folder, ROOT), { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => /\.(tsx?|css|md|yaml)$/.test(file));
  // The path of a drawing also begins with an M and a number.
  const DRAWING = /(['"`])M[\d.]+[ ,-][\d.][-\d.,\sMLHVCSQTAZ]*\1/gi;
  const cited = files.flatMap((file) =>
    (read(file).replace(DRAWING, '').match(CITATION) ?? []).map((number) => ({ file, number })),
  );
  expect(cited.length).toBeGreaterThan(1000);
  expect(cited.filter(({ number }) => !known.has(number))).toEqual([]);
});

test('every card id in the rules is a card', () => {
  const ids = Object.values(PAGES).flatMap((page) => read(page).match(/\b\d-(?:\d{3}|M\d\d)\b/g) ?? []);
  expect(ids).toContain('1-120');
  expect(ids.filter((id) => !hasCard(id))).toEqual([]);
});

test.each(BOOK_IDS)(
  '%s: a link leads to a file of the manual, and in the app to a real place or nowhere',
  async (book) => {
    for (const [, href] of read(PAGES[book]).matchAll(/\]\((?!http)(.*?)\)/g)) {
      expect(existsSync(new URL(`docs/${href.replace(/#.*/, '')}`, ROOT)), href).toBe(true);
      const [, other, fragment] = /^\/rules\/(\w+)#(.*)/.exec(routeOf(href, `/rules/${book}`) ?? '') ?? [];
      if (fragment) expect(await idsIn(other)).toContain(fragment);
    }
    expect(routeOf('mythos-rules.md#e6-events-the-end-of-time', '')).toBe('/rules/mythos#E6');
    expect(routeOf('legality.md', `/rules/${book}`)).toBeUndefined();
  },
);
