import { describe, expect, test } from 'vitest';
import { calibrationOf } from '../../bench/calibration-figures.ts';
import { reviewedOf, runReview, taskAt } from '../../src/analysis/review.ts';
import { costOf, isMistake } from '../../src/analysis/review-costs.ts';
import { storyOf } from '../../src/analysis/review-moments.ts';
import { chartOf, turningPointsOf } from '../../src/analysis/review-turning-points.ts';
import { chanceAt, verdictAt } from '../../src/analysis/review-verdicts.ts';
import { explanationOf, findingsOf } from '../../src/analysis/review-work.ts';
import { weigherFor } from '../../src/bots/sage/weigher.ts';
import { outcomeOfResult } from '../../src/core/outcome.ts';
import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { keptMoves } from '../../src/core/record.ts';
import { replaySteps } from '../../src/core/replay.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';
import { openRecordAt } from '../../src/host/live-game.ts';
import { positionOf } from '../mythos/position-of.ts';
import { subject as mythosSubject } from '../mythos/subject.ts';
import { subject as shippudenSubject } from '../shippuden/subject.ts';
import { after, choosing, conceding, dealtFor, people, reportsOf, reviewOf } from './reviewed.ts';

const NARUTO = '1-009';
const PASS = { kind: 'pass' };
const mythosSetup = mythosSubject.deals.random(fastRandom('review'));
const shippudenSetup = (players: number, packs = []) => ({ players, options: STANDARD_OPTIONS, packs });

/** The networks are slow under the test runner. */
const hasty = (game) => ({ ...game, reviewing: { ...game.reviewing, effort: 0.02, chartWorlds: 16 } });

/** Any Mission would win the game, and the opponent can do nothing more. */
function lastChance() {
  const position = positionOf({ round: 4, you: { hand: [NARUTO], chakra: 2 }, foe: { passed: true, points: 1 } });
  return openRecordAt(mythos, mythosSetup, people(2), position);
}

