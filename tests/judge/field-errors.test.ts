import { expect, test } from 'vitest';
import { readScenario } from '../../src/judge/position-file.ts';

test.each([
  ['game: mythos\nmissions: 1-M06\n__proto__: {round: 2}', '“__proto__” is not a field here'],
  ['game: mythos\nmissions: 1-M06\nP1: {D: [{tokens: 2}]}', 'P1, D: this is needed, and is missing.'],
  ['game: mythos\nmissions: 1-M06\nP1: {passed: perhaps}', 'P1, passed: “perhaps” is neither yes nor no.'],
  ['game: mythos\nmissions: 1-M06\nP1: {hand: 1-009 x2001}', 'P1, hand: a list holds at most 2000 items.'],
  ['game: shippuden\nP1: [Naruto]', 'P1: give fields here'],
  ['game: shippuden\nP1: Naruto\nP2: Sakura\nturn: P3', 'turn: “P3” is not a player: they are P1 to P2.'],
])('a bad field is named, with what is wrong (%#)', async (text, cause) => {
  await expect(readScenario(text)).rejects.toThrow(cause);
});
