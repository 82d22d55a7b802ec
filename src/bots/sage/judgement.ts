// What the two networks make of a world, with no search.
import type { Learned } from '../../core/learned.ts';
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
    this.learned.writeOptions(world, seat, decision);
    return this.policy.scoresOf(this.learned.options.page);
  }

  favourite(world: G['state'], seat: Seat, asked?: Decision<G>): G['choice'] {
    const decision = this.narrowed(world, seat, asked);
    return decision.options[decision.options.length === 1 ? 0 : indexOfBest(this.scoresOf(world, seat, decision))];
  }

  /** Lets the policy play on until the game is over or the value network can judge it. */
  settle(world: G['state']): void {
    for (let made = 0; made < LONGEST_PLAYOUT && !this.learned.isSettled(world); made++) {
      const seat = this.rules.waitingOn(world)[0];
      if (seat === undefined) return;
      this.rules.apply(world, seat, this.favourite(world, seat));
    }
  }

  /** Each seat's winning chance, in a world that is settled or over. */
  chancesIn(world: G['state']): number[] {
    const result = this.rules.result(world);
    if (result) return result.scores.map((_, seat) => shareOfWin(result, seat));
    this.learned.writePosition(world);
    return chancesOf(this.value.scoresOf(this.learned.positions.page));
  }
}