describe('a review', () => {
  const thrownAway = after(mythos, lastChance(), choosing(0, PASS));
  const playAt = (mission: string) => ({ kind: 'play', card: NARUTO, mission });

  test('finds the pass that threw the game away, and the play that would have won it', async () => {
    const { chances, turningPoints } = await reviewOf(mythos, thrownAway);
    expect(chances[0]).toBeGreaterThan(0.95);
    expect(chances[1]).toBe(0);
    expect(turningPoints).toMatchObject([
      { seat: 0, at: 0, from: chances[0], mistake: { verdict: { best: { card: NARUTO } } } },
    ]);
    expect(turningPoints[0].to).toBeLessThan(0.05);
  });

  test('gives the other player that same verdict, as a turning point', async () => {
    const [own, others] = [await reviewOf(mythos, thrownAway, 0), await reviewOf(mythos, thrownAway, 1)];
    expect(others.turningPoints).toEqual(own.turningPoints);
    expect(others.verdicts.filter(Boolean)).toEqual([]);
  });

  test('finds nothing in a move that wins as surely as any', async () => {
    const { turningPoints, verdicts } = await reviewOf(
      mythos,
      after(mythos, lastChance(), choosing(0, playAt('C')), 5),
    );
    expect(turningPoints).toEqual([]);
    expect(verdicts.filter(Boolean)).toHaveLength(1);
  });

  test('gives 100% to a win that nothing unseen comes into, and not to one that takes a draw', async () => {
    const you = { chakra: 5, hand: ['1-032'], deck: ['1-086', NARUTO, '1-048', '1-086', NARUTO, '1-048'] };
    const position = positionOf({ round: 4, edge: 'foe', you, foe: { passed: true, points: 8 } });
    const drawing = after(mythos, openRecordAt(mythos, mythosSetup, people(2), position), choosing(0, PASS));
    const chanceIn = async (record) => (await reviewOf(mythos, record)).chances[0];
    expect(await chanceIn(thrownAway)).toBe(1);
    expect(await chanceIn(drawing)).toSatisfy((chance) => chance > 0.95 && chance < 1);
  });

  test('counts any winning move as good in a retry, and not the mistake again', async () => {
    const task = taskAt(reviewedOf(mythos, thrownAway, 0), 0, 0);
    const isGood = async (tried) => (await explanationOf(mythos, { task, tried })).tried.isGood;
    for (const mission of 'AD') expect(await isGood(playAt(mission))).toBe(true);
    expect(await isGood(PASS)).toBe(false);
  });

  test('fills in as it goes, and ends the same however the work is shared out or interrupted', async () => {
    const record = after(shippuden, dealtFor(shippuden, shippudenSetup(2)), 6, conceding(1));
    const reports = await reportsOf(shippuden, record, 0);
    expect(reports[0].chances).toContain(undefined);
    expect(reports.at(-1).chances).not.toContain(undefined);
    expect(await reviewOf(shippuden, record, 0, 3)).toEqual(reports.at(-1));

    const findings = [];
    let latest: unknown;
    const run = (play) =>
      runReview(reviewedOf(shippuden, record, 0), { lanes: () => 1, play }, (review) => (latest = review), findings);
    const work = ({ tasks }) => findingsOf(shippuden, tasks);
    await expect(run((job) => (job.from > 1 ? Promise.reject(new Error('Left')) : work(job)))).rejects.toThrow('Left');
    expect(findings).toHaveLength(1);
    await run(work);
    expect(latest).toEqual(reports.at(-1));
    expect(findings.filter(({ seat, at }) => seat === 0 && at === findings[0].at)).toHaveLength(1);
  });

  test.each([
    { subject: mythosSubject, setup: mythosSetup, lead: 10, waste: 'pass' },
    { subject: shippudenSubject, setup: shippudenSetup(3), lead: 40, waste: 'endTurn' },
  ])(
    'of $subject.game.id gives one set of figures for a decision, whatever the secrets and the seed were',
    async ({ subject, setup, lead, waste }) => {
      const game = hasty(subject.game);
      const { rules } = game;
      const random = fastRandom('secrets');
      const state = rules.start(setup, seedFrom(random));
      // Once the opponent has passed, Mythos playouts are short.
      const isLate = () => state.players.some(({ passed = true }) => passed);
      const isRipe = () =>
        rules.toPosition(state) && isLate() && rules.decision(state, state.decider).options.length > 3;
      for (let made = 0; made < lead || !isRipe(); made++)
        rules.apply(state, state.decider, game.heuristics.policy(state, state.decider));
      const seat = state.decider;
      const twin = { ...subject.alterSecrets(state, seat, random), seed: seedFrom(random) };
      const verdicts = [];
      for (const position of [state, twin].map(rules.toPosition)) {
        const opened = openRecordAt(game, setup, people(game.seatsIn(setup)), position);
        const task = taskAt(reviewedOf(game, after(game, opened, choosing(seat, { kind: waste })), seat), seat, 0);
        const findings = await findingsOf(game, [task, { ...task, decided: undefined }]);
        verdicts.push({ findings, explained: await explanationOf(game, { task }) });
      }
      expect({ ...rules.toPosition(twin), seed: null }).not.toEqual({ ...rules.toPosition(state), seed: null });
      expect(verdicts[1]).toEqual(verdicts[0]);

      const [{ findings, explained }] = verdicts;
      const { best, chances } = findings[0].verdict;
      expect(explained.moves[0]).toMatchObject({ choice: best, chance: chances.best });
      expect(explained.made).toMatchObject({ choice: { kind: waste }, chance: chances.made });
      const listed = explained.moves.map(({ chance }) => chance);
      expect(listed).toEqual(listed.toSorted((one, other) => other - one));
    },
  );
});

