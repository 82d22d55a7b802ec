import { describe, expect, test } from 'vitest';
import { auditLine, withEffects } from '../../src/tournaments/audit.ts';
import { sayAuditLine } from '../../src/tournaments/audit-words.ts';
import { absorb } from '../../src/tournaments/facts.ts';
import { NotAllowed } from '../../src/tournaments/objections.ts';
import { stampOf } from '../../src/tournaments/results.ts';
import { matchOf } from '../../src/tournaments/tournament.ts';
import { event } from './event.ts';

const win = (winner, how) => ({ kind: 'win', winner, how });

/** A round under way, and its first match: `a` against `b`. With `inCut`, a semi-final. */
function running(inCut = false, settings = {}) {
  const made = event(8, { rounds: inCut ? 1 : 3, cut: inCut ? 4 : 0, ...settings });
  const { state, desk } = made;
  if (inCut) made.play(1);
  const [match] = made.open();
  const [round, [a, b]] = [state.rounds.length, match.players];
  /** Returns the ruling's id. */
  const rule = (kind, entrant, rest = {}) => {
    if (kind === 'drop') desk('status', { entrants: [entrant], status: 'dropped', ...rest });
    else if (kind === 'noShow') desk('noShow', { round, table: 1, entrant, was: stampOf(match) });
    else desk('penalise', { entrant, penalty: kind, note: '', ...rest });
    return state.rulings.length - 1;
  };
  const enter = (games, outcome = undefined) => made.result(round, 1, games, outcome);
  const withdraw = (ruling) => desk('withdraw', { ruling });
  const seen = () => [match.games, match.outcome, state.entrants.map(({ status }) => status)];
  return { ...made, match, round, a, b, rule, enter, withdraw, seen };
}

const KINDS = ['warning', 'gameLoss', 'disqualification', 'noShow', 'drop'];

describe.each([
  ['Swiss', false],
  ['the cut', true],
])('in %s', (_, inCut) => {
  const after = (rulings, withdrawn = undefined) => {
    const { match, rule, withdraw, seen } = running(inCut);
    const ids = rulings.map(([kind, seat]) => rule(kind, match.players[seat]));
    if (withdrawn !== undefined) withdraw(ids[withdrawn]);
    return seen();
  };

  test.each(KINDS)('a %s and any other ruling give the same in either order, and either can be undone', (kind) => {
    const one = [kind, 0];
    for (const other of KINDS.flatMap((each) => [[each, 1], ...(each === kind ? [] : [[each, 0]])])) {
      expect(after([one, other])).toEqual(after([other, one]));
      expect(after([one, other], 0)).toEqual(after([other]));
      expect(after([one, other], 1)).toEqual(after([one]));
    }
    expect(after([one], 0)).toEqual(after([]));
  });

  test('game losses for both players cancel, and neither is owed afterwards', () => {
    const { a, b, match, rule, settle, open } = running(inCut);
    rule('gameLoss', a);
    expect(match).toMatchObject({ games: [b], awarded: [0] });
    rule('gameLoss', b);
    expect([match.games, match.outcome]).toEqual([[], undefined]);
    settle();
    expect(open().flatMap(({ games }) => games)).toEqual([]);
  });
});

describe('a game loss', () => {
  test('must be in any result that the desk enters', () => {
    const { a, b, match, rule, enter, withdraw } = running(true);
    const loss = rule('gameLoss', a);
    expect(() => enter([a, a])).toThrow('leaves out a game loss');
    enter([a, b, a]);
    expect(match).toMatchObject({ games: [b, a, a], outcome: win(a, 'played') });
    expect(() => enter([a, a])).toThrow('leaves out a game loss');
    withdraw(loss);
    expect(match).toMatchObject({ games: [a, a], awarded: [], outcome: win(a, 'played') });
  });

  test('that decides a Swiss match allows no other result, and is not cleared with it', () => {
    const { a, rule, enter } = running();
    rule('gameLoss', a);
    expect(() => enter([a])).toThrow('leaves out a game loss');
    expect(() => enter([], { kind: 'draw' })).toThrow('leaves out a game loss');
    expect(() => enter([])).toThrow('Withdraw the ruling');
  });

  test('takes its place among reported games, and its withdrawal reopens the match', () => {
    const { as, round, a, b, match, rule, withdraw } = running(true);
    const report = (winner) => {
      const game = match.games.length + 1;
      for (const by of [a, b]) as(by, 'report', { round, table: 1, game, winner });
    };
    report(a);
    const loss = rule('gameLoss', a);
    report(b);
    expect(match).toMatchObject({ games: [a, b, b], awarded: [1], outcome: win(b, 'played') });
    withdraw(loss);
    expect([match.games, match.outcome]).toEqual([[a, b], undefined]);
  });

  test('waits for the next match if this one was played out, is used up, or is to be left alone', () => {
    for (const give of [
      ({ a, rule, enter }) => [enter([a]), rule('gameLoss', a)],
      ({ a, rule }) => [rule('gameLoss', a), rule('gameLoss', a)],
      ({ a, b, rule }) => [rule('gameLoss', b), rule('gameLoss', a, { later: true })],
    ]) {
      const made = running();
      const { a, state, settle, open } = made;
      give(made);
      expect(made.match.games).toHaveLength(1);
      settle();
      open();
      expect(matchOf(state.rounds[1], a)).toMatchObject({ awarded: [0], outcome: { how: 'penalty' } });
      settle();
      expect(open().flatMap(({ games }) => games)).toEqual([]);
    }
  });

  test('is served in a match that is cleared, although the next round had been paired and taken back', () => {
    const { desk, a, b, match, rule, enter, settle } = running();
    settle();
    rule('gameLoss', a);
    desk('pair', { round: 2 });
    desk('unpair', { round: 2 });
    enter([]);
    expect(match.outcome).toEqual(win(b, 'penalty'));
  });

  test('is served once when its pairings are swapped or redone', () => {
    const { state, desk, a, rule, settle, open } = running();
    settle();
    rule('gameLoss', a);
    desk('pair', { round: 2 });
    const other = state.rounds[1].matches.find(({ players }) => !players.includes(a)).players[0];
    desk('swap', { round: 2, entrants: [a, other] });
    desk('unpair', { round: 2 });
    expect(open().filter(({ outcome }) => outcome)).toEqual([matchOf(state.rounds[1], a)]);
  });
});

