// What the two networks make of a world, with no search.
import type { Judge, Learned } from '../../core/learned.ts';
import { chancesOf } from '../../core/model.ts';
import type { Decision, GameTypes, Rules, Seat } from '../../core/rules.ts';
import { LONGEST_PLAYOUT, shareOfWin } from '../search.ts';
import { Network } from './network.ts';

export function indexOfBest(scores: readonly number[]): number {
  let best = 0;
  for (let index = 1; index < scores.length; index++)
    if ((scores[index] as number) > (scores[best] as number)) best = index;
  return best;
}

export class Judgement<G extends GameTypes> {
  readonly value: Network;
  readonly policy: Network;
  readonly judge: Judge<G> = (world) => this.chancesIn(world);

  constructor(
    readonly rules: Rules<G>,
    readonly learned: Learned<G>,
  ) {
    this.value = new Network(learned.positions, learned.networks.value);
    this.policy = new Network(learned.options, learned.networks.policy);
  }

  /** The decision with only the options worth weighing. */
  narrowed(world: G['state'], seat: Seat, asked = this.rules.decision(world, seat)): Decision<G> {
    return asked.options.length === 1
      ? asked
      : { prompt: asked.prompt, options: this.learned.considered(world, seat, asked) };
  }

  scoresOf(world: G['state'], seat: Seat, decision: Decision<G>): number[] {
    this.learned.writeOptions(world, seat, decision, this.judge);
    return this.policy.scoresOf(this.learned.options.page);
  }

  favourite(world: G['state'], seat: Seat, asked = this.rules.decision(world, seat)): G['choice'] {
    if (this.learned.habit) return this.learned.habit(world, seat, asked, this.judge);
    const decision = this.narrowed(world, seat, asked);
    return decision.options[decision.options.length === 1 ? 0 : indexOfBest(this.scoresOf(world, seat, decision))];
  }

  /** Lets the policy play on until the game is over or the value network can judge it, or `closer` closes a turn. */
  settle(world: G['state'], closer?: Seat): void {
    for (let made = 0; made < LONGEST_PLAYOUT && !this.learned.isSettled(world); made++) {
      const seat = this.rules.waitingOn(world)[0];
      if (seat === undefined) return;
      const choice = this.favourite(world, seat);
      if (seat === (closer ?? seat) && this.learned.closes?.(world, choice)) return;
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
    this.learned.writePosition(world);
    return chancesOf(this.value.scoresOf(this.learned.positions.page));
  }
}