describe('the turning points', () => {
  const decided = {};
  const judged = (seat: number, at: number, best: number, made: number, choice = PASS) => ({
    seat,
    at,
    verdict: { best: choice, chances: { best, made }, margin: 0.03 },
  });
  const storyFrom = (moments) => moments.map((moment, move) => ({ move, period: 1, ...moment }));

  test('are ranked by cost, and a move overlooked twice in a round is one', () => {
    const costs = [0.1, 0.5, 0.4, 0.3, 0.025, 0.2];
    const moments = storyFrom(costs.map((_, at) => ({ period: at < 3 ? 1 : at, decided })));
    const findings = costs.map((cost, at) => judged(0, at, cost, 0, at === 0 ? { kind: 'play' } : PASS));
    expect(turningPointsOf(() => moments, 0, findings).map(({ at }) => at)).toEqual([1, 3, 5, 0]);
  });

  test('tell a mistake from a swing, and count neither twice', () => {
    const own = storyFrom([
      { decided },
      { mover: 0 },
      { mover: 1, decided },
      { mover: 0, hasNews: true },
      { mover: 1, decided },
      { mover: 0, decided },
      { outcome: outcomeOfResult({ winners: [0], scores: [0, 0], by: 'concession' }) },
    ]);
    const others = storyFrom([{}, { decided }, {}, { decided }]);
    const findings = [
      judged(0, 0, 0.7, 0.4),
      judged(0, 2, 0.2, 0.2),
      { seat: 0, at: 3, chance: 0.38 },
      judged(0, 4, 0.8, 0.8),
      judged(0, 5, 0.5, 0.5),
      judged(1, 1, 0.6, 0.55),
      judged(1, 3, 0.6, 0.2),
    ];
    expect(chartOf(own, 0, findings)).toEqual([0.7, 0.4, 0.2, 0.38, 0.8, 0.5, 1]);
    const points = turningPointsOf((seat) => [own, others][seat], 0, findings);
    expect(
      points.map(({ seat, at, from, to, mistake }) => [mistake ? 'mistake' : 'swing', seat, at, from, to]),
    ).toEqual([
      ['mistake', 1, 3, 0.6, 0.2],
      ['mistake', 0, 0, 0.7, 0.4],
      ['swing', 1, 2, 0.4, 0.2],
      ['swing', 0, 3, 0.2, 0.38],
    ]);
  });
});

describe('a verdict', () => {
  /** One choice and a second, then a coin with the odds that `oddsOf` gives them. The policy's second is `idle`. */
  async function wager(options: string[], oddsOf: (first: string, second: string) => number, shortlisted = options) {
    let luck = fastRandom('luck');
    const toss = (random) => ((random.below(1000) + luck.below(1000)) % 1000) / 1000;
    const rules = {
      sample: (_view, _guess, random) => ({
        made: [],
        coins: Object.fromEntries(options.map((each) => [each, toss(random)])),
      }),
      clone: ({ made, coins }) => ({ made: [...made], coins }),
      waitingOn: ({ made }) => (made.length < 2 ? [0] : []),
      refusal: () => undefined,
      apply: ({ made }, _seat, choice) => made.push(choice),
      result: ({ made, coins }) => ({ winners: [coins[made[0]] < oddsOf(made[0], made[1]) ? 0 : 1] }),
    };
    const heuristics = {
      guess: () => null,
      shortlist: () => shortlisted.map((choice) => ({ choice, doubt: 0 })),
      policy: ({ made }) => (made.length === 0 ? options[0] : 'idle'),
      atHorizon: () => false,
    };
    const game = { rules, heuristics: { ...heuristics, levels: { kage: { width: 14, playouts: 360 } } } };
    const sage = await weigherFor(game);
    const reviewer = (slope: number) => ({
      game: { ...game, advising: { areVariants: () => false }, reviewing: { chartWorlds: 128, effort: 1, slope } },
      sage,
    });
    const sight = { seat: 0, seats: 2, view: {} };
    return {
      chance: (slope: number) => {
        luck = fastRandom('luck');
        return chanceAt(reviewer(slope), sight);
      },
      judge: (choice: string, seed = '', sequels = []) => {
        // Every moment has the same random numbers, so each seed must toss other coins with them.
        luck = fastRandom(`luck ${seed}`);
        const verdict = verdictAt(reviewer(1), { ...sight, decided: { decision: { options }, choice, sequels }, seed });
        return isMistake(verdict) ? verdict : undefined;
      },
    };
  }
  const seeds = Array.from({ length: 100 }, (_, seed) => String(seed));

  test('is not fooled by the luckiest of twelve equal options', async () => {
    const { judge } = await wager([...'abcdefghijkl'], () => 0.5);
    expect(seeds.filter((seed) => judge('a', seed)).length).toBeLessThan(2);
  });

  test('gives a real loss its true size, within its margin', async () => {
    const { judge } = await wager([...'abcdefghijkl'], (first) => (first === 'a' ? 0.3 : 0.6));
    const found = seeds.flatMap((seed) => judge('a', seed) ?? []);
    expect(found.length).toBeGreaterThan(95);
    expect(found.reduce((sum, each) => sum + costOf(each), 0) / found.length).toBeCloseTo(0.3, 1);
    expect(found.filter((each) => Math.abs(costOf(each) - 0.3) <= each.margin).length).toBeGreaterThan(88);
  });

  test('weighs a move that is off the shortlist, be it bad or good', async () => {
    const { judge } = await wager(['usual', 'bad', 'good'], (first) => ({ usual: 0.5, bad: 0.1, good: 0.9 })[first], [
      'usual',
    ]);
    expect(judge('bad')?.best).toBe('usual');
    expect(judge('good')).toBeUndefined();
  });

  test('credits a move with the follow-up that the player found and the policy would not', async () => {
    const { judge } = await wager(['usual', 'trap'], (first, second) =>
      first === 'usual' ? 0.5 : second === 'spring' ? 0.9 : 0.1,
    );
    expect(judge('trap', '', [['idle']])?.best).toBe('usual');
    expect(judge('trap', '', [['spring']])).toBeUndefined();
  });

  test('a slope below 1 draws the chart’s chance towards an even share', async () => {
    const { chance } = await wager(['only'], () => 0.9);
    const odds = (slope: number) => chance(slope) / (1 - chance(slope));
    expect(chance(1)).toBeCloseTo(0.9, 1);
    expect(odds(0.5)).toBeCloseTo(Math.sqrt(odds(1)));
  });
});