describe('dropping', () => {
  test('yields to a result that was played, whichever came first', () => {
    const { a, match, rule, enter } = running();
    rule('drop', a);
    enter([a]);
    expect(match.outcome).toEqual(win(a, 'played'));
  });

  test('by both loses both the match, unless the second leaves only afterwards', () => {
    const { a, b, match, rule, withdraw } = running();
    rule('drop', a);
    const second = rule('drop', b);
    expect(match.outcome).toEqual({ kind: 'bothLose' });
    withdraw(second);
    rule('drop', b, { later: true });
    expect(match.outcome).toEqual(win(b, 'concession'));
  });

  test('is undone by the desk, but a player who comes back has still lost', () => {
    const { state, as, desk, a, b, match, rule, withdraw, settle, open } = running();
    const back = { entrants: [a], status: 'checkedIn' };
    rule('drop', a);
    desk('status', back);
    expect([match.outcome, state.entrants[a].status]).toEqual([undefined, 'checkedIn']);
    const again = rule('drop', a);
    expect(() => as(a, 'withdraw', { ruling: again })).toThrow(NotAllowed);
    as(a, 'status', back);
    expect([match.outcome, state.entrants[a].status]).toEqual([win(b, 'concession'), 'checkedIn']);
    settle();
    expect(open().find(({ players }) => players.includes(a)).outcome).toBeUndefined();
    withdraw(again);
    expect(withdraw(again)).toEqual([]);
  });

  test('concedes the match even if they were already to leave after it', () => {
    const { a, b, match, rule } = running();
    rule('drop', a, { later: true });
    rule('drop', a);
    expect(match.outcome).toEqual(win(b, 'concession'));
  });

  test('concedes no match in which they are seated late, once they are back', () => {
    const { state, as, desk, a, rule, settle, open } = running();
    settle();
    rule('drop', a);
    const [holder] = open().at(-1).players;
    as(a, 'status', { entrants: [a], status: 'checkedIn' });
    desk('seatLate', { round: 2, entrants: [a, holder] });
    expect(matchOf(state.rounds[1], a).outcome).toBeUndefined();
  });

  test('concedes no match of pairings that are made again after the player is back', () => {
    const { state, as, desk, a, rule, settle, open } = running();
    settle();
    desk('pair', { round: 2 });
    rule('drop', a);
    as(a, 'status', { entrants: [a], status: 'checkedIn' });
    desk('unpair', { round: 2 });
    open();
    expect(matchOf(state.rounds[1], a).outcome).toBeUndefined();
  });
});

describe('a no-show', () => {
  const absent = () => {
    const made = running();
    absorb(made.state, { kind: 'tableOpened', round: 1, table: 1, code: 'FIRST' });
    absorb(made.state, { kind: 'ruled', ruling: { kind: 'noShow', entrant: made.a, round: 1, drops: true } });
    return made;
  };

  test('is back when its result is cleared, the match gets a new table, and the log says so', () => {
    const { state, a, match, enter } = absent();
    expect(state.entrants[a].status).toBe('dropped');
    const copy = structuredClone(state);
    const lines = enter([]).map((fact) => {
      const line = auditLine(copy, fact);
      return sayAuditLine(withEffects(copy, line, absorb(copy, fact)));
    });
    expect([state.entrants[a].status, match.outcome, match.code]).toEqual(['checkedIn', undefined, undefined]);
    expect(lines.at(-1)).toBe(
      `Withdrew “p${a} did not show up” · Round 1, table 1: no result · p${a} is back in the event`,
    );
  });

  test('stands under a result that they still lose, and not under one that they win', () => {
    const { state, a, b, enter } = absent();
    enter([b]);
    expect(state.entrants[a].status).toBe('dropped');
    enter([a]);
    expect(state.entrants[a].status).toBe('checkedIn');
  });

  test('sets a result aside only while it stands', () => {
    const { a, b, match, rule, enter, withdraw } = running();
    enter([a]);
    const absence = rule('noShow', a);
    expect(match).toMatchObject({ games: [], outcome: win(b, 'absence') });
    withdraw(absence);
    expect(match).toMatchObject({ games: [a], outcome: win(a, 'played') });
  });

  test('leaves the opponent their win when they drop', () => {
    const { b, match, rule } = absent();
    rule('drop', b);
    expect(match.outcome).toEqual(win(b, 'absence'));
  });
});

