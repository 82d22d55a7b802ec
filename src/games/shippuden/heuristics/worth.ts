// What cards are worth, in Power, read from their steps. It names no design, so it values a pack's cards too.
import { type Lookup, lookupOf } from '../../../core/lookup.ts';
import { type Box, type Card, fits, perBox } from '../cards/box.ts';
import { type CardId, PUNCH } from '../cards/card.ts';
import { zonesOf } from '../effects/transfers.ts';
import {
  type Amount,
  CARD_TYPES,
  type Condition,
  type Count,
  type Filter,
  flatten,
  isTransfer,
  type Step,
  type Supply,
  type Transfer,
} from '../effects/vocabulary.ts';

/** A Chakra is often left unspent. */
export const CHAKRA_WORTH = 0.65;
/** Foes defend, and harm to one foe is less than a gain to oneself. */
const ATTACK_LANDS = 0.8;
const POSITIVE_ATTACK_LANDS = 0.7;
/** The worth of holding a Defense. Using it gives this up, so a small Attack is let through. */
const DEFENSE_WORTH = 0.8;
/** The mean worth of a card in the middle of a game. */
export const USUAL_MEAN = 2;
/** A Location works every turn, and not only when drawn. */
const USES_PER_DRAW = 3.5;

/** The part of a step's worth that depends on the table: as it usually is, or as it is now. */
export interface Gauge {
  /** What a card drawn, a Power and a face-down Character are worth. */
  readonly drawn: number;
  readonly power: number;
  readonly faceDown: number;
  /** For what an Attack does to a foe. */
  readonly foe: Gauge;
  amount(amount: Amount, source: CardId): number;
  chance(condition: Condition, source: CardId): number;
  /** The share of a deck that fits. */
  share(of: Filter | undefined): number;
  /** Leaves out `ifDone`. Undefined if there is nothing to take. */
  transfer(step: Transfer, source: CardId): number | undefined;
  borrow(of: Filter | undefined): number;
  discount(amount: number, of: Filter | undefined): number;
}

function transferWorth(step: Transfer, gauge: Gauge, source: CardId): number {
  const taken = gauge.transfer(step, source);
  if (taken === undefined) return 0;
  const worth = taken + stepsWorth(step.ifDone, gauge, source);
  return step.optional ? Math.max(0, worth) : worth;
}

function bestWorth(options: Step[][], gauge: Gauge, source: CardId): number {
  let best = Number.NEGATIVE_INFINITY;
  for (const option of options) best = Math.max(best, stepsWorth(option, gauge, source));
  return best;
}

function stepWorth(step: Step, gauge: Gauge, source: CardId): number {
  if (isTransfer(step)) return transferWorth(step, gauge, source);
  switch (step.do) {
    case 'power':
      return gauge.power * gauge.amount(step.amount, source);
    case 'chakra':
      return gauge.power * CHAKRA_WORTH * gauge.amount(step.amount, source);
    case 'draw':
      return gauge.drawn * gauge.amount(step.amount, source);
    case 'discount':
      return gauge.power * gauge.discount(step.amount, step.of);
    case 'doubleChakra':
      return gauge.power * CHAKRA_WORTH * 2;
    case 'borrow':
      return gauge.borrow(step.of);
    case 'faceDown':
      return step.until === 'turnEnd' ? gauge.faceDown : gauge.faceDown / 4;
    case 'reveal':
    case 'if': {
      const chance = step.do === 'if' ? gauge.chance(step, source) : gauge.share(step.of);
      return chance * stepsWorth(step.steps, gauge, source) + (1 - chance) * stepsWorth(step.otherwise, gauge, source);
    }
    case 'choose':
      return bestWorth(step.options, gauge, source);
    case 'attack':
      return -ATTACK_LANDS * stepsWorth(step.steps, gauge.foe, source);
    case 'discardDeck':
      // Discarding the deck lets the next steps choose among all of its cards.
      return 2;
    case 'manual':
      return 0;
  }
}

