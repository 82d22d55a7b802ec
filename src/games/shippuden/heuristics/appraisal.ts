// What things are worth to one player as the table stands, estimated from their view alone.

import { present } from '../../../core/assert.ts';
import type { Seat } from '../../../core/rules.ts';
import { boxOf, fits, isFitting } from '../cards/box.ts';
import { type CardId, STACK_CARDS } from '../cards/card.ts';
import { countPoints, type PointSet } from '../cards/points.ts';
import { zonesOf } from '../effects/transfers.ts';
import {
  type Amount,
  CARD_TYPES,
  type Condition,
  type Filter,
  type Transfer,
  type Zone,
} from '../effects/vocabulary.ts';
import type { ChoiceOf } from '../rules/choices.ts';
import { amountOf, holds, isActive, priceOf } from '../rules/counts.ts';
import { HAND_SIZE } from '../rules/end-of-turn.ts';
import { borrowOptions } from '../rules/playing.ts';
import { pileOf, playerAt } from '../rules/state.ts';
import type { PlayerView, View } from '../rules/view.ts';
import {
  CHAKRA_WORTH,
  type Gauge,
  type Rating,
  type Ratings,
  ratingsOf,
  stepsWorth,
  TIMING,
  USUAL_MEAN,
} from './worth.ts';

/** What one more Power in one turn adds to a final score. */
const VP_PER_POWER = 0.55;
/** How much a deck's mean worth, taken over the rest of the game, rises for each turn to come. */
const GROWTH = 0.05;
/** What a first Hand Sign usually buys. */
const HAND_SIGN_WORTH = 1.8;
/** In a deck this small, no card that does anything is worth destroying. */
const LEAN_DECK = 10;
/** The ordinary main-deck card, by which VP are turned back into Power. */
const ORDINARY = { cost: 4, vp: 1.2, worth: 2.9 };

const NO_TYPES = [0, ...CARD_TYPES.map(() => 0)];

/** A count for each `typeIndex`. */
export function noTypes(): number[] {
  return NO_TYPES.slice();
}

interface DeckSummary {
  /** The mean worth of its cards. */
  mean: number;
  /** What that mean will be over the rest of the game. */
  comingMean: number;
  /** How often a card gained now will be drawn. */
  draws: number;
  /** How many cards it has of each type, by `typeIndex`. */
  types: number[];
  points: PointSet;
}

/** What tells how long a game has left to run. */
export type Progress = Pick<View, 'archenemy' | 'archenemiesLeft' | 'mainDeckSize' | 'level'> & { players: unknown[] };

/** The player's own turns still to come, by whichever ending is nearer. */
export function turnsLeft({ players, archenemy, archenemiesLeft, mainDeckSize, level }: Progress): number {
  const toDefeat = archenemiesLeft + (archenemy === null ? 0 : 1);
  const byArchenemies = (toDefeat * 4.6) / (players.length + 0.5) + (level === 1 ? 3 : 0);
  return Math.min(byArchenemies, mainDeckSize / (1.4 * players.length));
}

export class Appraisal implements Gauge {
  readonly view: View;
  readonly seat: Seat;
  readonly me: PlayerView;
  readonly power: number;
  readonly faceDown: number;
  readonly foe: Gauge;
  private readonly ratings: Ratings;
  private summary: DeckSummary | undefined;

  constructor(view: View, seat: Seat) {
    this.view = view;
    this.seat = seat;
    this.me = playerAt(view, seat);
    this.ratings = ratingsOf(boxOf(view));
    this.foe = this.ratings.usual;
    // S10.6: only the active player has pools.
    this.power = isActive(view, seat) ? 1 : 0;
    this.faceDown = this.me.faceDown ? 0 : this.foe.faceDown;
  }

  rating(id: CardId): Rating {
    return this.ratings.byId[id] as Rating;
  }

  /** Worked out on demand, since most decisions do not need it. */
  private deck(): DeckSummary {
    this.summary ??= this.summarise();
    return this.summary;
  }

  private summarise(): DeckSummary {
    const { owned, deckSize, character, partner } = this.me;
    const types = noTypes();
    let total = 0;
    let rating: Rating | undefined;
    for (let index = 0; index < owned.length; index++) {
      const id = owned[index] as CardId;
      // The list is sorted, so copies come together.
      if (rating === undefined || rating.card.id !== id) rating = this.rating(id);
      total += rating.worth;
      types[rating.typeIndex] = (types[rating.typeIndex] as number) + 1;
    }
    const size = Math.max(HAND_SIZE, owned.length);
    const turns = turnsLeft(this.view);
    // A gained card waits for the next shuffle, and the deck grows meanwhile.
    const draws = Math.max(0, turns * (HAND_SIZE + 0.5) - deckSize) / (size + 0.6 * turns);
    const points = this.rating(present(partner ?? character, 'Character')).card.pointSet;
    return { mean: total / size, comingMean: total / size + GROWTH * turns, draws, types, points };
  }

  get drawn(): number {
    return this.me.deckSize + this.me.discard.length === 0 ? 0 : this.deck().mean;
  }

  /** A card of a type that the deck lacks fills a Chakra Point that would stay empty. */
  private pointWorth({ card, typeIndex }: Rating): number {
    const { owned } = this.me;
    const points = countPoints(this.deck().points & card.fills);
    const rivalsInHand = ((this.deck().types[typeIndex] as number) * HAND_SIZE) / Math.max(HAND_SIZE, owned.length);
    return points === 0 ? 0 : CHAKRA_WORTH * Math.max(0, 1 - rivalsInHand / (2 * points));
  }