describe('the story of a record', () => {
  const whole = after(mythos, dealtFor(mythos, mythosSetup), 1000);
  const decidedIn = ({ moments }) => moments.filter(({ decided }) => decided);
  const isMidAction = (move: number) => move > 0 && !whole.entries[move - 1].patch;

  test('has every Position, and the player’s own decisions within an action', () => {
    const { moments } = storyOf(mythos, whole, 0);
    const within = moments.filter(({ move }) => isMidAction(move));
    expect(moments.length - within.length).toBe(replaySteps(whole).length);
    expect(within.length).toBeGreaterThan(0);
    for (const { move, decided } of within)
      expect(whole.entries[move]).toMatchObject({ seat: 0, choice: decided.choice });
    for (const [at, { mover }] of moments.slice(1).entries()) expect(mover).toBe(whole.entries[moments[at].move].seat);
    expect([...new Set(moments.map(({ period }) => period))]).toEqual([0, 1, 2, 3, 4]);
    const told = [whole.opening, ...whole.entries].flatMap(({ events }) => events);
    expect(moments.flatMap(({ events }) => events)).toEqual(told.map((event) => mythos.rules.eventFor(event, 0)));
  });

  test('gives a decision the player’s own next choices, to the end of the action and of the round', () => {
    const { moments } = storyOf(mythos, whole, 0);
    const { move, period, decided } = moments.find(({ decided }) => decided?.sequels.length === 2);
    const own = (end: number) =>
      whole.entries.slice(move + 1, end).flatMap(({ seat, choice }) => (seat === 0 ? [choice] : []));
    const actionEnd = whole.entries.findIndex(({ patch }, index) => index >= move && patch) + 1;
    expect(decided.sequels).toEqual([own(actionEnd), own(moments.find((later) => later.period > period)?.move)]);
  });

  test('leaves out what was taken back, and what a stand-in chose', () => {
    const away = { kind: 'standIn', seat: 0, bot: 'chunin', left: false };
    const acts = [12, { kind: 'takeBack', keep: 4 }, away, 8, { kind: 'returned', seat: 0 }, 1000];
    const record = after(mythos, dealtFor(mythos, mythosSetup), ...acts);
    const [story, plain] = [storyOf(mythos, record, 0), storyOf(mythos, whole, 0)];
    const kept = decidedIn(plain).filter(({ move }) => move < 4 || move >= 12);
    expect(decidedIn(story).map(({ move }) => move)).toEqual(kept.map(({ move }) => move));
    expect(story.unjudged.standIn).toBe(decidedIn(plain).length - kept.length);
    expect(story.unjudged.standIn).toBeGreaterThan(0);
  });

  test('goes on past a choice that today’s rules refuse, and counts it', () => {
    const plain = storyOf(mythos, whole, 0);
    const { move } = decidedIn(plain).find(({ move }) => move > 5 && !isMidAction(move) && whole.entries[move].patch);
    const old = structuredClone(whole);
    old.entries[move].choice = { kind: 'reveal', character: 999 };
    const story = storyOf(mythos, old, 0);
    expect(story.unjudged).toEqual({ refused: 1, standIn: 0, unreadable: 0 });
    expect(decidedIn(story)).toHaveLength(decidedIn(plain).length - 1);
    expect(story.moments.map(({ view }) => view)).toEqual(plain.moments.map(({ view }) => view));
  });

  test.each([{ kind: 'time' }, { kind: 'outOfTime', seat: 0 }, { kind: 'concede', seat: 1 }])(
    'runs to the end through a call of $kind in the middle of an action',
    (call) => {
      const before = whole.entries.findIndex(({ patch }) => !patch) + 1;
      const record = after(mythos, dealtFor(mythos, mythosSetup), before, { kind: 'call', call }, 1000);
      const { moments, unjudged } = storyOf(mythos, record, 0);
      expect(moments.at(-1)).toMatchObject({
        move: keptMoves(record).length,
        outcome: { seats: record.entries.at(-1).result.scores.map((score) => ({ score })) },
      });
      expect(moments.find(({ move }) => move > before).mover).toBeUndefined();
      expect(unjudged.refused).toBe(0);
    },
  );

  test('of five players with a pack is reviewed, but for the choices about free text', async () => {
    const punch = {
      id: 'punch',
      name: 'Punch',
      kind: 'starter',
      type: 'Starter',
      play: [{ do: 'manual', text: 'Shout.' }],
    };
    const dealt = dealtFor(shippuden, shippudenSetup(5, [{ format: 1, name: 'Shouts', cards: [punch] }]));
    const { decider: seat } = shippuden.rules.fromPosition(dealt.opening.position);
    const acts = [
      { kind: 'play', card: 'punch' },
      { kind: 'manual', control: 'power' },
      { kind: 'accept' },
      { kind: 'endTurn' },
    ];
    const record = after(shippuden, dealt, ...acts.map((choice) => choosing(seat, choice)), conceding(seat));
    expect(storyOf(shippuden, record, seat).unjudged.unreadable).toBe(3);
    const { chances, verdicts } = await reviewOf(shippuden, record, seat);
    expect(verdicts.filter(Boolean)).toHaveLength(1);
    expect(chances[0]).toBeGreaterThan(0.01);
    expect(chances[0]).toBeLessThan(0.6);
  });
});