/** The worth to the player to whom the steps apply, so harm is negative. */
export function stepsWorth(steps: readonly Step[] | undefined, gauge: Gauge, source: CardId): number {
  let worth = 0;
  if (steps) for (const step of steps) worth += stepWorth(step, gauge, source);
  return worth;
}

const USUAL_COUNTS: Record<Count['per'], number> = {
  filledPoints: 2.7,
  level: 2.3,
  played: 4,
  typesPlayed: 2.8,
  hand: 3,
  discard: 7,
  handAndDiscard: 11,
  locations: 0.5,
  owned: 30,
  typesOwned: 5.5,
};

const USUAL_GAINS: Record<Supply, number> = {
  lineUp: 4,
  mainDeck: 3,
  kick: 2,
  handSign: 0.5,
  weakness: -2.2,
  archenemy: 8,
};

/** How many copies a deck holds in the middle of a game. */
function usualCopies({ id, design, copies }: Card, box: Box): number {
  if (design.kind === 'main') return (14 * copies) / box.mainDeck.length;
  if (design.kind === 'starter') return id === PUNCH ? 6 : 2;
  return design.kind === 'stack' ? 1 : design.kind === 'archenemy' ? 0.15 : 0;
}

/** The middle of an ordinary game. */
class Usual implements Gauge {
  readonly power = 1;
  readonly faceDown = -1.5;
  readonly foe = this;
  private readonly shares = new Map<Filter, number>();

  constructor(
    private readonly box: Box,
    readonly drawn: number,
  ) {}

  share(of: Filter | undefined): number {
    if (!of) return 1;
    const copies = (filter?: Filter): number =>
      this.box.cards.reduce((sum, card) => sum + (fits(card, filter) ? usualCopies(card, this.box) : 0), 0);
    const share = this.shares.get(of) ?? copies(of) / copies();
    this.shares.set(of, share);
    return share;
  }

  amount(amount: Amount): number {
    if (typeof amount === 'number') return amount;
    const { per, of, every = 1, times = 1, plus = 0, max = Number.POSITIVE_INFINITY } = amount;
    const lostToRounding = (every - 1) / 2;
    return Math.min(max, plus + (times * Math.max(0, USUAL_COUNTS[per] * this.share(of) - lostToRounding)) / every);
  }

  chance({ count, of, atLeast }: Condition): number {
    return 1 - Math.exp(-(((USUAL_COUNTS[count] * this.share(of)) / Math.max(1, atLeast)) ** atLeast));
  }

  private each(step: Transfer): number {
    const zones = zonesOf(step);
    const found = this.chance({ count: zones.includes('discard') ? 'discard' : 'hand', of: step.of, atLeast: 1 });
    switch (step.do) {
      case 'gain': {
        const sooner = step.from === 'weakness' ? 0 : step.to === 'hand' ? 2 : step.to === 'deck' ? 0.6 : 0;
        return Math.min(USUAL_GAINS[step.from], 0.65 * (step.of?.maxCost ?? Number.POSITIVE_INFINITY)) + sooner;
      }
      case 'recover':
        return found * (step.to === 'deck' ? 0.7 : 2.3);
      case 'destroy':
        if (zones.includes('hand') || zones.includes('discard')) return found * (step.optional || step.of ? 1.6 : 0.3);
        return zones.includes('lineUp') ? 0 : -2;
      case 'discard':
        if (step.from === 'deck') return -0.3;
        return step.from === 'locations' ? -0.6 : step.random || step.of ? -1.9 * found : -0.9;
    }
  }

  transfer(step: Transfer): number {
    // The second card of anything is a worse pick than the first.
    const each = this.each(step);
    return each * this.amount(step.amount ?? 1) ** (each > 0 ? 0.7 : 1.2);
  }

  borrow(of: Filter | undefined): number {
    return 1.5 + 0.35 * Math.min(6, of?.maxCost ?? 6);
  }

