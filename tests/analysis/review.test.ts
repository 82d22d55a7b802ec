import { describe, expect, test } from 'vitest';
import { calibrationOf } from '../../bench/calibration-figures.ts';
import { runReview } from '../../src/analysis/review.ts';
import { chanceAt, costOf, mistakeAt } from '../../src/analysis/review-mistakes.ts';
import { storyOf } from '../../src/analysis/review-moments.ts';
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

/** Any Mission would win the game, and the opponent can do nothing more. */
function lastChance() {
  const position = positionOf({ round: 4, you: { hand: [NARUTO], chakra: 2 }, foe: { passed: true, points: 1 } });
  return openRecordAt(mythos, mythosSetup, people(2), position);
}

describe('a review', () => {
  test('finds the pass that threw the game away, and the play that would have won it', async () => {
    const { chances, mistakes } = await reviewOf(mythos, after(mythos, lastChance(), choosing(0, PASS)));
    expect(chances[0]).toBeGreaterThan(0.95);
    expect(chances[1]).toBe(0);
    expect(mistakes).toMatchObject([{ at: 0, better: { kind: 'play', card: NARUTO } }]);
    expect(costOf(mistakes[0])).toBeGreaterThan(0.95);
  });

  test('finds nothing in a move that wins as surely as the bots’ own', async () => {
    const play = choosing(0, { kind: 'play', card: NARUTO, mission: 'C' });
    expect(await reviewOf(mythos, after(mythos, lastChance(), play, 5))).toMatchObject({ mistakes: [], judged: 1 });
  });

  test('lists the five costliest, the worst first, and a move overlooked twice in a round once', async () => {
    const costs = [0.1, 0.5, 0.4, 0.3, 0.05, 0.2, 0.25, 0.35];
    const moments = costs.map((_, at) => ({ period: at < 3 ? 1 : at, decided: {} }));
    const mistakeAt = (at: number) => ({
      better: at === 0 ? { kind: 'play' } : PASS,
      chances: { made: 0, better: costs[at] },
    });
    const play = async ({ tasks }) =>
      tasks.map(({ at, decided }) => (decided ? { at, mistake: mistakeAt(at) } : { at, chance: 0.5 }));
    const reports = [];
    await runReview({ game: mythos, moments, seat: 0, seats: 2 }, { lanes: () => 1, play }, (each) =>
      reports.push(each),
    );
    expect(reports.at(-1).mistakes.map(({ at }) => at)).toEqual([1, 7, 3, 6, 5]);
  });

  test('fills in as it goes, and ends the same however the work is shared out', async () => {
    const record = after(shippuden, dealtFor(shippuden, shippudenSetup(2)), 10, conceding(1));
    const reports = await reportsOf(shippuden, record, 0);
    expect(reports[0].chances).toContain(undefined);
    expect(reports.at(-1).chances).not.toContain(undefined);
    expect(reports.at(-1).judged).toBeGreaterThan(1);
    expect(await reviewOf(shippuden, record, 0, 3)).toEqual(reports.at(-1));
  });

  test.each([
    { subject: mythosSubject, setup: mythosSetup, lead: 30, waste: 'pass' },
    { subject: shippudenSubject, setup: shippudenSetup(3), lead: 40, waste: 'endTurn' },
  ])(
    'of $subject.game.id says the same whatever the secrets and the seed were',
    async ({ subject, setup, lead, waste }) => {
      const { game } = subject;
      const { rules } = game;
      const random = fastRandom('secrets');
      const state = rules.start(setup, seedFrom(random));
      const isRipe = () => rules.toPosition(state) && rules.decision(state, state.decider).options.length > 4;
      for (let made = 0; made < lead || !isRipe(); made++)
        rules.apply(state, state.decider, game.heuristics.policy(state, state.decider));
      const seat = state.decider;
      const twin = { ...subject.alterSecrets(state, seat, random), seed: seedFrom(random) };
      const verdicts = [];
      for (const position of [state, twin].map(rules.toPosition)) {
        const opened = openRecordAt(game, setup, people(game.seatsIn(setup)), position);
        const { chances, mistakes } = await reviewOf(game, after(game, opened, choosing(seat, { kind: waste })), seat);
        verdicts.push({ chance: chances[0], mistakes });
      }
      expect({ ...rules.toPosition(twin), seed: null }).not.toEqual({ ...rules.toPosition(state), seed: null });
      expect(verdicts[0].mistakes).toHaveLength(1);
      expect(verdicts[1]).toEqual(verdicts[0]);
    },
  );
});

describe('a verdict', () => {
  /** One choice and a second, then a coin with the odds that `oddsOf` gives them. The policy's second is `idle`. */
  function wager(options: string[], oddsOf: (first: string, second: string) => number, shortlisted = options) {
    const toss = (random) => random.below(1000) / 1000;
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
    const game = {
      rules,
      heuristics,
      reviewing: { ...mythos.reviewing, slope: 1 },
    };
    const sight = { seat: 0, seats: 2, view: {} };
    return {
      chance: (slope: number) => chanceAt({ ...game, reviewing: { ...game.reviewing, slope } }, sight),
      judge: (choice: string, seed = '', sequels = []) =>
        mistakeAt(game, sight, { decision: { options }, choice, sequels }, seed),
    };
  }
  const seeds = Array.from({ length: 100 }, (_, seed) => String(seed));

  test('is not fooled by the luckiest of twelve equal options', () => {
    const { judge } = wager([...'abcdefghijkl'], () => 0.5);
    expect(seeds.filter((seed) => judge('a', seed))).toEqual([]);
  });

  test('gives a real loss its true size, within its margin', () => {
    const { judge } = wager([...'abcdefghijkl'], (first) => (first === 'a' ? 0.3 : 0.6));
    const found = seeds.flatMap((seed) => judge('a', seed) ?? []);
    expect(found.length).toBeGreaterThan(95);
    expect(found.reduce((sum, each) => sum + costOf(each), 0) / found.length).toBeCloseTo(0.3, 1.7);
    expect(found.filter((each) => Math.abs(costOf(each) - 0.3) <= each.margin).length).toBeGreaterThan(88);
  });

  test('weighs a move that is off the shortlist, be it bad or good', () => {
    const { judge } = wager(['usual', 'bad', 'good'], (first) => ({ usual: 0.5, bad: 0.1, good: 0.9 })[first], [
      'usual',
    ]);
    expect(judge('bad')?.better).toBe('usual');
    expect(judge('good')).toBeUndefined();
  });

  test('credits a move with the follow-up that the player found and the policy would not', () => {
    const { judge } = wager(['usual', 'trap'], (first, second) =>
      first === 'usual' ? 0.5 : second === 'spring' ? 0.9 : 0.1,
    );
    expect(judge('trap', '', [['idle']])?.better).toBe('usual');
    expect(judge('trap', '', [['spring']])).toBeUndefined();
  });

  test('a slope below 1 draws the chart’s chance towards an even share', () => {
    const { chance } = wager(['only'], () => 0.9);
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
    const { chances, judged } = await reviewOf(shippuden, record, seat);
    expect(judged).toBe(1);
    expect(chances[0]).toBeGreaterThan(0.05);
    expect(chances[0]).toBeLessThan(0.4);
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
