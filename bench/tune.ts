// Fits the bots' weights by self-play, going on from the stored ones: npm run tune -- <game> [passes] [seed]
// docs/bots.md explains the method.
import { writeFileSync } from 'node:fs';
import { present } from '../src/core/assert.ts';
import type { Game } from '../src/core/game.ts';
import { chancesOf, type Model, type Trace } from '../src/core/model.ts';
import { fastRandom, pick, type Random, seedFrom } from '../src/core/random.ts';
import type { GameTypes, Seat } from '../src/core/rules.ts';
import { READY_MADE } from '../src/games/mythos/decks/ready-made.ts';
import { setupDealer } from '../src/games/mythos/decks/setup-dealer.ts';
import { mythos } from '../src/games/mythos/game.ts';
import { chanceModel as mythosModel } from '../src/games/mythos/heuristics/chance.ts';
import { routineAnswer, usualOptions } from '../src/games/mythos/heuristics/habits.ts';
import { playModel } from '../src/games/mythos/heuristics/play-model.ts';
import { scoresOf } from '../src/games/mythos/heuristics/policy.ts';
import type { Mythos } from '../src/games/mythos/types.ts';
import { shippuden } from '../src/games/shippuden/game.ts';
import { chanceModel as shippudenModel } from '../src/games/shippuden/heuristics/deck-model.ts';
import { simulatedSetup } from '../src/games/shippuden/survey.ts';
import type { Shippuden } from '../src/games/shippuden/types.ts';
import { draw } from './draw.ts';
import { Fit, type Row } from './tune-fit.ts';

/** A choice that the policy is to learn from. */
interface Lesson {
  seat: Seat;
  slope: Row;
}

interface Course<G extends GameTypes> {
  game: Game<G>;
  gamesPerPass: number;
  deal(random: Random): G['setup'];
  /** Games are played in stretches, and the winning chance is fitted where one ends. */
  stretchOf(state: G['state']): number | undefined;
  /** How often each stretch is played from the same start. */
  tries: number;
  /** How far a position's target rests on what came later, rather than on the next position's own estimate. */
  lambda: number;
  choose(state: G['state'], seat: Seat, random: Random, lessons: Lesson[]): G['choice'];
  chance: Fit;
  play?: Fit;
}

/** A win by one point is partly luck, so it teaches less than a win by ten. */
const SCORE_SPREAD = 1.5;

function mythosCourse(): Course<Mythos> {
  const play = new Fit(playModel);
  const dealers = [[1], [2], [1, 2], [1, 2]].map((sets) => setupDealer([], sets));
  return {
    game: mythos,
    gamesPerPass: 1200,
    deal: (random) =>
      random.below(6) === 0
        ? { decks: [pick(READY_MADE, random), pick(READY_MADE, random)], layout: 'slots' }
        : pick(dealers, random)([0, 1], random),
    stretchOf: ({ round, frames }) => (frames.length === 0 ? Math.max(1, round) : undefined),
    tries: 3,
    lambda: 0.3,
    choose(state, seat, random, lessons) {
      const asked = usualOptions(mythos.rules.decision(state, seat));
      const routine = asked.prompt.kind === 'mulligan' ? asked.options[0] : routineAnswer(asked);
      if (routine) return routine;
      const traces = playModel.traced(() => scoresOf(state, state.decider, asked));
      const chosen = draw(chancesOf(traces.map(({ total }) => total)), random);
      lessons.push({ seat, slope: play.slope(traces, chosen) });
      return present(asked.options[chosen], 'option');
    },
    chance: new Fit(mythosModel),
    play,
  };
}

function shippudenCourse(): Course<Shippuden> {
  const { rules, heuristics } = shippuden;
  return {
    game: shippuden,
    gamesPerPass: 2000,
    deal: (random) => simulatedSetup(Array(pick([2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4], random)).fill(0)),
    stretchOf: ({ turn, frames }) => (frames.length === 0 ? turn.number : undefined),
    tries: 1,
    lambda: 0.88,
    choose(state, seat, random) {
      const choice = present(heuristics, 'heuristics').policy(state, seat);
      // A card that is never bought could never be found to be good.
      if ((choice.kind !== 'buy' && choice.kind !== 'endTurn') || random.below(12) > 0) return choice;
      const purchases = rules.decision(state, seat).options.filter(({ kind }) => kind === 'buy');
      return purchases.length > 0 && state.faceDownArchenemies.length > 0 ? pick(purchases, random) : choice;
    },
    chance: new Fit(shippudenModel),
  };
}

interface Stretch<G extends GameTypes> {
  state: G['state'];
  lessons: Lesson[];
  /** What went into the chance, unless the game is over. */
  traces?: Trace[];
  chance: number;
}