  discount(amount: number, of: Filter | undefined): number {
    return amount * (of ? 0.6 : 1.3);
  }
}

/** When in a turn a card is best played, soonest first. */
export const TIMING = {
  draws: 0,
  attacks: 1,
  positiveAttacks: 2,
  others: 3,
  plain: 4,
  counts: 5,
  borrows: 6,
  never: 7,
};

export interface Rating {
  card: Card;
  /** What playing it usually gives. */
  worth: number;
  /** How much of `worth` is cards drawn, which are worth more in a better deck. */
  cardsDrawn: number;
  /** What it will usually score. */
  vp: number;
  timing: number;
  /** Its type's place among `CARD_TYPES`, or one past them for a card with none. */
  typeIndex: number;
  /** What it may borrow, and what else its player could choose. */
  borrow: { of: Filter | undefined; alternatives: Step[][] } | undefined;
}

function countsPlays(step: Step): boolean {
  const counted =
    step.do === 'if' ? step.count : 'amount' in step && typeof step.amount === 'object' && step.amount.per;
  return counted === 'played' || counted === 'typesPlayed' || counted === 'filledPoints';
}

function timingOf({ play, plain, design, usables, terms }: Card): number {
  const steps = flatten(play);
  if (plain) return TIMING.plain;
  if (steps.length === 0 && usables.length === 0 && !design.endOfTurn) return TIMING.never;
  if (steps.some((step) => step.do === 'borrow')) return TIMING.borrows;
  if (steps.some(countsPlays)) return TIMING.counts;
  if (design.positiveAttack) return TIMING.positiveAttacks;
  if (design.ongoing || steps.some((step) => step.do === 'draw' || step.do === 'recover')) return TIMING.draws;
  return terms.includes('Attack') ? TIMING.attacks : TIMING.others;
}

function usualWorth(card: Card, usual: Usual): number {
  const { id, play, usables, design } = card;
  let worth = stepsWorth(play, usual, id) + stepsWorth(card.endOfTurn, usual, id);
  for (const { cost, steps, requires, ongoing, repeatable } of usables) {
    // The dearer an ability, the less often there is Chakra for it.
    const net = (stepsWorth(steps, usual, id) - cost * CHAKRA_WORTH * 0.6) * 0.75 ** cost * (repeatable ? 1.7 : 1);
    worth += Math.max(0, net) * (requires ? usual.chance(requires) : 1) * (ongoing ? USES_PER_DRAW : 1);
  }
  if (design.positiveAttack) worth *= POSITIVE_ATTACK_LANDS;
  if (design.defense) worth += DEFENSE_WORTH * (design.defense.keep ? 2 : 1);
  // Once played, it no longer takes a place in the hand.
  if (card.type === 'Location') worth += usual.drawn / 2;
  return worth;
}

function borrowOf({ play }: Card): Rating['borrow'] {
  const steps = flatten(play);
  const step = steps.find((each) => each.do === 'borrow');
  const options = steps.flatMap((each) => (each.do === 'choose' ? each.options : []));
  return step && { of: step.of, alternatives: options.filter((option) => !option.includes(step)) };
}

export interface Ratings {
  usual: Gauge;
  byId: Lookup<Rating>;
}

export const ratingsOf = perBox((box): Ratings => {
  const [usual, richer] = [new Usual(box, USUAL_MEAN), new Usual(box, USUAL_MEAN + 1)];
  const rate = (card: Card): Rating => {
    const worth = usualWorth(card, usual);
    return {
      card,
      worth,
      cardsDrawn: usualWorth(card, richer) - worth,
      typeIndex: card.type ? CARD_TYPES.indexOf(card.type) : CARD_TYPES.length,
      vp: usual.amount(card.vp),
      timing: timingOf(card),
      borrow: borrowOf(card),
    };
  };
  return { usual, byId: lookupOf(box.cards.map((card) => [card.id, rate(card)])) };
});
