// E6 and E7: the end of time, and the chess clock.
import { describe, expect, test } from 'vitest';
import { fastRandom, pick, seedFrom } from '../../../src/core/random.ts';
import { voiceOf } from '../../../src/core/voice.ts';
import { mythos } from '../../../src/games/mythos/game.ts';
import { passNote } from '../../../src/games/mythos/wording/labels.ts';
import { logLine } from '../../../src/games/mythos/wording/log.ts';
import { plain } from '../../../src/games/mythos/wording/phrase.ts';
import { hidden, scenario, withTokens } from '../scenario.ts';
import { subject } from '../subject.ts';
import { madeUp, missionWorth } from './made-up.ts';

const { rules } = mythos;
const [NARUTO, SAKURA, ZABUZA, HIDER, EDGE_TAKER] = ['1-009', '1-011', '1-086', '1-108', '1-148'];
/** May return to hand at the end of the round. */
const AKAMARU = '1-028';
const THREE = madeUp({ power: 3 });

const eventsOf = (game, type) => game.events.filter((event) => event.type === type);
const resultOf = (game) => rules.result(game.state);

function dealt(random = fastRandom('clocks'), deal = 'random') {
  const setup = { ...subject.deals[deal](random), first: 0 };
  return { setup, state: rules.start(setup, seedFrom(random)) };
}

describe('E6: time is called', () => {
  test.each([
    [2, { winners: [0], scores: [13, 12], by: 'score' }],
    [1, { winners: [1], scores: [12, 12], by: 'tiebreak' }],
  ])('Y3: one action each, then one evaluation, with a Mission B of base %i', (base, result) => {
    const game = scenario({
      round: 3,
      edge: 'foe',
      missions: { D: missionWorth(3), B: missionWorth(base) },
      you: { points: 8, C: [THREE], B: [THREE] },
      foe: { points: 4, hand: [THREE], D: [THREE] },
    }).callTime();
    game.you.pass();
    expect([game.edge, game.waiting]).toEqual(['foe', 'foe: turn']);
    game.foe.play(THREE, 'C');
    expect(resultOf(game)).toEqual(result);
  });

  test('E6.1: an action under way is finished, and is that player’s last', () => {
    const game = scenario({ you: { hand: [HIDER, NARUTO] }, foe: { hand: [NARUTO], D: [SAKURA] } });
    game.you.play(HIDER, 'D');
    expect(game.callTime().waiting).toBe('you: target');
    game.you.target(SAKURA);
    expect([game.waiting, game.view.lastTurns]).toEqual(['foe: turn', 1]);
    game.foe.playHidden(NARUTO, 'C');
    expect(resultOf(game).scores).toEqual([3, 0]);
  });

  test('E6.2: answering the active player’s effect is not the other’s action', () => {
    const game = scenario({ you: { hand: ['1-069'] }, foe: { D: [hidden(ZABUZA)] } });
    game.you.play('1-069', 'D').target(ZABUZA);
    game.callTime().foe.reveal(ZABUZA);
    expect(game.waiting).toBe('foe: turn');
  });

  test('E6.6: a player who had passed gets no action, and keeps the Edge taken by it', () => {
    const game = scenario({ edge: 'foe', foe: { hand: [NARUTO, NARUTO] } });
    game.you.pass();
    game.callTime().foe.playHidden(NARUTO, 'D');
    expect(resultOf(game)).toEqual({ winners: [0], scores: [0, 0], by: 'tiebreak' });
  });

  test('E6.6: a card cannot take the Edge, even one that was already asking', () => {
    const layout = { edge: 'foe', you: { hand: [EDGE_TAKER] } };
    const [before, during] = [scenario(layout).callTime(), scenario(layout)];
    before.you.play(EDGE_TAKER, 'D');
    expect(during.you.play(EDGE_TAKER, 'D').prompt.kind).toBe('use');
    for (const game of [before, during.callTime()]) expect([game.edge, game.waiting]).toEqual(['foe', 'foe: turn']);
  });

  test('E6.7: the face-up Missions are scored with their SCORE lines, and no End phase follows', () => {
    const game = scenario({ missions: { D: '1-M01' }, you: { D: [AKAMARU], C: [hidden(ZABUZA)] } });
    expect(game.callTime().view.figures.missions.map(({ scoringsLeft }) => scoringsLeft)).toEqual([1, 1]);
    game.endActions().you.target(ZABUZA);
    expect(eventsOf(game, 'scored').map(({ mission, amount }) => `${mission} ${amount}`)).toEqual(['D 2', 'C 4']);
    expect([game.waiting, game.tokens(ZABUZA), eventsOf(game, 'roundEnded')]).toEqual(['over', 2, []]);
  });

  test('E6.8: in setup, the mulligans are finished and round 1 has one action each', () => {
    const { state } = dealt();
    rules.referee(state, { kind: 'time' });
    const asked = ['accept', 'decline', 'pass', 'pass'].map((kind) => {
      const [seat] = rules.waitingOn(state);
      rules.apply(state, seat, { kind });
      return seat;
    });
    expect([asked, state.round, rules.result(state).winners]).toEqual([[0, 1, 0, 1], 1, [0]]);
  });

  test('E6.8: in a Start phase, its effects are finished and the Edge holder is active', () => {
    const team = madeUp({ keywords: ['Team 7'] });
    const game = scenario({ you: { hand: [NARUTO, NARUTO] }, foe: { D: ['2-007', team, NARUTO] } }).endActions();
    expect([game.view.round, game.callTime().waiting]).toEqual([3, 'foe: target']);
    game.foe.target(team);
    game.you.playHidden(NARUTO, 'B');
    game.foe.pass();
    expect([game.view.round, game.waiting]).toEqual([3, 'over']);
  });

  test('E6.8: in an evaluation, it is finished and the game ends without an End phase', () => {
    const game = scenario({ missions: { D: '1-M01' }, you: { D: [AKAMARU], C: [THREE] } }).endActions();
    game.callTime().you.decline();
    expect([resultOf(game).scores, eventsOf(game, 'roundEnded')]).toEqual([[6, 0], []]);
  });

  test('E6.8: in an End phase, it is finished and nothing is scored again', () => {
    const game = scenario({ you: { D: [AKAMARU], C: [withTokens(2, THREE)] } }).endActions();
    game.callTime().you.accept();
    expect([resultOf(game).scores, game.you.hand, game.tokens(THREE)]).toEqual([[7, 0], [AKAMARU], 0]);
  });
});