  /** What owning a copy adds to the final score, in VP: its own, and the Power it brings over an average card. */
  owning(id: CardId): number {
    const rating = this.rating(id);
    const { worth, cardsDrawn, vp } = rating;
    const { mean, comingMean, draws } = this.deck();
    // A Hand Sign is used once, to afford an ability, so it is worth having only while it displaces no better card.
    if (id === STACK_CARDS.handSign)
      return vp + Math.min(1, draws) * VP_PER_POWER * (HAND_SIGN_WORTH / (this.me.owned.includes(id) ? 2 : 1) - mean);
    const played = worth + cardsDrawn * (comingMean - USUAL_MEAN) + this.pointWorth(rating);
    return vp + draws * VP_PER_POWER * (played - comingMean);
  }

  /** What this purchase is worth, beside the others on offer. */
  buying({ card }: ChoiceOf<'buy'>): number {
    return this.owning(card);
  }

  private inPower(vp: number): number {
    const { mean, draws } = this.deck();
    return (vp * ORDINARY.cost) / (ORDINARY.vp + draws * VP_PER_POWER * Math.max(0, ORDINARY.worth - mean));
  }

  /** What taking this card by this step is worth. */
  taking(step: Transfer, id: CardId, from: Zone): number {
    const { worth } = this.rating(id);
    switch (step.do) {
      case 'discard':
        return -worth;
      case 'recover':
        return step.to === 'deck' ? worth - this.deck().mean : worth;
      case 'gain': {
        const sooner = step.to === 'hand' ? worth : step.to === 'deck' ? worth - this.deck().mean : 0;
        return this.inPower(this.owning(id)) + sooner;
      }
      case 'destroy': {
        if (from === 'lineUp') return 0;
        const gutting = this.me.owned.length <= LEAN_DECK && worth > 0;
        return gutting ? -worth : -this.inPower(this.owning(id)) - (from === 'hand' ? worth : 0);
      }
    }
  }

  /** Undefined where the card that would come is unseen. */
  private cardsIn(zone: Zone): readonly (CardId | null)[] | undefined {
    const { view, me } = this;
    if (zone === 'deck' || zone === 'mainDeck') return undefined;
    if (zone === 'hand' || zone === 'discard' || zone === 'locations') return pileOf(me, zone);
    if (zone === 'lineUp') return view.lineUp;
    return zone === 'archenemy' ? [view.archenemy] : Array(Math.min(3, view.stacks[zone])).fill(STACK_CARDS[zone]);
  }

  transfer(step: Transfer, source: CardId): number | undefined {
    const worths: number[] = [];
    for (const zone of zonesOf(step)) {
      const cards = this.cardsIn(zone);
      if (!cards) return this.foe.transfer(step, source);
      for (const id of cards)
        if (id !== null && isFitting(this.view, id, step.of)) worths.push(this.taking(step, id, zone));
    }
    if (worths.length === 0) return undefined;
    const wanted = this.amount(step.amount ?? 1, source);
    const atRandom = step.do === 'discard' && step.random;
    if (wanted === 1 && !atRandom) return worths.reduce((most, worth) => Math.max(most, worth));
    const taken = atRandom ? worths : worths.sort((one, other) => other - one).slice(0, wanted);
    return taken.reduce((sum, worth) => sum + worth, 0) * (atRandom ? Math.min(1, wanted / worths.length) : 1);
  }

  amount(amount: Amount, source: CardId): number {
    return amountOf(this.view, this.seat, source, amount);
  }

  chance(condition: Condition, source: CardId): number {
    return Number(holds(this.view, this.seat, source, condition));
  }

  share(of: Filter | undefined): number {
    return this.foe.share(of);
  }

  /** What playing this Line-Up card into a point gives. */
  borrowing(id: CardId): number {
    const { card, worth, timing } = this.rating(id);
    if (card.type === 'Location') return worth / 3;
    // By then more will have been played, so it counts at least its usual amount.
    const counted = timing === TIMING.counts ? stepsWorth(card.play, this, id) + 1 : 0;
    return CHAKRA_WORTH + Math.max(worth, counted);
  }

  bestBorrow(of: Filter | undefined): ChoiceOf<'borrow'> | undefined {
    return bestOf(borrowOptions(this.view, of), ({ card }) => this.borrowing(card));
  }

  borrow(of: Filter | undefined): number {
    const best = this.power > 0 ? this.bestBorrow(of) : undefined;
    return best ? this.borrowing(best.card) : 0;
  }

  /**
   * A discount counts in full if it makes a card affordable, in part if that card already is, and otherwise not at all.
   */
  discount(amount: number, of: Filter | undefined): number {
    const { view } = this;
    let worth = 0;
    for (const id of [view.archenemy, ...view.lineUp]) {
      const card = id === null ? undefined : this.rating(id).card;
      if (!card || !fits(card, of)) continue;
      const lacking = priceOf(view, card) - view.turn.power;
      if (lacking <= amount) worth = Math.max(worth, lacking > 0 ? amount * 1.3 : amount * 0.8);
    }
    return worth;
  }
}

/** The first of those that score highest. */
export function bestOf<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const scored = score(item);
    if (scored > highest) {
      best = item;
      highest = scored;
    }
  }
  return best;
}
