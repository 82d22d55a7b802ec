import { expect, test } from 'vitest';
import { keptMoves, resultOf } from '../../src/core/record.ts';
import { replaySteps, replayView } from '../../src/core/replay.ts';
import { diceGame, diceRecord } from './dice.ts';

const scoresIn = (record) => replaySteps(record).map(({ position }) => position.scores.join('-'));

test('a replay has a step for each whole action, with all of its events', () => {
  const record = diceRecord(['step', 'leap', 'far', 'leap']);
  expect(scoresIn(record)).toEqual(['0-0', '1-0', '1-3']);
  expect(replaySteps(record)[2].events.map(({ type }) => type)).toEqual(['crouched', 'moved']);
});

test('replaying leaves the record as it was', () => {
  const record = diceRecord(['roll', 'roll', 'step']);
  const before = structuredClone(record);
  replaySteps(record);
  expect(record).toEqual(before);
});

test('moves that were taken back are left out', () => {
  const record = diceRecord(['step', 'step', 'step']);
  record.entries.push({ kind: 'takeBack', keep: 1, seat: 1 }, ...diceRecord(['step', 'leap', 'far']).entries.slice(1));
  expect(keptMoves(record).map(({ choice }) => choice)).toEqual(['step', 'leap', 'far']);
  expect(scoresIn(record)).toEqual(['0-0', '1-0', '1-3']);
});

test('a result stands until its move is taken back', () => {
  const record = diceRecord(Array(39).fill('step'));
  expect(resultOf(record)).toEqual({ winners: [0], scores: [20, 19], by: 'score' });
  record.entries.push({ kind: 'takeBack', keep: 38, seat: 0 });
  expect(resultOf(record)).toBeUndefined();
});

test('a replay is unchanged when the rules would now refuse its choices and give other figures', () => {
  const { rules } = diceGame({ leaps: ['short'], worth: 10 });
  const last = replaySteps(diceRecord(['leap', 'far', 'step'])).at(-1);
  expect(rules.view(rules.fromPosition(last.position), 0).figures).toEqual([30, 10]);
  expect(replayView(rules, last, 0)).toEqual({ viewer: 0, scores: [3, 1], figures: [3, 1] });
});

test('a patch changes only its own place, even where two places hold one object', () => {
  const record = diceRecord(['step']);
  record.opening.figures = record.opening.position.scores;
  record.entries[0].patch = [{ op: 'replace', path: '/position/scores/0', value: 7 }];
  const steps = replaySteps(record).map(({ position, figures }) => `${position.scores} ${figures}`);
  expect(steps).toEqual(['0,0 0,0', '7,0 0,0']);
});
