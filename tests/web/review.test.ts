import { expect, test } from 'vitest';
import { storyOf } from '../../src/analysis/review-moments.ts';
import { seedOf } from '../../src/core/deal.ts';
import { fastRandom } from '../../src/core/random.ts';
import { checkRecord } from '../../src/core/record-file.ts';
import { verifyRecord } from '../../src/core/verify.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { findGame } from '../../src/games/registry.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';
import { hostStateOf, peopleIn } from '../../src/host/host-state.ts';
import { openRecord } from '../../src/host/live-game.ts';
import { bandsOf, lineOf, spread } from '../../src/web/features/review/chart-layout.ts';
import { cutRecord } from '../../src/web/features/review/cut-record.ts';
import { practise } from '../../src/web/features/review/retry-practice.ts';
import { caveatsOf, gradeOf, pointsLost } from '../../src/web/features/review/wording.ts';
import { points } from '../../src/web/play/hint/percent.ts';
import { after, conceding, dealtFor, people } from '../analysis/reviewed.ts';
import { subject } from '../mythos/subject.ts';
import { DEAL } from '../server/records.ts';

test('a timed online game, cut in the middle of an action, is a sound casual game against a bot', async () => {
  const terms = { bestOf: 3, takeBacks: 'byConsent', clock: { kind: 'chess', seconds: 600 } };
  const setup = subject.deals.random(fastRandom('cut'));
  const dealt = openRecord(mythos, setup, people(2), seedOf(DEAL), { terms, wins: [1, 0], deal: DEAL });
  const away = { kind: 'standIn', seat: 1, bot: 'chunin', left: true };
  const record = after(mythos, dealt, 6, { kind: 'takeBack', keep: 2, seat: 0 }, away, 1000);
  const moves = after(mythos, dealt, 1000).entries.findLastIndex(({ patch }) => !patch) + 1;

  const cut = await checkRecord(cutRecord(record, moves, 1, 'kage'), findGame);
  expect(cut.seats).toEqual([{ name: 'Kage', bot: 'kage' }, { name: 'Person 1' }]);
  expect([cut.terms, cut.wins, cut.deal, ...cut.entries.map(({ time }) => time)].filter(Boolean)).toEqual([]);
  expect(verifyRecord(mythos, cut).at(-1)).toMatchObject({ name: 'moves', status: 'passed' });
  const { hostState, keep } = hostStateOf(mythos, cut);
  expect(keep).toBeUndefined();
  expect(peopleIn(hostState)).toEqual([1]);
  expect(hostState.live.state.frames).not.toEqual([]);
  expect(hostState.live.state).toEqual(hostStateOf(mythos, after(mythos, dealt, moves)).hostState.live.state);
});

test('a person may take over a bot’s seat, and several bots get names of their own', () => {
  const record = after(
    shippuden,
    dealtFor(shippuden, { players: 3, options: STANDARD_OPTIONS, packs: [] }),
    conceding(0),
  );
  record.seats[1] = { name: 'Genin', bot: 'genin' };
  expect(cutRecord(record, 0, 1, 'jonin')).toMatchObject({
    seats: [{ name: 'Jonin 1', bot: 'jonin' }, { name: 'Player' }, { name: 'Jonin 3', bot: 'jonin' }],
    entries: [],
  });
});

test.each([
  [2, 'Kage', ['Kage', 'Kage (bot)']],
  [2, 'kage', ['kage', 'Kage (bot)']],
  [3, 'Kage 3', ['Kage 3', 'Kage 2', 'Kage 3 (bot)']],
])('among %i players, no bot shares the name of a person called %s', (players, name, names) => {
  const record = dealtFor(shippuden, { players, options: STANDARD_OPTIONS, packs: [] });
  record.seats[0] = { name };
  expect(cutRecord(record, 0, 0, 'kage').seats.map((seat) => seat.name)).toEqual(names);
});

test('a retry opens in the middle of an action as the player saw it, and takes one legal move', () => {
  const record = after(mythos, dealtFor(mythos, subject.deals.random(fastRandom('review'))), 1000);
  const { moments } = storyOf(mythos, record, 0);
  const at = moments.findIndex(({ move, decided }) => decided && move > 0 && !record.entries[move - 1].patch);
  const { view, decided } = moments[at];
  const [tries, heard, reloaded] = [[], [], []];
  const practice = { rules: mythos.rules, record, seat: 0, moments, at, onTry: (option) => tries.push(option) };
  const connection = practise(practice);
  connection.subscribe((message) => heard.push(message));
  const { options } = decided.decision;
  for (const choice of [{ kind: 'reveal', character: 999 }, options[1], options[0]])
    connection.send({ type: 'choose', seq: 0, choice });

  expect(heard.map(({ type }) => type)).toEqual(['sync', 'refused', 'update', 'rejected']);
  expect(heard[0].status).toMatchObject({ view, decision: decided.decision });
  expect(heard[2].status.decision).toBeUndefined();
  expect(tries).toEqual([1]);
  practise({ ...practice, tried: 1 }).subscribe((message) => reloaded.push(message));
  expect(reloaded[0].status).toEqual(heard[2].status);
});

test('the chart labels every round, but only some turns of a long game', () => {
  const labels = (periods: number[]) => bandsOf(periods).flatMap(({ period, labelled }) => (labelled ? [period] : []));
  expect(labels([0, 1, 1, 2, 3, 4, 4])).toEqual([1, 2, 3, 4]);
  expect(labels(Array.from({ length: 45 }, (_, turn) => turn))).toEqual([10, 20, 30, 40]);
  expect(bandsOf([1, 1, 2, 2, 2])).toMatchObject([
    { from: 0, to: 50 },
    { from: 50, to: 100 },
  ]);
});

test('the line stops at the first chance that is still to come', () => {
  expect(lineOf([0.5, 0.75, undefined, 0.1, 1], 5)).toEqual([
    [0, 50],
    [25, 25],
  ]);
});

test('pins that crowd the end of the game stay apart, and on the chart', () => {
  expect(spread([5, 95, 96, 99])).toEqual([5, 80, 90, 100]);
  expect(spread([96, 5, 99, 95])).toEqual([90, 5, 100, 80]);
});

test('only a result is shown as certain, and a grade follows the figures shown', () => {
  expect([0, 0.002, 0.998, 1].map(points)).toEqual([0, 1, 99, 100]);
  const grades = [0.574, 0.576, 0.7].map((best) => gradeOf(pointsLost({ chances: { made: 0.5, best } })));
  expect(grades).toEqual(['Inaccuracy', 'Mistake', 'Blunder']);
});

test('a review says what it could not judge', () => {
  expect(caveatsOf({ refused: 0, standIn: 0, unreadable: 0 }, false)).toEqual([]);
  expect(caveatsOf({ refused: 1, standIn: 4, unreadable: 0 }, true)).toEqual([
    'This game was played under another version of the rules. It is judged by today’s.',
    'Not judged: 1 choice that today’s rules do not lead to.',
    'Not judged: 4 choices made by a bot that stood in.',
  ]);
});
