import { describe, expect, test } from 'vitest';
import { advise, workOutAdvice } from '../../src/analysis/advice.ts';
import { fastRandom, pick } from '../../src/core/random.ts';
import { describeReason as sayMythos } from '../../src/games/mythos/wording/advice-reasons.ts';
import { describeReason as sayShippuden } from '../../src/games/shippuden/wording/advice-reasons.ts';
import { playGame } from '../bots/play.ts';
import { subject as mythos } from '../mythos/subject.ts';
import { subject as shippuden } from '../shippuden/subject.ts';
import { MYTHOS_CLAIMS, replayed, SHIPPUDEN_CLAIMS } from './advice-claims.ts';

/** These claim only how the chances compare. */
const COMMON = [
  'certainWin',
  'unbeaten',
  'onlyMove',
  'allAlike',
  'slightlyBest',
  'best',
  'same',
  'close',
  'worse',
  'unproved',
];

const LESS_OFTEN = { winsLessOften: 'winsMission', defeatsLessOften: 'defeats' };

/** Plays a game for each deal. It visits every question of a rare kind, and some of the turns. */
function positionsOf(subject, deals: string[], every: number) {
  const { rules, heuristics } = subject.game;
  return deals.flatMap((deal, index) => {
    const random = fastRandom(`advice ${deal} ${index}`);
    const met = new Set<string>();
    const positions = [];
    playGame(subject.game, subject.deals[deal](random), random, (state, seat) => {
      const decision = rules.decision(state, seat);
      const { options, prompt } = decision;
      if (options.length > 1 && (!met.has(prompt.kind) || random.below(every) === 0)) {
        met.add(prompt.kind);
        const request = { seat, decision, view: rules.view(state, seat), played: pick(options, random) };
        positions.push({
          state: rules.clone(state),
          request: { ...request, seed: `${positions.length}`, effort: 0.05 },
        });
      }
      return heuristics.policy(state, seat);
    });
    return positions;
  });
}

/** Runs out after so many looks at the clock, which keeps the tests short. */
function hurry(looks: number) {
  let made = 0;
  return (share: number) => made++ >= share * looks;
}