describe('the calibration figures', () => {
  function forecasts(truthOf: (chance: number) => number, copies = 1) {
    const random = fastRandom('forecasts');
    return Array.from({ length: 300 }, () => {
      const chance = (1 + random.below(98)) / 100;
      return Array(copies).fill({ chance, outcome: Number(random.below(1000) < 1000 * truthOf(chance)) });
    });
  }

  test('tell honest forecasts from overconfident ones', () => {
    const honest = calibrationOf(
      forecasts((chance) => chance),
      2,
      100,
    );
    const boastful = calibrationOf(
      forecasts(() => 0.5),
      2,
      100,
    );
    expect(honest.errorRange[0]).toBe(0);
    expect(honest.slope).toBeCloseTo(1, 0.3);
    expect(honest.brier).toBeLessThan(honest.constantBrier);
    expect(boastful.errorRange[0]).toBeGreaterThan(0.05);
    expect(boastful.slopeRange[1]).toBeLessThan(0.3);
  });

  test('gain no certainty from positions that only repeat their game', () => {
    const [once, thrice] = [1, 3].map((copies) =>
      calibrationOf(
        forecasts((chance) => chance, copies),
        2,
        100,
      ),
    );
    expect(thrice.errorRange[1]).toBeCloseTo(once.errorRange[1], 6);
  });
});
