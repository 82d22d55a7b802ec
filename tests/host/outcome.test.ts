import { describe, expect, test } from 'vitest';
import { logOf } from '../../src/cli/replay-log.ts';
import { outcomeOfResult } from '../../src/core/outcome.ts';
import { outcomeOf } from '../../src/core/outcome-of.ts';
import { checkRecord } from '../../src/core/record-file.ts';
import { verifyRecord } from '../../src/core/verify.ts';
import { voiceNaming } from '../../src/core/voice.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { outcomeLine, outcomeTitle, placeLine } from '../../src/games/outcome-words.ts';
import { findGame } from '../../src/games/registry.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { archenemiesAt, STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';
import { hostStateOf, peopleIn } from '../../src/host/host-state.ts';
import { openRecordAt } from '../../src/host/live-game.ts';
import { cutRecord } from '../../src/web/features/review/cut-record.ts';
import { after, conceding, dealtFor } from '../analysis/reviewed.ts';

const voice = voiceNaming(['Ana', 'Ben', 'Cy', 'Dee']);
const duel = () => dealtFor(mythos, { decks: READY_MADE.slice(0, 2), layout: 'slots', first: 0 });
const calling = (call) => ({ kind: 'call', call });
const standIn = (seat, more = {}) => ({ kind: 'standIn', seat, bot: 'genin', left: false, ...more });

/** A Shippuden game in which each seat owns these cards besides its starters. `A` is an Archenemy. */
function holding(...owned) {
  const dealt = dealtFor(shippuden, { players: owned.length, options: STANDARD_OPTIONS, packs: [] });
  const { position } = structuredClone(dealt.opening);
  const { id, design } = archenemiesAt(position, 1)[0];
  const cards = { A: [id], 'as much in Kicks': Array(design.vp).fill('kick'), Kick: ['kick'], nothing: [] };
  for (const [seat, what] of owned.entries()) position.players[seat].discard = cards[what];
  return openRecordAt(shippuden, dealt.setup, dealt.seats, position);
}

async function told(game, record) {
  const outcome = outcomeOf(game, record);
  const line = outcomeLine(game.id, outcome, voice);
  expect((await logOf(record, { ...voice, outcome })).at(-1)).toBe(`${line}.`);
  return [line, record.seats.map((_, seat) => placeLine(outcome, seat)).join(', ')];
}

describe('with stand-ins', () => {
  test.each([
    [
      'a stand-in that scores most comes last, and the best of those who stayed wins',
      [['A', 'Kick', 'nothing', 'nothing'], standIn(0), conceding(3)],
      [
        'Ben won with 1 point. Ana left the game and Dee conceded, and came last',
        '4th (left), Won, 2nd, 4th (conceded)',
      ],
    ],
    [
      'conceding when the others have gone wins nothing for anyone',
      [['nothing', 'Kick', 'A'], standIn(0, { left: true }), standIn(1, { left: true, absent: true }), conceding(2)],
      [
        'Nobody won, because Ana conceded, Ben left the game and Cy conceded',
        '3rd (conceded), 3rd (left), 3rd (conceded)',
      ],
    ],
    [
      'someone who took their seat back is placed as usual',
      [['Kick', 'nothing', 'A'], standIn(0), { kind: 'returned', seat: 0 }, conceding(2)],
      ['Ana won with 1 point. Cy conceded, and came last', 'Won, 2nd, 3rd (conceded)'],
    ],
    [
      'those who stayed share a win that the rules gave to a stand-in',
      [['A', 'Kick', 'Kick', 'nothing'], standIn(0), conceding(3)],
      [
        'Ben and Cy shared the win, at 1 point each. Ana left the game and Dee conceded, and came last',
        '4th (left), Won, Won, 4th (conceded)',
      ],
    ],
  ])('%s', async (_, [owned, ...acts], expected) => {
    expect(await told(shippuden, after(shippuden, holding(...owned), ...acts))).toEqual(expected);
  });

  test('Archenemies break a tie that the rules never looked at (S13.4)', async () => {
    const record = after(shippuden, holding('A', 'as much in Kicks', 'A', 'nothing'), standIn(0), conceding(3));
    const [line, places] = await told(shippuden, record);
    expect(line).toMatch(/^Cy won by owning more Archenemies, at \d+ points each/);
    expect(places).toBe('4th (left), 2nd (on the tiebreak), Won (on the tiebreak), 4th (conceded)');
  });
});

test.each([
  [{}, 'Ana won because Ben conceded', 'Won, Lost (conceded)', 'Ana wins'],
  [{ absent: true }, 'Ana claimed the win because Ben stayed away too long', 'Won, Lost (away too long)', 'Ana wins'],
  [{ absent: true, unclaimed: true }, 'Ana won because Ben left the game', 'Won, Lost (left)', 'Ana wins'],
  [{ ruling: 'loss' }, 'Ana won by a judge’s ruling', 'Won (judge’s ruling), Lost (judge’s ruling)', 'Ana wins'],
  [{ ruling: 'draw' }, 'A judge ruled the game a draw', 'Drew (judge’s ruling), Drew (judge’s ruling)', 'A draw'],
  [
    { ruling: 'allLose' },
    'Nobody won, by a judge’s ruling',
    'Lost (judge’s ruling), Lost (judge’s ruling)',
    'Nobody wins',
  ],
])('a game ended by %j is told as that, from its file too', async (how, line, places, title) => {
  const record = await checkRecord(after(mythos, duel(), 4, calling({ kind: 'concede', seat: 1, ...how })), findGame);
  expect(await told(mythos, record)).toEqual([line, places]);
  expect(outcomeTitle(outcomeOf(mythos, record), voice)).toBe(title);
});

describe('a clock that ran out', () => {
  test.each([
    [{ kind: 'outOfTime', seat: 1 }, /^Ana won \d+ to \d+\. Ben ran out of time$/],
    [{ kind: 'time' }, /^Time was called\. (Ana|Ben) won /],
  ])('is told, and playing on starts before it: %j', async (call, line) => {
    const record = after(mythos, duel(), 3, calling(call), 1000);
    expect((await told(mythos, record))[0]).toMatch(line);
    const { hostState } = hostStateOf(mythos, cutRecord(record, record.entries.length - 1, 1, 'genin'));
    expect(hostState.live.state).toEqual(hostStateOf(mythos, after(mythos, duel(), 3)).hostState.live.state);
    expect([hostState.calls, peopleIn(hostState)]).toEqual([[], [1]]);
  });
});

test('places that were edited in a record do not pass its check', () => {
  const record = after(mythos, duel(), 4, conceding(1));
  expect(verifyRecord(mythos, record).at(-1)).toMatchObject({ name: 'moves', status: 'passed' });
  record.entries.at(-1).outcome.seats.reverse();
  expect(verifyRecord(mythos, record).at(-1)).toMatchObject({ name: 'moves', status: 'failed' });
});

test.each([
  [[5, 9, 1], 'Ana won with 5 points. Ben conceded, and came last'],
  [[5, 5, 1], 'Ana won with 5 points'],
])('a bare result of %j names a conceder only where it must have been them', (scores, line) => {
  expect(outcomeLine('shippuden', outcomeOfResult({ winners: [0], scores, by: 'concession' }), voice)).toBe(line);
});
