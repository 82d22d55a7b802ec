// Plays one game of a habit against itself, and turns it into lessons for the value network. See docs/bots.md.
import type { Judgement } from '../../src/bots/sage/judgement.ts';
import { present } from '../../src/core/assert.ts';
import { type Random, seedFrom } from '../../src/core/random.ts';
import type { GameTypes } from '../../src/core/rules.ts';
import type { Page } from '../../src/core/sheet.ts';
import { copyOf } from './learner.ts';
import { type Course, gumbel, type Lessons, targetsOf } from './self-play.ts';

export interface HabitCourse<G extends GameTypes> extends Course<G> {
  /** Noise in the log-odds that the habit sees. A choice that is never made could never be found to be good. */
  blur: number;
}

export class HabitPlay<G extends GameTypes> {
  constructor(
    private readonly course: HabitCourse<G>,
    private readonly judgement: Judgement<G>,
    private readonly random: Random,
  ) {}

  play(lessons: Lessons): void {
    const { course, judgement, random } = this;
    const { rules, learned } = judgement;
    const habit = present(learned.habit, 'habit');
    const blurred = (world: G['state']): number[] =>
      judgement.chancesIn(world).map((chance) => chance * Math.exp(course.blur * gumbel(random)));
    judgement.judged.clear();
    const state = rules.start(course.deal(random), seedFrom(random));
    const closings: { page: Page; chances: number[] }[] = [];
    for (let [seat] = rules.waitingOn(state); seat !== undefined; [seat] = rules.waitingOn(state)) {
      const choice = habit.choose(state, seat, rules.decision(state, seat), blurred);
      if (habit.closes(state, choice)) {
        const chances = judgement.chancesIn(state);
        learned.writePosition(state);
        closings.push({ page: copyOf(learned.positions.page), chances });
      }
      rules.apply(state, seat, choice);
    }
    let targets = targetsOf(present(rules.result(state), 'result'), course);
    for (const { page, chances } of closings.toReversed()) {
      lessons.value.push({ page, targets });
      targets = targets.map((later, seat) => course.lambda * later + (1 - course.lambda) * (chances[seat] as number));
    }
  }
}
