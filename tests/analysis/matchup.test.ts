import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { playDuels } from '../../src/analysis/duels.ts';
import { planMatchup } from '../../src/analysis/matchup.ts';
import { matchupCsv } from '../../src/analysis/matchup-csv.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { observe } from '../../src/games/mythos/study/observe.ts';
import { crewOf } from './crew.ts';

const deck = (name, strength) => ({ name, strength, cards: ['ace', 'ace', 'dud'] });

/** The stronger deck wins, and between equals the first player. Only a winner draws its aces. */
function byStrength({ decks: [one, other], first }) {
  const winner = one.strength === other.strength ? first : Number(other.strength > one.strength);
  const notesOf = (side) =>
    side === winner
      ? { points: [1, 5], dealt: ['ace', 'dud'], fetched: ['ace', 'stolen'] }
      : { points: [3, 0], dealt: ['dud'], fetched: [] };
  return { winner, margin: 0, notes: [notesOf(0), notesOf(1)] };
}

async function reportOf(plan, crew = crewOf(byStrength)) {
  const { play, report } = planMatchup({ roundRobin: false, games: 12, bot: 'random', seed: 'test', ...plan });
  await play(crew);
  return report();
}

test('one deck meets each of the field equally often, going first half the time', async () => {
  const decks = [deck('Mine', 2), deck('Weak', 1), deck('Level', 2), deck('Strong', 3)];
  expect(await reportOf({ decks, games: 10 })).toMatchObject({
    games: 12,
    firstPlayer: { games: 12, wins: 8 },
    decks: [
      {
        name: 'Mine',
        wins: 6,
        opponents: [
          { name: 'Weak', games: 4, wins: 4 },
          { name: 'Level', games: 4, wins: 2 },
          { name: 'Strong', games: 4, wins: 0 },
        ],
        first: { games: 6, wins: 4 },
        second: { games: 6, wins: 2 },
        pointsFor: [2, 2.5],
        cards: [
          { id: 'ace', games: 6, wins: 6 },
          { id: 'dud', games: 12, wins: 6 },
        ],
      },
    ],
  });
});

test('a round robin reports every deck, and tells namesakes apart', async () => {
  const { decks } = await reportOf({ decks: [deck('A', 1), deck('A', 3), deck('B', 2)], roundRobin: true });
  expect(decks.map(({ name, games, wins, pointsAgainst }) => [name, games, wins, pointsAgainst])).toEqual([
    ['A', 8, 0, [1, 5]],
    ['A (2)', 8, 8, [3, 0]],
    ['B', 8, 4, [2, 2.5]],
  ]);
});

test("the CSV keeps a deck's name as text, and leaves a rate of no games empty", async () => {
  const report = await reportOf({ decks: [deck('=A1,"x"', 1), deck('B', 2)] });
  const rows = parse(matchupCsv(report, String), { bom: true, columns: true });
  expect(rows[1]).toMatchObject({ bot: 'random', deck: `'=A1,"x"`, figure: 'win rate', games: '12', value: '0' });
  expect(rows.find(({ detail }) => detail === 'ace')).toMatchObject({ games: '0', value: '', high: '' });
});

const play = async (fixture) => (await playDuels(mythos, observe, { bot: 'random', fixtures: [fixture] }))[0];

test('in Mythos the rounds add up to the margin, and a mulligan is not a draw', async () => {
  const sum = (points) => points.reduce((a, b) => a + b);
  for (let seed = 0; seed < 20; seed++) {
    const { margin, notes } = await play({ decks: READY_MADE.slice(0, 2), first: seed % 2, seed: `${seed}` });
    expect(sum(notes[0].points) - sum(notes[1].points)).toBe(margin);
    for (const { points, dealt } of notes) expect([points.length, dealt.length]).toEqual([4, 13]);
  }
});

test('a seed deals a changed card in the place of the old one', () => {
  const [mine, theirs] = READY_MADE;
  const opening = (cards) => {
    const { setup, watch, notes } = observe([{ ...mine, cards }, theirs], 0);
    mythos.rules.start(setup, { kind: 'xoroshiro', words: [1, 2, 3, 4] }, watch);
    return notes.map(({ dealt }) => dealt);
  };
  const [hand, theirHand] = opening(mine.cards);
  const swap = (cards) => cards.map((id) => (id === hand[0] ? '2-100' : id));
  expect(opening(swap(mine.cards))).toEqual([swap(hand), theirHand]);
});

test('Mythos figures do not depend on how the games are shared out', async () => {
  const plan = { decks: READY_MADE.slice(0, 3), roundRobin: true };
  expect(await reportOf(plan, crewOf(play, 3))).toEqual(await reportOf(plan, crewOf(play)));
});
