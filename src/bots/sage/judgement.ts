// What the two networks make of a world, with no search.
import { present } from '../../core/assert.ts';
import type { Judge, Learned } from '../../core/learned.ts';
import { chancesOf } from '../../core/model.ts';
import type { Decision, GameTypes, Rules, Seat } from '../../core/rules.ts';
import type { Sheet } from '../../core/sheet.ts';
import { LONGEST_PLAYOUT, shareOfWin } from '../search.ts';
import { Network } from './network.ts';

/** How many judged positions are kept. */
const REMEMBERED = 5000;

export function indexOfBest(scores: readonly number[]): number {
  let best = 0;
  for (let index = 1; index < scores.length; index++)
    if ((scores[index] as number) > (scores[best] as number)) best = index;
  return best;
}

export class Judgement<G extends GameTypes> {
  readonly value: Network;
  readonly policy: Network | undefined;
  /** Chances by `keyOf`. Whoever changes the weights must clear it. */
  readonly judged = new Map<number, number[]>();
  readonly judge: Judge<G> = (world) => this.chancesIn(world);

  constructor(
    readonly rules: Rules<G>,
    readonly learned: Learned<G>,
  ) {
    this.value = new Network(learned.positions, learned.networks.value);
    this.policy = learned.options && new Network(learned.options, present(learned.networks.policy, 'policy network'));
  }

  /** The decision with only the options worth weighing. */
  narrowed(world: G['state'], seat: Seat, asked = this.rules.decision(world, seat)): Decision<G> {
    return asked.options.length === 1
      ? asked
      : { prompt: asked.prompt, options: this.learned.considered(world, seat, asked) };
  }

  /** The sheet of options, filled in for this decision. */
  sheetOf(world: G['state'], seat: Seat, decision: Decision<G>): Sheet {
    this.learned.writeOptions?.(world, seat, decision);
    return present(this.learned.options, 'sheet of options');
  }

  scoresOn({ page }: Sheet): number[] {
    return present(this.policy, 'policy network').scoresOf(page);
  }

  scoresOf(world: G['state'], seat: Seat, decision: Decision<G>): number[] {
    return this.scoresOn(this.sheetOf(world, seat, decision));
  }

  favourite(world: G['state'], seat: Seat, asked = this.rules.decision(world, seat)): G['choice'] {
    if (this.learned.habit) return this.learned.habit.choose(world, seat, asked, this.judge);
    const decision = this.narrowed(world, seat, asked);
    return decision.options[decision.options.length === 1 ? 0 : indexOfBest(this.scoresOf(world, seat, decision))];
  }

  /** Lets the policy play on until the game is over or the value network can judge it. */
  settle(world: G['state']): void {
    for (let made = 0; made < LONGEST_PLAYOUT && !this.learned.isSettled(world); made++) {
      const seat = this.rules.waitingOn(world)[0];
      if (seat === undefined) return;
      const choice = this.favourite(world, seat);
      if (this.learned.habit?.closes(world, choice)) return;
      this.rules.apply(world, seat, choice);
    }
  }

  /** Each seat's winning chance, once the policy has played a copy of the world as far as it must. */
  chancesFrom(world: G['state']): number[] {
    if (this.learned.isSettled(world)) return this.chancesIn(world);
    const state = this.rules.clone(world);
    this.settle(state);
    return this.chancesIn(state);
  }

  /** Each seat's winning chance, in a world that is settled or over. */
  chancesIn(world: G['state']): number[] {
    const result = this.rules.result(world);
    if (result) return result.scores.map((_, seat) => shareOfWin(result, seat));
    const key = this.learned.habit?.keyOf(world);
    const known = key !== undefined && this.judged.get(key);
    if (known) return known;
    this.learned.writePosition(world);
    const chances = chancesOf(this.value.scoresOf(this.learned.positions.page));
    if (this.judged.size >= REMEMBERED) this.judged.clear();
    if (key !== undefined) this.judged.set(key, chances);
    return chances;
  }
}
