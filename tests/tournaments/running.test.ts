import { describe, expect, test } from 'vitest';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { NotAllowed } from '../../src/tournaments/objections.ts';
import { nextStep } from '../../src/tournaments/progress.ts';
import { standingsOf } from '../../src/tournaments/standings.ts';
import { event } from './event.ts';

const LIST = writeDecklist(READY_MADE[0]);
const SET_2 = READY_MADE.find(({ cards }) => cards.some((id) => id.startsWith('2-')));

describe('entering', () => {
  test('Y1: fewer than four who are checked in cancels the event', () => {
    const { state, as, desk } = event(4);
    as(3, 'status', { entrants: [3], status: 'registered' });
    desk('pair', { round: 1 });
    expect(state.stage).toBe('cancelled');
  });

  test('a name is entered once, whatever its case, and a desk entry can be taken up once', () => {
    const { state, as, desk } = event(1);
    desk('addPlayers', { players: [{ name: 'P0' }, { name: 'By hand' }, { name: 'by  HAND' }] });
    expect(state.entrants.map(({ name }) => name)).toEqual(['p0', 'By hand']);
    expect(() => as('phone', 'join', { name: 'by hand' })).toThrow('already entered');
    const { key } = state.entrants[1];
    as('phone', 'join', { key });
    expect(state.entrants[1].playerId).toBe('phone');
    expect(() => as('other', 'join', { key })).toThrow('has been used');
  });

  test('a required list must be legal or overridden, and is locked at the start', () => {
    const { as, desk } = event(4, { decklists: 'required' });
    for (const id of [0, 1, 2]) as(id, 'decklist', { entrant: id, text: LIST });
    as(3, 'decklist', { entrant: 3, text: `${LIST}\n1x Someone New (3-001/130)` });
    expect(() => as(0, 'decklist', { entrant: 3, text: LIST })).toThrow(NotAllowed);
    expect(() => desk('pair', { round: 1 })).toThrow('No legal decklist: p3.');
    desk('overrideDecklist', { entrant: 3, note: 'A new promo' });
    desk('pair', { round: 1 });
    expect(() => as(0, 'decklist', { entrant: 0, text: LIST })).toThrow('locked');
  });

  test('Y6: the organiser’s dates decide, and changing them checks the lists again', () => {
    const { state, as, desk } = event(1, { region: 'Europe', date: '2026-09-03' });
    const problemsWith = (changes) => {
      desk('settings', { settings: { ...state.settings, ...changes } });
      return state.entrants[0].decklist.problems.length;
    };
    as(0, 'decklist', { entrant: 0, text: writeDecklist(SET_2) });
    expect(problemsWith({})).toBeGreaterThan(0);
    expect(problemsWith({ releases: { 2: '2026-09-01' } })).toBe(0);
    const cards = [SET_2.cards.find((id) => id.startsWith('2-'))];
    expect(problemsWith({ date: '2026-09-28', secondWave: { cards } })).toBe(1);
    expect(problemsWith({ secondWave: { cards, released: '2026-09-28' } })).toBe(0);
  });

  test('a latecomer waits for the desk, and starts with no points', () => {
    const { state, as, desk, play, open } = event(4);
    play(1);
    as(4, 'join');
    expect(() => as(4, 'status', { entrants: [4], status: 'checkedIn' })).toThrow('Ask the desk');
    desk('status', { entrants: [4], status: 'checkedIn' });
    expect(standingsOf(state).find(({ id }) => id === 4).points).toBe(0);
    expect(open().flatMap(({ players }) => players)).toContain(4);
  });

  test('online Sealed hands out pools, checks lists against them, and builds for whoever did not', () => {
    const { state, as, desk } = event(4, { play: 'online', format: 'sealed' });
    desk('beginBuilding');
    expect(state.entrants.map(({ pool }) => pool.length)).toEqual([60, 60, 60, 60]);
    as(0, 'decklist', { entrant: 0, text: LIST });
    expect(state.entrants[0].decklist.problems).not.toEqual([]);
    desk('pair', { round: 1 });
    expect(state.entrants.map(({ decklist }) => decklist.problems)).toEqual([[], [], [], []]);
  });
});

