import { describe, expect, test } from 'vitest';
import { prove } from '../../bench/endgame-proof.ts';
import { botFor } from '../../src/bots/bots.ts';
import { certainWin } from '../../src/bots/sage/certain-win.ts';
import { loadSage } from '../../src/bots/sage/sage.ts';
import { Solver } from '../../src/bots/sage/solver.ts';
import { searchFor } from '../../src/bots/search.ts';
import { fastRandom } from '../../src/core/random.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { endgame } from '../../src/games/mythos/heuristics/endgame.ts';
import { hidden, scenario, withTokens } from '../mythos/scenario.ts';
import { subject } from '../mythos/subject.ts';
import { turnIn } from './play.ts';

const { rules, heuristics } = mythos;
const [NARUTO, LEE, ZABUZA, NINE_TAILS, KISAME, HAYATE] = ['1-009', '1-038', '1-086', '1-134', '1-144', '1-048'];
const [ASUMA, SHINO, DOSU, PAKKUN, GAARA, INO, ZAKU] = ['1-024', '1-032', '1-069', '1-099', '1-074', '1-019', '1-070'];
const DECK = [NARUTO, ZABUZA, KISAME, HAYATE, NINE_TAILS];
const sage = await loadSage(mythos);

/** The Missions pay 3, 4, 5 and 6. */
const lastRound = (you, foe, edge: 'you' | 'foe' = 'foe') =>
  scenario({ round: 4, edge, you, foe: { passed: true, ...foe } });
const turnOf = (state) => turnIn(mythos, state, 0, fastRandom('certain'));
const winIn = (state, stop?) => certainWin(searchFor(rules, heuristics, turnOf(state), stop), endgame);

function isWonBy(bot, game) {
  while (game.waiting !== 'over') {
    if (game.waiting.startsWith('you')) game.you.choose(bot.choose(turnOf(game.state)));
    else game.foe.choose(heuristics.policy(game.state, 1));
  }
  return game.view.result.winners.includes(0);
}

const WON = {
  'cards hidden for Gaara to count': () =>
    lastRound({ chakra: 5, hand: [GAARA, NINE_TAILS, KISAME, '1-137'] }, { points: 5, A: [ZAKU] }),
  'two AMBUSHES in one Mission, one of which discards after a draw': () =>
    lastRound(
      { chakra: 8, hand: [LEE, ASUMA, KISAME, HAYATE, '1-137', '1-091'], deck: DECK, points: 7 },
      { D: [NINE_TAILS], C: [NINE_TAILS], B: [NINE_TAILS], A: [KISAME, ZAKU] },
    ),
  'an AMBUSH before an Upgrade': () =>
    lastRound(
      { chakra: 5, hand: [LEE, '1-039', KISAME, HAYATE, '1-091'], points: 9 },
      { D: [NINE_TAILS], C: [NINE_TAILS], B: [KISAME], A: [NINE_TAILS] },
    ),
};
const ambushes = WON['two AMBUSHES in one Mission, one of which discards after a draw'];

describe('sage', () => {
  test.each(Object.entries(WON))('wins by %s, which kage misses', (_, position) => {
    expect(isWonBy(botFor(mythos, 'kage'), position())).toBe(false);
    expect(isWonBy(sage.bot(), position())).toBe(true);
  });

  test('advises a certain win first and once, with a line that wins whatever the secrets are', () => {
    const { state } = ambushes();
    const [best, ...others] = sage.weigh(turnOf(state), { effort: 0.02 });
    expect(best).toMatchObject({ chance: 1, isCertain: true });
    expect(others.map(({ choice }) => choice)).not.toContainEqual(best.choice);
    for (const seed of ['one', 'two', 'three']) {
      const twin = subject.alterSecrets(state, 0, fastRandom(seed));
      expect(winIn(twin).choice).toEqual(best.choice);
      expect(best.playOut(twin)[0]).toEqual({ seat: 0, choice: best.choice });
      expect(twin.result.winners).toEqual([0]);
    }
  });

  test('credits a player who begins the same win in another order, and not one who spoils it', () => {
    const hiding = [LEE, ASUMA, KISAME].map((card) => ({ kind: 'playHidden', card, mission: 'A' }));
    const plans = sage.weigh(turnOf(ambushes().state), { effort: 0.02, include: hiding });
    const certain = plans.filter(({ isCertain }) => isCertain).map(({ choice }) => choice.card);
    expect(certain.sort()).toEqual([ASUMA, LEE]);
  });
});