/** Plays on to the end of a stretch, and judges the first seat's chance there. */
function playStretch<G extends GameTypes>(course: Course<G>, from: G['state'], random: Random): Stretch<G> {
  const { rules, heuristics } = course.game;
  const state = rules.clone(from);
  const stretch = course.stretchOf(state);
  const lessons: Lesson[] = [];
  for (let [seat] = rules.waitingOn(state); seat !== undefined; [seat] = rules.waitingOn(state)) {
    if ((course.stretchOf(state) ?? stretch) !== stretch) {
      const traces = course.chance.model.traced(() => heuristics?.chance(state, 0));
      return { state, lessons, traces, chance: chancesOf(traces.map(({ total }) => total))[0] as number };
    }
    rules.apply(state, seat, course.choose(state, seat, random, lessons));
  }
  const { scores } = present(rules.result(state), 'result');
  return { state, lessons, chance: chancesOf(scores.map((score) => score / SCORE_SPREAD))[0] as number };
}

/** Returns the mean squared gap between the chances given during the game and its outcome. */
function learnFromGame<G extends GameTypes>(course: Course<G>, random: Random): number {
  const { game, tries, lambda } = course;
  const positions: { slope: Row; chance: number; next: number }[] = [];
  let state = game.rules.start(course.deal(random), seedFrom(random));
  let outcome: number | undefined;
  while (outcome === undefined) {
    const runs = Array.from({ length: tries }, () => playStretch(course, state, random));
    const mean = runs.reduce((sum, { chance }) => sum + chance, 0) / tries;
    // The tries drew the same cards, so one that ended better was played better.
    for (const { lessons, chance } of runs)
      for (const { seat, slope } of lessons) course.play?.add(slope, 1, (chance - mean) * (seat === 0 ? 1 : -1));
    const last = positions.at(-1);
    if (last) last.next = mean;
    const { state: reached, traces, chance } = present(runs[0], 'try');
    state = reached;
    if (traces) positions.push({ slope: course.chance.slope(traces, 0), chance, next: 0 });
    else outcome = chance;
  }
  let surprise = 0;
  let error = 0;
  for (const { slope, chance, next } of positions.toReversed()) {
    surprise = next - chance + lambda * surprise;
    error += (outcome - chance) ** 2 / positions.length;
    const rest = Math.max(1e-3, 1 - chance);
    course.chance.add(slope, chance / rest, surprise / rest);
  }
  return error;
}

function store({ layout, weights }: Model, path: string): void {
  const rows = [...layout].map(([name, [start, columns]]) => {
    const row = weights.slice(start, start + columns).map((weight) => Math.round(weight * 1000));
    return `  ${/^\w+$/.test(name) ? name : `'${name}'`}: [${row.join(', ')}],\n`;
  });
  const header = "// Written by bench/tune.ts.\nimport type { Weights } from '../../../core/model.ts';\n";
  writeFileSync(path, `${header}\nexport const WEIGHTS: Weights = {\n${rows.join('')}};\n`);
}

function tune<G extends GameTypes>(course: Course<G>, passes: number, seed: string): void {
  const { game, gamesPerPass, chance, play } = course;
  const random = fastRandom(`tune ${seed}`);
  const folder = `src/games/${game.id}/heuristics`;
  for (let pass = 1; pass <= passes; pass++) {
    let error = 0;
    for (let played = 0; played < gamesPerPass; played++) error += learnFromGame(course, random) / gamesPerPass;
    // Newton's method. Later passes remember more of the earlier ones, so that noise averages out.
    const kept = 1 - 3 / (pass + 3);
    chance.solve(30, 30 * (1 - kept), kept).forEach((step, slot) => {
      (chance.model.weights[slot] as number) += step;
    });
    store(chance.model, `${folder}/chance-weights.ts`);
    if (play) {
      // A natural policy gradient. Weights fade, which keeps the policy trying other things.
      const pace = pass > passes * 0.7 ? 0.05 : 0.1;
      play.solve(15, 0, 0).forEach((step, slot) => {
        (play.model.weights[slot] as number) += pace * (200 * step - (play.model.weights[slot] as number));
      });
      store(play.model, `${folder}/play-weights.ts`);
    }
    console.log(`Pass ${pass} of ${passes}: squared error ${error.toFixed(4)}`);
  }
}

const [id, passes = '30', seed = '1'] = process.argv.slice(2);
if ((id !== 'mythos' && id !== 'shippuden') || !/^[1-9]\d*$/.test(passes)) {
  console.error('Usage: npm run tune -- <mythos or shippuden> [passes] [seed]');
  process.exit(2);
}
if (id === 'mythos') tune(mythosCourse(), Number(passes), seed);
else tune(shippudenCourse(), Number(passes), seed);
