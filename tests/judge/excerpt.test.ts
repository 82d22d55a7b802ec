import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withRevision } from '../../src/core/record.ts';
import { replaySteps } from '../../src/core/replay.ts';
import { excerptOf } from '../../src/judge/excerpt.ts';
import { explain } from '../../src/judge/explanation.ts';
import { loadNotatedGame } from '../../src/judge/position-file.ts';

const stored = (id) => withRevision(JSON.parse(readFileSync(`tests/fixtures/format-1/${id}.json`, 'utf8')));

test.each(['mythos', 'shippuden'])('an excerpt of a %s record plays the next action as it happened', async (id) => {
  const record = stored(id);
  const { game, notation } = await loadNotatedGame(id);
  const steps = replaySteps(record);
  const last = steps.length - 1;
  const eventsAt = (step) =>
    explain(game, notation, excerptOf(game.rules, record, step)).steps.flatMap(({ told }) =>
      told.map(({ event }) => event),
    );
  for (const step of [0, Math.floor(last / 2), last - 1]) expect(eventsAt(step)).toEqual(steps[step + 1].events);
  expect(eventsAt(last)).toEqual(steps[last].events);
});

test('an excerpt stops at a move that the rules no longer accept', async () => {
  const record = stored('mythos');
  record.entries[0].choice = { kind: 'pass' };
  expect(excerptOf((await loadNotatedGame('mythos')).game.rules, record, 0).moves).toEqual([]);
});