describe('a certain win', () => {
  test('may use a card yet to be drawn only if every card would do', () => {
    const drawing = (deck) => lastRound({ chakra: 5, hand: [SHINO], deck }, { points: 8 }).state;
    const cheap = [ZABUZA, NARUTO, HAYATE, ZABUZA, NARUTO, HAYATE];
    expect(winIn(drawing(cheap))).toMatchObject({ choice: { card: SHINO }, isCertain: true });
    expect(winIn(drawing([...cheap, NINE_TAILS]))).toBeUndefined();
  });

  test('must hold against every answer', () => {
    const against = (card) => lastRound({ chakra: 2, hand: [NARUTO] }, { points: 2, D: [card], A: [LEE] }, 'you').state;
    expect(winIn(against(INO))).toMatchObject({ choice: { mission: 'A' } });
    expect(prove(against(INO), 0, fastRandom('proof'))).toBe(1);
    // Pakkun scores, and may then move to the Mission that matters.
    expect(winIn(against(PAKKUN))).toBeUndefined();
    expect(prove(against(PAKKUN), 0, fastRandom('proof'))).toBe('no win');
  });

  test('does not count on a hidden card being too dear to reveal', () => {
    const against = (chakra) =>
      lastRound({ chakra: 4, hand: [DOSU] }, { chakra, points: 5, A: [withTokens(5, hidden(NINE_TAILS))] }).state;
    expect(winIn(against(0))).toMatchObject({ choice: { card: DOSU } });
    expect(winIn(against(5))).toBeUndefined();
  });

  test('is a pass where nothing more is needed', () => {
    expect(winIn(lastRound({ hand: DECK, A: [LEE] }, {}).state).choice).toEqual({ kind: 'pass' });
  });

  test('is looked for once time has made the round the last, or the opponent has no Chakra', () => {
    const you = { chakra: 2, hand: [NARUTO] };
    const game = scenario({ round: 2, you, foe: { passed: true, points: 3 } });
    expect(winIn(game.state)).toBeUndefined();
    expect(winIn(game.callTime().state)).toMatchObject({ choice: { kind: 'play', mission: 'C' } });
    const against = (chakra) => scenario({ round: 4, you, foe: { chakra, points: 5, hand: [LEE] } }).state;
    expect(winIn(against(0))).toMatchObject({ choice: { kind: 'play', mission: 'A' } });
    expect(winIn(against(5))).toBeUndefined();
  });

  test('is given up when told to stop', () => {
    expect(winIn(ambushes().state, () => true)).toBeUndefined();
  });
});

describe('the solver', () => {
  /** From either room the player may cross to the other, which is listed first, or leave and win. */
  const rooms = {
    clone: (state) => ({ ...state }),
    apply: (state, _seat, choice) =>
      Object.assign(state, choice === 'cross' ? { room: 1 - state.room } : { out: true }),
    waitingOn: ({ out }) => (out ? [] : [0]),
    decision: () => ({ prompt: null, options: ['cross', 'leave'] }),
    refusal: () => undefined,
    figures: () => null,
    result: ({ out, isLocked }) => out && { winners: [isLocked ? 1 : 0] },
  };
  const hooks = {
    isNear: () => true,
    keyOf: ({ room }) => room,
    ordered: () => [
      { choice: 'cross', doubt: 0 },
      { choice: 'leave', doubt: 9 },
    ],
  };
  const solve = (world) => new Solver({ rules: rooms, seat: 0 }, hooks, 500).solve([world]);

  test('never puts a win off', () => {
    expect([0, 1].map((room) => solve({ room }).choice)).toEqual(['leave', 'leave']);
  });

  test('runs out of steps in a circle with no way out', () => {
    expect(solve({ room: 0, isLocked: true })).toBeUndefined();
  });
});
