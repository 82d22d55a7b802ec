// Sage's quick choice: the hand is played by rule of thumb, and purchases are valued by the value network.
import type { Habit, Judge } from '../../../core/learned.ts';
import type { Seat } from '../../../core/rules.ts';
import { Foresight } from '../heuristics/foresight.ts';
import { usualChoice } from '../heuristics/heuristics.ts';
import type { Choice, ChoiceOf } from '../rules/choices.ts';
import { cloneState } from '../rules/clone.ts';
import { apply } from '../rules/engine.ts';
import type { State } from '../rules/state.ts';
import { view } from '../rules/view.ts';
import type { Shippuden } from '../types.ts';
import { keyOf } from './key.ts';

/** S13.1, S13.2. */
function isLastTurn({ archenemy, faceDownArchenemies, lineUp, mainDeck }: State): boolean {
  if (archenemy === null && faceDownArchenemies.length === 0) return true;
  return mainDeck.length < lineUp.length && lineUp.filter((id) => id === null).length > mainDeck.length;
}

class Insight extends Foresight {
  private before: number | undefined;

  constructor(
    private readonly world: State,
    seat: Seat,
    private readonly judge: Judge<Shippuden>,
  ) {
    super(view(world, seat), seat);
  }

  private logOddsIn(world: State): number {
    const chances = this.judge(world);
    const others = chances.reduce((sum, chance, seat) => (seat === this.seat ? sum : sum + chance), 0);
    return Math.log((chances[this.seat] as number) / others);
  }

  override buying(purchase: ChoiceOf<'buy'>): number {
    if (this.endsGame(purchase.card)) return this.owning(purchase.card);
    if (isLastTurn(this.world)) return this.vpFrom(purchase.card);
    this.before ??= this.logOddsIn(this.world);
    const bought = cloneState(this.world);
    // Copies in two slots must be worth the very same, so that the first is bought.
    const slot = purchase.slot && bought.lineUp.indexOf(purchase.card);
    apply(bought, this.seat, { kind: 'buy', card: purchase.card, slot });
    return this.logOddsIn(bought) - this.before;
  }
}

export const habit: Habit<Shippuden> = {
  choose: (world, seat, asked, judge) =>
    asked.options.length === 1 ? (asked.options[0] as Choice) : usualChoice(new Insight(world, seat, judge), asked),
  closes: (world, { kind }) => kind === 'endTurn' && !isLastTurn(world),
  keyOf,
};