describe.each([
  {
    subject: mythos,
    deals: ['random', 'fates', 'control', 'hiddenCards', 'moves', 'hands'],
    every: 5,
    closing: 'roundEnded',
    claims: MYTHOS_CLAIMS,
    say: sayMythos,
  },
  {
    subject: shippuden,
    deals: Object.keys(shippuden.deals),
    every: 25,
    closing: 'turnEnded',
    claims: SHIPPUDEN_CLAIMS,
    say: sayShippuden,
  },
])('$subject.game.id', ({ subject, deals, every, closing, claims, say }) => {
  const { game } = subject;
  const { rules } = game;
  // So that the lines which are checked do not change when the networks are trained again.
  const untrained = { ...game, loadLearned: undefined };
  const positions = positionsOf(subject, deals, every);

  function expectTrue({ code, params, lacking }, own, best, others) {
    // It compares many worlds, and the best move's line shows what the other may miss.
    if (code in LESS_OFTEN) return expect(claims[LESS_OFTEN[code]](best, params), code).toBeTruthy();
    const found = claims[code](own, params);
    const where = `${code} ${JSON.stringify(params)}`;
    if (typeof found === 'number') {
      const gaps = others.map((other) => (lacking ? -1 : 1) * (found - claims[code](other, params)));
      expect(
        gaps.some((gap) => (params.amount === 0 ? gap > 0 : gap === params.amount)),
        where,
      ).toBe(true);
      return;
    }
    if (lacking) expect(found, `lacks ${where}`).toBe(false);
    const had = lacking ? claims[code](best, params) : found;
    expect(had, where).toBeTruthy();
    if (had !== true) expect(params, where).toMatchObject(had);
  }

  /** A step that is not marked as a guess happens just so in the real game, and shows the same table. */
  function expectKnown(line, moves, state, seat: number) {
    const steps = line.filter(({ guessed }) => !guessed);
    const known = steps.flatMap(({ events }) => events);
    const real = rules.clone(state);
    const events = [];
    const views = [];
    for (const move of moves) {
      if (events.length >= known.length) break;
      expect(move.seat).toBe(seat);
      rules.apply(real, seat, move.choice, (event) => {
        events.push(rules.eventFor(event, seat));
        if (event.type === closing) views[events.length] = rules.view(rules.clone(real), seat);
      });
      if (game.advising.isBetweenActions(real)) views[events.length] ??= rules.view(rules.clone(real), seat);
    }
    expect(events.slice(0, known.length)).toEqual(known);
    let told = 0;
    for (const step of steps) {
      told += step.events.length;
      if (views[told]) expect(step.view).toEqual(views[told]);
    }
  }

  test('every sentence is true of the line shown, and nothing invented passes for known', async () => {
    const said = new Set<string>();
    for (const { state, request } of positions) {
      const { seat, view } = request;
      const { moves, named, workings } = await workOutAdvice(untrained, request, hurry(10));
      expect(rules.view(workings.world, seat)).toEqual(view);
      const told = [...new Set([...moves, ...named])];
      const lines = told.map((move) => replayed(game, seat, workings.world, workings.choices.get(move), closing));
      for (const [place, move] of told.entries()) {
        const { why, givesUp, line, chance } = move;
        const own = lines[place];
        expect(workings.choices.get(move)[0]).toEqual({ seat, choice: move.choice });
        expect((place === 0 ? why : givesUp).length).toBeGreaterThan(0);
        expect(chance).toBeLessThanOrEqual(told[place < moves.length ? Math.max(0, place - 1) : 0].chance);
        const shown = line.flatMap(({ events }) => events);
        expect(shown.slice(0, own.events.length)).toEqual(own.events.map((event) => rules.eventFor(event, seat)));
        expect(line.at(-1).view).toEqual(rules.view(rules.result(own.last) ? own.last : own.end, seat));
        expectKnown(line, workings.choices.get(move), state, seat);
        for (const reason of [...why, ...givesUp]) {
          expect(say(view, reason)).toMatch(/^[A-Z][^{}]+\.$/);
          if (COMMON.includes(reason.code)) continue;
          said.add(reason.code);
          expectTrue(reason, own, lines[0], place === 0 ? lines.slice(1) : lines.slice(0, 1));
          const { card, other } = reason.params;
          const inSight = `${JSON.stringify([view, request.decision])} "kick" "hand-sign"`;
          for (const id of [card, other].filter(Boolean)) expect(inSight.includes(`"${id}"`), id).toBe(true);
        }
      }
    }
    expect(said.size).toBeGreaterThan(8);
  }, 180_000);

  test('each sentence can be said in every form', () => {
    const { view } = positions[0].request;
    const card = game.id === 'mythos' ? '1-001' : 'kick';
    const flags = { later: true, had: true, lasting: true, isLeft: true, isTied: true };
    const numbers = { amount: 2, count: 2, left: 2, points: 2, own: 2, theirs: 2, price: 2 };
    const params = { card, other: card, mission: 'C', point: 'Ally', ...flags, ...numbers };
    for (const code of [...Object.keys(claims), ...COMMON]) {
      const [plain, hedged] = [false, true].map((usually) => say(view, { code, params, usually, lacking: false }));
      expect(plain).toMatch(/^[A-Z][^{}]+\.$/);
      if (!COMMON.includes(code) && code !== 'affordsNothing') expect(hedged).toMatch(/^Usually /);
    }
  });

  test('it is the same whatever the secrets are, and crosses to a worker', async () => {
    const random = fastRandom('secrets');
    let compared = 0;
    for (const { state, request } of positions.filter((_, index) => index % 12 === 0)) {
      const twin = subject.alterSecrets(state, request.seat, random);
      const asked = { view: rules.view(twin, request.seat), decision: rules.decision(twin, request.seat) };
      const advice = await advise(game, structuredClone(request), hurry(10));
      expect(await advise(game, { ...request, ...asked }, hurry(10))).toEqual(structuredClone(advice));
      if (JSON.stringify(twin) !== JSON.stringify(state)) compared++;
    }
    expect(compared).toBeGreaterThan(3);
  });

  test('with no time at all, it still gives a move and a reason', async () => {
    const { request } = positions[3];
    const { moves, played } = await advise(game, { ...request, effort: 1 }, () => true);
    expect(request.decision.options).toContainEqual(moves[0].choice);
    expect(moves[0].why).not.toEqual([]);
    expect(played.choice).toEqual(request.played);
  });
});
