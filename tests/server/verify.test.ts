import { describe, expect, test } from 'vitest';
import { commitmentTo, seedOf } from '../../src/core/deal.ts';
import { checkRecord } from '../../src/core/record-file.ts';
import { overallStatus, verifyRecord } from '../../src/core/verify.ts';
import { findGame, GAME_IDS } from '../../src/games/registry.ts';
import { DEAL, dealtRecord } from './records.ts';

const OTHER = 'd4'.repeat(32);
const SEEN = { commitment: DEAL.commitment, nonce: DEAL.nonces[1] };

describe.each(GAME_IDS)('a record of %s', async (id) => {
  const [game, honest] = [await findGame(id), await dealtRecord(id)];

  /** The checks that did not pass. */
  const doubts = async (change, seen = SEEN) => {
    const record = structuredClone(honest);
    change(record);
    const checks = verifyRecord(game, await checkRecord(record, findGame), seen);
    return checks
      .filter(({ status }) => status !== 'passed')
      .map(({ name, status }) => `${name} ${status}`)
      .join(', ');
  };
  const redealt = (record, deal) => Object.assign(record, { deal, seed: seedOf(deal) });

  test('passes whole, take-back included, but only against a hash that was seen', () => {
    expect(overallStatus(verifyRecord(game, honest, SEEN))).toBe('passed');
    expect(overallStatus(verifyRecord(game, honest))).toBe('unchecked');
    expect(overallStatus(verifyRecord(game, honest, { commitment: OTHER }))).toBe('failed');
  });

  test.each([
    ['another key', (record) => (record.deal.key = OTHER), 'key failed, seed failed'],
    [
      'another key with its own hash',
      (record) => redealt(record, { ...DEAL, key: OTHER, commitment: commitmentTo(OTHER) }),
      'commitment failed, opening failed, moves unchecked',
    ],
    [
      'my number replaced',
      (record) => redealt(record, { ...DEAL, nonces: [DEAL.nonces[0], OTHER] }),
      'nonce failed, opening failed, moves unchecked',
    ],
    ['no deal at all', (record) => delete record.deal, 'commitment failed'],
    [
      'a stacked deck',
      (record) => record.opening.position.players[0].deck.reverse(),
      'opening failed, moves unchecked',
    ],
    ['an event left out', (record) => record.entries.at(-1).events.pop(), 'moves failed'],
    ['another winner', (record) => (record.entries.at(-1).result.winners = [1]), 'moves failed'],
    ['a move out of turn', (record) => (record.entries[0].seat = 1 - record.entries[0].seat), 'moves failed'],
    ['a move after the end', (record) => record.entries.push({ ...record.entries.at(-1), patch: [] }), 'moves failed'],
    [
      'a card that vanishes from the replay',
      (record) => record.entries.at(-1).patch.push({ op: 'remove', path: '/position/players/1/hand/0' }),
      'moves failed',
    ],
    ['other rules', (record) => Object.assign(record, { rulesVersion: 99 }).entries[0].events.pop(), 'moves unchecked'],
    [
      'other rules and a stacked deck',
      (record) => Object.assign(record, { rulesVersion: 99 }).opening.position.players[0].deck.reverse(),
      'opening failed, moves unchecked',
    ],
  ])('with %s', async (_, change, expected) => {
    expect(await doubts(change)).toBe(expected);
  });

  test('of a solo game has no hash to check, and the rest still is', async () => {
    expect(await doubts((record) => delete record.deal, {})).toBe('commitment unchecked');
  });
});