describe('results', () => {
  test('one counts when the opponent confirms it, and a dispute waits for the desk', () => {
    const { as, open, result } = event(4);
    const [agreed, disputed] = open();
    const say = ({ table, players }, by, winner) =>
      as(players[by], 'report', { round: 1, table, game: 1, winner: players[winner] });
    say(agreed, 0, 0);
    say(agreed, 0, 0);
    expect(agreed.outcome).toBeUndefined();
    say(agreed, 1, 0);
    expect(agreed.outcome).toMatchObject({ winner: agreed.players[0] });
    expect(() => say(agreed, 1, 1)).toThrow('Call a judge');
    say(disputed, 0, 0);
    say(disputed, 1, 1);
    expect(disputed.reports).toHaveLength(2);
    expect(() => as(agreed.players[0], 'report', { round: 1, table: 2, game: 1, winner: disputed.players[0] })).toThrow(
      NotAllowed,
    );
    result(1, 2, [disputed.players[1]]);
    expect(disputed).toMatchObject({ reports: [], outcome: { winner: disputed.players[1] } });
  });

  test('of two people at the desk, the second is told, unless they agree', () => {
    const { desk, open } = event(4);
    const [{ players }] = open();
    const enter = (winner) => desk('result', { round: 1, table: 1, games: [winner], was: `${players}///` });
    enter(players[0]);
    expect(enter(players[0])).toEqual([]);
    expect(() => enter(players[1])).toThrow('just changed');
    expect(() => desk('pair', { round: 1 })).toThrow('already paired');
    expect(() => desk('pair', { round: 2 })).toThrow('cannot be paired yet');
  });

  test('an old result can be corrected, even after the end, and the standings follow', () => {
    const { state, desk, play, result } = event(4);
    play(3);
    desk('finish');
    const { table, players } = state.rounds[0].matches.find((match) => match.players.includes(0));
    result(1, table, [Math.max(...players)]);
    expect(standingsOf(state).find(({ id }) => id === 0).points).toBe(6);
    expect(() => result(1, table, [])).toThrow('not cleared');
  });

  test('a round that has not begun can be swapped or redone, and one that has cannot be redone', () => {
    const { state, desk } = event(7);
    const pairs = () => state.rounds[0].matches.map(({ players }) => players);
    desk('pair', { round: 1 });
    const before = pairs();
    desk('swap', { round: 1, entrants: [before[0][0], before[3][0]] });
    expect(pairs()).toEqual([[before[3][0], before[0][1]], before[1], before[2], [before[0][0], null]]);
    desk('unpair', { round: 1 });
    desk('pair', { round: 1 });
    expect(pairs()).not.toEqual(before);
    desk('begin', { round: 1 });
    expect(() => desk('unpair', { round: 1 })).toThrow('has begun');
  });

  test('dropping concedes the match, and if both go, both lose (E3.3)', () => {
    const { as, desk, open } = event(4);
    const [one, other] = open();
    as(one.players[0], 'status', { entrants: [one.players[0]], status: 'dropped' });
    desk('status', { entrants: other.players, status: 'dropped' });
    expect([one.outcome, other.outcome]).toEqual([
      { kind: 'win', winner: one.players[1], how: 'concession' },
      { kind: 'bothLose' },
    ]);
  });
});

describe('judging', () => {
  test('only the desk mends things, and a judge who is removed cannot come back by the old link', () => {
    const { as, desk } = event(4);
    expect(() => as(0, 'pair', { round: 1 })).toThrow(NotAllowed);
    expect(() => as(0, 'status', { entrants: [1], status: 'dropped' })).toThrow(NotAllowed);
    as('judge', 'becomeJudge', { key: 'key' });
    as('judge', 'pair', { round: 1 });
    expect(() => as('judge', 'cancel')).toThrow('Only the organiser');
    desk('removeJudge', { playerId: 'judge' });
    expect(() => as('judge', 'becomeJudge', { key: 'key' })).toThrow('no longer valid');
  });

  test('a game loss between rounds is served in the next, and the disqualified rank last and stay out', () => {
    const { as, desk, play, open, ranking } = event(6);
    play(1);
    desk('penalise', { entrant: 0, penalty: 'gameLoss', note: '' });
    desk('penalise', { entrant: 1, penalty: 'disqualification', note: 'Marked cards' });
    expect(open().find(({ players }) => players.includes(0)).outcome).toMatchObject({ how: 'penalty' });
    expect(ranking().at(-1)).toBe(1);
    expect(() => as(1, 'status', { entrants: [1], status: 'checkedIn' })).toThrow(NotAllowed);
  });
});

describe('the cut', () => {
  const afterSwiss = () => {
    const made = event(8, { cut: 4 });
    made.play(3);
    return { ...made, swiss: made.ranking() };
  };

  test('it is seeded by rank, without anyone who dropped, and decides the top places', () => {
    const { state, desk, open, settle, ranking, swiss } = afterSwiss();
    desk('status', { entrants: [swiss[1]], status: 'dropped' });
    expect(open().map(({ players }) => players)).toEqual([
      [swiss[0], swiss[4]],
      [swiss[2], swiss[3]],
    ]);
    settle((pair) => pair[1]);
    expect(open().map(({ players }) => players)).toEqual([[swiss[4], swiss[3]]]);
    settle((pair) => pair[0]);
    expect(nextStep(state)).toEqual({ do: 'finish' });
    expect(ranking()).toEqual([4, 3, 0, 2, 1, 5, 6, 7].map((rank) => swiss[rank]));
    expect(
      standingsOf(state)
        .slice(0, 5)
        .map(({ behindOn }) => behindOn),
    ).toEqual([undefined, 'cut', 'cut', 'points', 'cut']);
  });

  test('games are reported one by one, and two win the match', () => {
    const { as, open, result } = afterSwiss();
    const [match] = open();
    const [one, other] = match.players;
    for (const [index, winner] of [one, other, other].entries()) {
      expect(match.outcome).toBeUndefined();
      for (const by of match.players) as(by, 'report', { round: 4, table: 1, game: index + 1, winner });
    }
    expect(match.outcome.winner).toBe(other);
    expect(() => result(4, 2, [], { kind: 'draw' })).toThrow('cannot be drawn');
    expect(() => result(4, 1, [one, one, other])).toThrow('more games');
  });

  test('a corrected result carries into the next round, unless that has been played', () => {
    const { open, settle, result, swiss } = afterSwiss();
    open();
    settle((pair) => pair[0]);
    const [final] = open();
    result(4, 1, [swiss[3], swiss[3]]);
    expect(final.players).toEqual([swiss[3], swiss[1]]);
    settle();
    expect(() => result(4, 1, [swiss[0], swiss[0]])).toThrow('depends on this result');
  });

  test('a winner who drops gives their next opponent a bye', () => {
    const { state, desk, open, settle, swiss } = afterSwiss();
    open();
    settle((pair) => pair[0]);
    desk('status', { entrants: [swiss[0]], status: 'dropped' });
    desk('pair', { round: 5 });
    expect(state.rounds[4].matches).toMatchObject([{ players: [swiss[1], null] }]);
    expect(nextStep(state)).toEqual({ do: 'finish' });
  });
});
