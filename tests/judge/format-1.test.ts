// Files and links as format 1 wrote them. They are never changed, and must always open.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { accountOf } from '../../src/judge/account.ts';
import { readLink } from '../../src/judge/link.ts';
import { judgingOf, readScenario } from '../../src/judge/position-file.ts';

test.each([
  ['mythos', 16, { type: 'detached', attachment: { card: '2-107', mission: 'D' } }],
  ['shippuden', 28, { type: 'turnBegan', seat: 0, number: 13 }],
])('a %s position file plays its moves', async (id, count, last) => {
  const scenario = await readScenario(readFileSync(`tests/fixtures/format-1/${id}-position.yaml`, 'utf8'));
  const { game, notation } = await judgingOf(id);
  const events = accountOf(game, notation, scenario).steps.flatMap(({ told }) =>
    told.flatMap(({ event }) => event ?? []),
  );
  expect(events).toHaveLength(count);
  expect(events.at(-1)).toMatchObject(last);
});

test('a link opens, with the main deck and the shuffle that it leaves unsaid', async () => {
  const { position, moves } = await readLink(
    'eJxdjrFOxDAQBfv9ivcBoQgNkssT1RUQKSCkO1FskgVb4LW1tjklX3_KSTTXzhQzX8kiV4eevjmKQ_Eh57aIUm2mDkNPOV3EHJ7oN6i8Z4fzM-uWOowx_QgOKU4dRh-2ptLhw4cqOEktrcObaBX9JLbZi0pcHV4tzT5EtkZD7wiYPRvPdU-8sLWaaHi848dgHFammP6k7O4BQ4-prQW3lX8iuhRUL9jf6Qp0DEeg',
  );
  expect(moves).toHaveLength(2);
  expect(position.mainDeck.slice(0, 3)).toEqual(['rock-lee', 'dark-naruto', 'chidori']);
  expect(position.seed.words).toEqual([1041564947, -592716845, -2131388384, 807856809]);
});
