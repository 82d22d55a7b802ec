// Trains sage's networks by self-play, going on from the stored ones. docs/bots.md has the method.
import { renameSync, writeFileSync } from 'node:fs';
import { Argument, program } from 'commander';
import { indexOfBest, Judgement } from '../src/bots/sage/judgement.ts';
import { present } from '../src/core/assert.ts';
import type { StoredNetworks } from '../src/core/learned.ts';
import { chancesOf } from '../src/core/model.ts';
import { fastRandom, shuffle } from '../src/core/random.ts';
import type { GameTypes } from '../src/core/rules.ts';
import { type HabitCourse, HabitPlay } from './train/habit-play.ts';
import { Learner } from './train/learner.ts';
import { mythosCourse } from './train/mythos.ts';
import { type Lesson, type Lessons, type PolicyCourse, SelfPlay, SHARPNESS } from './train/self-play.ts';
import { shippudenCourse } from './train/shippuden.ts';

type Course<G extends GameTypes> = PolicyCourse<G> | HabitCourse<G>;

const COURSES: Record<string, Course<GameTypes>> = { mythos: mythosCourse, shippuden: shippudenCourse };
/** The games played between two spells of learning, and between two saves. */
const ROUND = 100;
const SAVE = 5000;
const BATCH = 256;
/** A score that misses its target by more than this teaches no more than one that misses by this. */
const WORST_MISS = 20;

interface Settings {
  games: number;
  rate: number;
  lastRate: number;
  seed?: string;
}

/** Cross-entropy. Returns the slopes, and the squared error. */
function valueSlopes(scores: number[], targets: number[]): [number[], number] {
  const slopes = chancesOf(scores).map((chance, seat) => chance - (targets[seat] as number));
  return [slopes, (slopes[0] as number) ** 2];
}

/** Only the gaps between scores count, and most among the likely options. Also returns what the favourite loses. */
function policySlopes(scores: number[], targets: number[]): [number[], number] {
  const weights = chancesOf(scores.map((score) => SHARPNESS * score)).map((each) => 0.98 * each + 0.02 / scores.length);
  const misses = scores.map((score, option) => score - (targets[option] as number));
  const usual = misses.reduce((sum, miss, option) => sum + miss * (weights[option] as number), 0);
  const slopes = misses.map(
    (miss, option) => (weights[option] as number) * Math.max(-WORST_MISS, Math.min(WORST_MISS, miss - usual)),
  );
  return [slopes, Math.max(...targets) - (targets[indexOfBest(scores)] as number)];
}

/** Returns the mean loss. A game with a habit has no policy to teach. */
function teach(learner: Learner | undefined, lessons: Lesson[], slopesOf: typeof valueSlopes, rate: number): number {
  if (!learner) return 0;
  let total = 0;
  for (const [index, { page, targets }] of lessons.entries()) {
    learner.learn(page, (scores) => {
      const [slopes, loss] = slopesOf(scores, targets);
      total += loss;
      return slopes;
    });
    if (index % BATCH === BATCH - 1) learner.step(rate);
  }
  return total / lessons.length;
}

async function train<G extends GameTypes>(course: Course<G>, { games, rate, lastRate, seed }: Settings): Promise<void> {
  const { game } = course;
  const learned = present(await game.loadLearned?.(), 'networks');
  const before = learned.networks.games;
  const random = fastRandom(`train ${seed ?? before}`);
  const judgement = new Judgement(game.rules, learned);
  const selfPlay =
    'blur' in course ? new HabitPlay(course, judgement, random) : new SelfPlay(course, judgement, random);
  const value = new Learner(judgement.value);
  const policy = judgement.policy && new Learner(judgement.policy);
  if (before === 0) for (const learner of [value, policy]) learner?.scatter(random);
  const path = `src/games/${game.id}/learned/networks.json`;
  let losses = { value: 0, policy: 0, rounds: 0 };
  let earlier: Lessons = { value: [], policy: [] };
  for (let played = ROUND; played < games + ROUND; played += ROUND) {
    const lessons: Lessons = { value: [], policy: [] };
    for (let left = ROUND; left > 0; left--) selfPlay.play(lessons);
    const now = rate + (lastRate - rate) * Math.min(1, played / games);
    // A lesson costs far more to make than to learn from, so each is used again a round later.
    teach(value, shuffle(earlier.value, random), valueSlopes, now);
    teach(policy, shuffle(earlier.policy, random), policySlopes, now);
    earlier = lessons;
    losses.value += teach(value, shuffle(lessons.value, random), valueSlopes, now);
    losses.policy += teach(policy, shuffle(lessons.policy, random), policySlopes, now);
    losses.rounds++;
    if (played % SAVE !== 0 && played < games) continue;
    const networks: StoredNetworks = {
      format: 1,
      games: before + played,
      value: value.stored(),
      policy: policy?.stored(),
    };
    // A run that is stopped leaves a whole file.
    writeFileSync(`${path}.new`, `${JSON.stringify(networks)}\n`);
    renameSync(`${path}.new`, path);
    console.log(
      `${networks.games} games, ${(process.cpuUsage().user / 1e6).toFixed(0)} CPU s: ` +
        `squared error ${(losses.value / losses.rounds).toFixed(4)}, regret ${(losses.policy / losses.rounds).toFixed(3)}`,
    );
    losses = { value: 0, policy: 0, rounds: 0 };
  }
}

await program
  .name('npm run train --')
  .addArgument(new Argument('<game>').choices(Object.keys(COURSES)))
  .option('--games <n>', 'how many more to learn from', Number, 100_000)
  .option('--rate <n>', 'the learning rate at first', Number, 0.001)
  .option('--last-rate <n>', 'the rate that it falls to', Number, 0.0001)
  .option('--seed <text>', 'by default, the number of games so far')
  .action((id: string, settings: Settings) => train(present(COURSES[id], 'course'), settings))
  .parseAsync();