describe('withdrawing once the round is over', () => {
  test('keeps the outcome of a match that would have none, and it can then be corrected', () => {
    const { a, b, match, rule, enter, withdraw, settle, open } = running();
    const loss = rule('gameLoss', a);
    settle();
    open();
    withdraw(loss);
    expect(match).toMatchObject({ games: [], outcome: win(b, 'penalty') });
    enter([a]);
    expect(match.outcome).toEqual(win(a, 'played'));
  });

  test.each([false, true])('keeps the same outcome whichever of two rulings goes first: %s', (isReversed) => {
    const { a, b, match, rule, withdraw, settle, open } = running();
    const rulings = [rule('gameLoss', a), rule('drop', b)];
    settle();
    open();
    for (const ruling of isReversed ? rulings.reverse() : rulings) withdraw(ruling);
    expect(match.outcome).toEqual(win(b, 'penalty'));
  });

  test('does not go back to a no-show that was cleared', () => {
    const { a, b, match, rule, enter, withdraw, settle, open } = running();
    rule('noShow', a);
    const disqualification = rule('disqualification', b);
    settle();
    open();
    enter([]);
    withdraw(disqualification);
    expect(match.outcome).toEqual(win(a, 'penalty'));
  });

  test.each([false, true])('carries a new winner forward in the cut, unless the final is played: %s', (isPlayed) => {
    const { a, b, rule, enter, withdraw, settle, open } = running(true);
    rule('gameLoss', a);
    const second = rule('gameLoss', b);
    enter([b, a, a]);
    settle();
    const [final] = open();
    expect(final.players).toContain(a);
    if (isPlayed) settle();
    if (isPlayed) return expect(() => withdraw(second)).toThrow('depends on this result');
    withdraw(second);
    expect(final.players).toContain(b);
  });

  test('a finalist can be replaced although their disqualification has decided the final', () => {
    const { a, b, rule, enter, settle, open } = running(true);
    enter([a, a]);
    settle();
    const [final] = open();
    rule('disqualification', a);
    enter([b, b]);
    expect([final.players.includes(b), final.outcome]).toEqual([true, undefined]);
  });

  test('stores the final standings again', () => {
    const { state, desk, a, rule, enter, withdraw, settle } = running(false, { rounds: 1 });
    enter([a]);
    settle();
    desk('finish');
    const before = state.finalStandings;
    const out = rule('disqualification', a);
    expect(state.finalStandings.at(-1)).toMatchObject({ id: a, wins: 1 });
    withdraw(out);
    expect(state.finalStandings).toEqual(before);
  });
});

test('a table’s time and the room’s are apart, and each can be withdrawn', () => {
  const { state, desk, withdraw } = running();
  const [round] = state.rounds;
  const times = () => [round.extraMinutes, ...round.matches.slice(0, 2).map(({ extraMinutes }) => extraMinutes)];
  desk('extend', { round: 1, minutes: 5 });
  desk('extend', { round: 1, table: 1, minutes: -1 });
  expect(times()).toEqual([5, -1, 0]);
  withdraw(0);
  expect(times()).toEqual([0, -1, 0]);
  withdraw(1);
  expect(times()).toEqual([0, 0, 0]);
});

test('the first release’s penalties keep what they came to, and one still owed is served once', () => {
  const { state, a, b, match, withdraw, settle, open } = running();
  const penalty = (entrant) => ({ kind: 'penalty', entrant, penalty: 'gameLoss', note: '', round: 1 });
  for (const fact of [
    penalty(a),
    { kind: 'result', round: 1, table: 1, games: [b], outcome: win(b, 'penalty') },
    penalty(b),
    { kind: 'lossesOwed', entrant: b, count: 1 },
  ])
    absorb(state, fact);
  expect(match).toMatchObject({ games: [b], outcome: win(b, 'penalty') });
  expect(() => withdraw(0)).toThrow('before this site was updated');
  settle();
  expect(open().filter(({ outcome }) => outcome)).toEqual([matchOf(state.rounds[1], b)]);
  settle();
  expect(open().filter(({ outcome }) => outcome)).toEqual([]);
});

test('a correction is not carried into a match whose result a no-show has only set aside', () => {
  const { state, desk, play, open, result } = event(4, { rounds: 1, cut: 4 });
  play(2);
  const [final] = open();
  const [winner] = final.players;
  result(3, 1, [], { kind: 'win', winner, how: 'concession' });
  desk('noShow', { round: 3, table: 1, entrant: winner, was: stampOf(final) });
  const loser = state.rounds[1].matches[0].players.find((id) => id !== winner);
  expect(() => result(2, 1, [loser, loser])).toThrow('depends on this result');
});