describe('E7: a chess clock runs out', () => {
  test('Y4: the forced pass takes no Edge, and the other plays on', () => {
    const game = scenario({ edge: 'foe', foe: { hand: [NARUTO, ZABUZA] } });
    game.runOut(game.you).foe.playHidden(NARUTO, 'D').playHidden(ZABUZA, 'D');
    expect([game.edge, game.waiting, game.view.players[0].passed]).toEqual(['foe', 'foe: turn', true]);
  });

  test('E7.7: the opponent’s own pass counts as the first, in every round left', () => {
    const game = scenario({ you: { points: 1 } });
    game.runOut(game.you);
    expect([game.edge, passNote(game.foe.view)]).toEqual(['you', 'takes the Edge, ends the round']);
    expect(game.foe.pass().view).toMatchObject({ edge: 1, round: 3 });
    game.foe.pass().pass();
    expect(eventsOf(game, 'passed').filter(({ forced }) => forced)).toHaveLength(3);
    expect(resultOf(game).winners).toEqual([0]);
  });

  test('a pass made in time keeps the Edge that it took', () => {
    const game = scenario({ edge: 'foe' });
    game.you.pass();
    game.runOut(game.you).foe.pass();
    expect([game.edge, game.view.round, game.waiting]).toEqual(['you', 3, 'foe: turn']);
  });

  test('E7.7: an optional effect is declined, though it was already asking', () => {
    const game = scenario({ you: { hand: [HIDER] }, foe: { D: [SAKURA] } });
    game.runOut(game.you.play(HIDER, 'D'));
    expect([game.foe.at('D'), game.waiting]).toEqual([[SAKURA], 'foe: turn']);
  });

  test('E7.7: a compulsory choice takes its first option', () => {
    const game = scenario({ missions: { D: '1-M03' }, you: { D: [THREE] }, foe: { hand: [ZABUZA, NARUTO] } });
    game.runOut(game.foe).you.pass();
    expect([game.foe.discard, game.view.round]).toEqual([[NARUTO], 3]);
  });

  test.each([
    [10, [ZABUZA]],
    [0, []],
  ])('made to reveal with %i Chakra, they do so if they can', (chakra, left) => {
    const game = scenario({ you: { hand: ['1-069'] }, foe: { chakra, D: [hidden(ZABUZA)] } });
    game.runOut(game.foe).you.play('1-069', 'D').target(ZABUZA);
    expect([game.foe.at('D'), game.waiting]).toEqual([left, 'you: turn']);
  });

  test('with both out, even in setup, the game plays out to its end', () => {
    const { state } = dealt();
    const events = [];
    for (const seat of [1, 0]) rules.referee(state, { kind: 'outOfTime', seat }, (event) => events.push(event));
    expect(events.filter(({ type }) => type === 'mulligan').map(({ taken }) => taken)).toEqual([false, false]);
    expect([state.round, rules.result(state)]).toEqual([4, { winners: [0], scores: [0, 0], by: 'tiebreak' }]);
  });
});

