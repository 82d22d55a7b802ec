// An appraisal that values cards by the fitted model, and knows when a purchase would end the game.
import { boxOf, fits } from '../cards/box.ts';
import type { CardId } from '../cards/card.ts';
import type { Count } from '../effects/vocabulary.ts';
import { vpAdded, vpOfCard } from '../rules/counts.ts';
import { copiesIn } from '../rules/lists.ts';
import { Appraisal } from './appraisal.ts';
import { Deck, Stage } from './deck-model.ts';

/** The worth of winning, in VP: more than any set of purchases. */
const THE_GAME = 100;

export class Foresight extends Appraisal {
  private fitted: { deck: Deck; vpWeight: number; counting: Count[] } | undefined;

  /** S13.6: some cards' VP count others. */
  protected vpFrom(id: CardId): number {
    return vpAdded(this.view, this.me.owned, this.rating(id).card);
  }

  /** Quicker than `vpFrom`, and gives each card its share of a VP that it takes several to earn. */
  private likelyVp(id: CardId, counting: Count[]): number {
    const { card } = this.rating(id);
    let vp = typeof card.vp === 'number' ? card.vp : vpOfCard(this.view, this.me.owned, card);
    for (const { per, of, times = 1, every = 1 } of counting)
      if (per === 'owned' && fits(card, of)) vp += times / every;
    return vp;
  }

  /** S13.1, S13.2. */
  protected endsGame(id: CardId): boolean {
    const { archenemy, archenemiesLeft, lineUp, mainDeckSize } = this.view;
    if (id === archenemy) return archenemiesLeft === 0;
    if (mainDeckSize >= lineUp.length || !lineUp.includes(id)) return false;
    return lineUp.filter((card) => card === null).length === mainDeckSize;
  }

  /** The VP that this Power would also buy, taking Line-Up cards as they come. */
  private spareVp(power: number): number {
    let vp = 0;
    let left = power;
    for (const id of this.view.lineUp) {
      const cost = id === null ? Number.POSITIVE_INFINITY : this.rating(id).card.cost;
      if (id === null || cost > left) continue;
      left -= cost;
      vp += this.vpFrom(id);
    }
    return vp;
  }

  private wouldWinWith(id: CardId): boolean {
    const { view, me } = this;
    const spare = id === view.archenemy ? this.spareVp(view.turn.power - this.rating(id).card.cost) : 0;
    const vp = me.vp + this.vpFrom(id) + spare;
    return view.players.every((other) => other === me || other.vp < vp);
  }

  override owning(id: CardId): number {
    const { view, me } = this;
    if (view.archenemy === null && view.archenemiesLeft === 0) return this.vpFrom(id);
    if (this.endsGame(id)) return this.wouldWinWith(id) ? THE_GAME : -THE_GAME;
    if (!this.fitted) {
      const stage = new Stage(view);
      const counting: Count[] = [];
      for (const { card, vp } of boxOf(view).variable)
        for (let copies = copiesIn(me.owned, card.id); copies > 0; copies--) counting.push(vp);
      this.fitted = { deck: new Deck(boxOf(view), me, stage), vpWeight: stage.vpWeight(), counting };
    }
    const { deck, vpWeight, counting } = this.fitted;
    // Until weights have been fitted, genin's figures are used.
    return vpWeight > 0 ? deck.gainFrom(id, this.likelyVp(id, counting)) / vpWeight : super.owning(id);
  }
}
