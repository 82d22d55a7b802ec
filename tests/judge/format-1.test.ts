// Files and links as format 1 wrote them. They are never changed, and must always open.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mythos } from '../../src/games/mythos/game.ts';
import { explain } from '../../src/judge/explanation.ts';
import { readLink } from '../../src/judge/link.ts';
import { loadNotatedGame, playablePart, readPositionText, readScenario } from '../../src/judge/position-file.ts';

const stored = (id) => readFileSync(`tests/fixtures/format-1/${id}-position.yaml`, 'utf8');

test('a position file plays its moves', async () => {
  const { game, notation } = await loadNotatedGame('shippuden');
  const events = explain(game, notation, await readScenario(stored('shippuden'))).steps.flatMap(({ told }) =>
    told.flatMap(({ event }) => event ?? []),
  );
  expect(events).toHaveLength(28);
  expect(events.at(-1)).toMatchObject({ type: 'turnBegan', seat: 0, number: 13 });
});

test('one with a move that is no longer legal plays up to it, says why, and loses none of the rest', async () => {
  const { position, moves, notes } = playablePart(await readPositionText(stored('mythos')));
  expect([position.revision, moves.length]).toEqual([1, 10]);
  expect(notes).toMatch(/^The rules have changed .* Move 11, .*1-050 Orochimaru.*M9\.10/);
  for (const [, move] of [...stored('mythos').matchAll(/^ {2}- (P\d .*)$/gm)].slice(10)) expect(notes).toContain(move);
});

test.each([
  ['as it was saved', (text) => text, 1],
  ['with Windows line ends and a comment', (text) => `# Mine\n${text}`.replaceAll('\n', '\r\n'), 1],
  [
    'with its layout rewritten by hand',
    (text) => text.replace('1-M04 Assassination', 'Assassination'),
    mythos.revision,
  ],
  ['given a revision', (text) => `revision: 2\n${text}`, 2],
])('the cards of a file %s', async (_, edit, revision) => {
  expect((await readPositionText(edit(stored('mythos')))).scenario.position.revision).toBe(revision);
});

test('a link opens, with the main deck and the shuffle that it leaves unsaid', async () => {
  const { position, moves } = await readLink(
    'eJxdjrFOxDAQBfv9ivcBoQgNkssT1RUQKSCkO1FskgVb4LW1tjklX3_KSTTXzhQzX8kiV4eevjmKQ_Eh57aIUm2mDkNPOV3EHJ7oN6i8Z4fzM-uWOowx_QgOKU4dRh-2ptLhw4cqOEktrcObaBX9JLbZi0pcHV4tzT5EtkZD7wiYPRvPdU-8sLWaaHi848dgHFammP6k7O4BQ4-prQW3lX8iuhRUL9jf6Qp0DEeg',
  );
  expect(moves).toHaveLength(2);
  expect(position.mainDeck.slice(0, 3)).toEqual(['rock-lee', 'dark-naruto', 'chidori']);
  expect(position.seed.words).toEqual([1041564947, -592716845, -2131388384, 807856809]);
});