const CALLS = [{ kind: 'time' }, { kind: 'outOfTime', seat: 0 }, { kind: 'outOfTime', seat: 1 }];

test.each([...CALLS, { kind: 'concede', seat: 0 }])('%j changes nothing when repeated, or after the game', (call) => {
  const [repeated, over] = [scenario({}).call(call), scenario({}).call({ kind: 'concede', seat: 1 })];
  for (const game of [repeated, over]) {
    const before = JSON.stringify([game.state, game.events]);
    expect(JSON.stringify([game.call(call).state, game.events])).toBe(before);
  }
});

test('the log tells of time, and a pass says what it would end', () => {
  const game = scenario({}).callTime();
  expect(passNote(game.you.view)).toBe('keeps the Edge');
  expect(passNote(game.runOut(game.you).foe.view)).toBe('ends the game');
  expect(game.events.map((event) => plain(logLine(event, voiceOf([{ name: 'Ana' }, { name: 'Ben' }]))))).toEqual([
    'Time was called: one last turn each, then the Missions are scored, and the Edge stays where it is.',
    'Ana ran out of time, and must pass from now on.',
    'Ana had to pass, being out of time.',
  ]);
});

test('a call at any decision of a game leads to a sound ending', () => {
  const random = fastRandom('calls everywhere');
  const step = (state, onEvent?) =>
    rules.apply(state, state.decider, subject.steer(rules.decision(state, state.decider).options, random), onEvent);
  const phases = new Set();
  for (const deal of ['roundEnds', 'fates', 'grantedPlays', 'duels', 'forcedReveals', 'drafted']) {
    const { setup, state } = dealt(random, deal);
    for (; !state.result; step(state)) {
      const [call, called, events] = [pick(CALLS, random), rules.clone(state), []];
      const hear = (event) => events.push(event);
      phases.add(`${call.kind} ${state.phase}`);
      for (rules.referee(called, call, hear); !called.result; step(called, hear))
        if (called.decider === call.seat) expect.fail('A player who is out of time is asked');
      expect(mythos.faults(called, setup)).toEqual([]);
      const ending = call.kind === 'time' ? { round: state.round || 1, edge: state.edge } : { round: 4 };
      expect(called).toMatchObject(ending);
      expect(events.filter(({ forced, tookEdge }) => forced && tookEdge)).toEqual([]);
    }
  }
  expect(phases.size).toBe(8);
});
