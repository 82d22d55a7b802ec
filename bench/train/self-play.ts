// Plays one game of the policy against itself, and turns it into lessons for both networks. See docs/bots.md.
import type { Judgement } from '../../src/bots/sage/judgement.ts';
import type { Game } from '../../src/core/game.ts';
import { chancesOf } from '../../src/core/model.ts';
import { type Random, seedFrom } from '../../src/core/random.ts';
import type { Decision, GameTypes, Result, Seat } from '../../src/core/rules.ts';
import type { Page } from '../../src/core/sheet.ts';
import { draw } from '../draw.ts';
import { copyOf } from './learner.ts';

/** How one game is trained. */
export interface Course<G extends GameTypes> {
  game: Game<G>;
  deal(random: Random): G['setup'];
  /** How far a position's target rests on what came later, rather than on the next position's own estimate. */
  lambda: number;
  /** A win by one point is partly luck, so it teaches less. This many points are one step in log-odds. */
  scoreSpread: number;
}

export interface PolicyCourse<G extends GameTypes> extends Course<G> {
  /** How many options of a decision are tried. */
  tries: number;
  /** The winning chance that one point of the policy's score stands for. */
  point: number;
}

/** For the value network a chance by seat, and for the policy a score by option. */
export interface Lesson {
  page: Page;
  targets: number[];
}

export interface Lessons {
  value: Lesson[];
  policy: Lesson[];
}

/** Chances by seat: those that the policy could expect at a decision, and those after the option that it took. */
interface Step {
  position?: Page;
  expected?: number[];
  taken?: number[];
}

/** Games are played more sharply than options are tried. */
export const SHARPNESS = 2;
const SPAN = 2 ** 30;

export function gumbel(random: Random): number {
  return -Math.log(-Math.log((random.below(SPAN) + 0.5) / SPAN));
}

/** Drawn by the policy's odds with none twice, by adding Gumbel noise to the scores. */
function drawSeveral(scores: number[], count: number, random: Random): number[] {
  const noisy = scores.map((score) => score + gumbel(random));
  return [...scores.keys()].sort((one, other) => (noisy[other] as number) - (noisy[one] as number)).slice(0, count);
}

export function targetsOf(
  { scores, winners }: Result,
  { scoreSpread }: Pick<Course<GameTypes>, 'scoreSpread'>,
): number[] {
  return chancesOf(scores.map((score, seat) => (score + Number(winners.includes(seat))) / scoreSpread));
}

export class SelfPlay<G extends GameTypes> {
  constructor(
    private readonly course: PolicyCourse<G>,
    private readonly judgement: Judgement<G>,
    private readonly random: Random,
  ) {}

  play(lessons: Lessons): void {
    const { course, judgement, random } = this;
    const { rules, learned } = judgement;
    const state = rules.start(course.deal(random), seedFrom(random));
    const steps: Step[] = [];
    for (let [seat] = rules.waitingOn(state); seat !== undefined; [seat] = rules.waitingOn(state)) {
      const step: Step = {};
      steps.push(step);
      if (learned.isSettled(state)) {
        learned.writePosition(state);
        step.position = copyOf(learned.positions.page);
      }
      const decision = judgement.narrowed(state, seat);
      const isOpen = decision.options.length > 1;
      rules.apply(state, seat, isOpen ? this.decide(state, seat, decision, step, lessons) : decision.options[0]);
    }
    let targets = this.chancesIn(state);
    let trust = 1;
    for (const { position, expected, taken } of steps.toReversed()) {
      // The luck of drawing one option rather than another is left out.
      if (expected && taken) {
        targets = targets.map((later, seat) => (expected[seat] as number) + trust * (later - (taken[seat] as number)));
        trust = 1;
      }
      if (!position) continue;
      lessons.value.push({ page: position, targets });
      trust = course.lambda;
    }
  }

  private chancesIn(state: G['state']): number[] {
    const { judgement, course } = this;
    const result = judgement.rules.result(state);
    return result ? targetsOf(result, course) : judgement.chancesIn(state);
  }

  /** Tries a few options in the true world. The one played is drawn by the policy alone, so the games stay honest. */
  private decide(state: G['state'], seat: Seat, decision: Decision<G>, step: Step, lessons: Lessons): G['choice'] {
    const { course, judgement, random } = this;
    const { rules } = judgement;
    const scores = judgement.scoresOf(state, seat, decision);
    const drawn = drawSeveral(scores, course.tries, random);
    const options = drawn.map((index) => decision.options[index]);
    const odds = chancesOf(drawn.map((index) => SHARPNESS * (scores[index] as number)));
    const results = options.map((option) => {
      const world = rules.clone(state);
      rules.apply(world, seat, option);
      judgement.settle(world);
      return this.chancesIn(world);
    });
    const played = draw(odds, random);
    const taken = results[played] as number[];
    const expected = taken.map((_, each) =>
      results.reduce((sum, chances, index) => sum + (odds[index] as number) * (chances[each] as number), 0),
    );
    Object.assign(step, { taken, expected });
    // Where a game is nearly decided every gap is small, and the better move should still be learnt.
    const own = results.reduce((sum, chances) => sum + (chances[seat] as number), 0) / results.length;
    const point = course.point * (0.2 + 1.6 * Math.sqrt(own * (1 - own)));
    const { page } = judgement.sheetOf(state, seat, { prompt: decision.prompt, options });
    const targets = results.map((chances) => (chances[seat] as number) / point);
    lessons.policy.push({ page: copyOf(page), targets });
    return options[played];
  }
}
