import { expect, test } from 'vitest';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { auditLine } from '../../src/tournaments/audit.ts';
import { sayAuditLine } from '../../src/tournaments/audit-words.ts';
import { absorb } from '../../src/tournaments/facts.ts';
import { sayListFinding } from '../../src/tournaments/list-findings.ts';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { event } from './event.ts';

const { state } = event(2);
absorb(state, { kind: 'paired', matches: [{ table: 1, players: [0, 1] }] });
absorb(state, { kind: 'result', round: 1, table: 1, games: [], outcome: { kind: 'draw' } });
absorb(state, { kind: 'paired', top: 4, matches: [{ table: 1, players: [0, 1] }] });
const swiss = { round: 1, table: 1 };
const cut = { round: 2, table: 1 };
const win = (how) => ({ kind: 'win', winner: 0, how });

test.each([
  [
    { kind: 'settings', settings: { ...DEFAULT_SETTINGS, rounds: 5, name: 'Cup' } },
    'Changed Name from “Store night” to “Cup”; Swiss rounds from By attendance to 5',
  ],
  [{ kind: 'status', entrant: 1, status: 'registered' }, 'p1 is no longer checked in'],
  [{ kind: 'decklist', entrant: 0, decklist: { problems: [] } }, 'Decklist of p0: legal'],
  [{ kind: 'decklist', entrant: 0, decklist: { problems: ['One', 'Two'] } }, 'Decklist of p0: 2 problems'],
  [
    { kind: 'decklist', entrant: 0, decklist: { problems: ['One'], override: 'A promo' } },
    'Decklist of p0: accepted by a judge: A promo',
  ],
  [{ kind: 'building', pods: [{ seats: [] }] }, 'Seated 1 Draft pod'],
  [{ kind: 'paired', top: 2, matches: [] }, 'Paired: Final'],
  [{ kind: 'paired', top: 16, matches: [] }, 'Paired: Top 16'],
  [{ kind: 'begun', at: 0 }, 'Began: Semi-finals'],
  [{ kind: 'reseated', ...swiss, players: [1, null] }, 'Round 1, table 1 is now p1 against a bye'],
  [{ kind: 'reported', ...swiss, by: 1, winner: 0 }, 'Round 1, table 1: p1 reported that p0 won'],
  [{ kind: 'result', ...cut, games: [1] }, 'Semi-finals, table 1: still playing (games to p1)'],
  [
    { kind: 'result', ...cut, games: [0, 0], outcome: win('clock') },
    'Semi-finals, table 1: p0 won (out of time) (games to p0, p0)',
  ],
  [
    { kind: 'result', ...swiss, games: [], outcome: win('absence'), corrects: true },
    'Round 1, table 1: p0 won (no-show), corrected from: a draw',
  ],
  [{ kind: 'extended', round: 1, minutes: -5 }, 'Round 1, every table: time changed by -5 min'],
  [{ kind: 'penalty', entrant: 0, penalty: 'gameLoss', note: '{late}' }, 'Game loss for p0: {late}'],
  [{ kind: 'penalty', entrant: 0, penalty: 'warning', note: '' }, 'Warning for p0'],
])('stored fact %# reaches the desk as data, and reads as a sentence', (fact, sentence) => {
  expect(sayAuditLine(JSON.parse(JSON.stringify(auditLine(state, fact))))).toBe(sentence);
});

test('a line from a newer server gets a general sentence', () => {
  expect(sayAuditLine({ code: 'fromANewerRelease' })).toContain('Reload');
});

test('a list whose problems the first release stored as sentences still shows them, and keeps its override', () => {
  const { state, as, desk } = event(1);
  const text = `Someone\n1x Someone New (3-001/130)\n${writeDecklist(READY_MADE[0]).split('\n').slice(1).join('\n')}`;
  const [{ decklist }] = as(0, 'decklist', { entrant: 0, text });
  expect(decklist.problems).toMatchObject([{ code: 'unknownSet', params: { line: 2, set: 3 } }]);
  const problems = ['Line 2: This card is from Set 3, and this release has only Sets 1 and 2.'];
  absorb(state, { kind: 'decklist', entrant: 0, decklist: { ...decklist, problems, override: 'A promo' } });
  desk('settings', { settings: { ...state.settings, releases: { 2: '2026-09-01' } } });
  expect(state.entrants[0].decklist.override).toBe('A promo');
  expect(state.entrants[0].decklist.problems.map(sayListFinding)).toEqual(problems);
});
