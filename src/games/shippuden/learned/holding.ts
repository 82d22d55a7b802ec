// One player's cards, added up as they will stand once the present turn has ended.
import type { Lookup } from '../../../core/lookup.ts';
import type { Seat } from '../../../core/rules.ts';
import { type CardId, STACK_CARDS } from '../cards/card.ts';
import { noTypes } from '../heuristics/appraisal.ts';
import { HAND_SIZE } from '../rules/end-of-turn.ts';
import { copiesIn } from '../rules/lists.ts';
import { type Player, playerAt, type State } from '../rules/state.ts';
import { SUMS, type Traits } from './traits.ts';

const POWER = SUMS.indexOf('power');
const DRAWS = SUMS.indexOf('draws');
const NO_SUMS = SUMS.map(() => 0.5).fill(0);
/** Worth is added up in whole parts of this, which come to the same in any order, since the order is a secret. */
const GRAIN = 1024;

export class Holding {
  readonly player: Player;
  /** The designs that go round in the deck, and the copies of each. */
  readonly cards: Traits[] = [];
  readonly copies: number[] = [];
  readonly sums = NO_SUMS.slice();
  readonly types = noTypes();
  size = 0;
  /** How many cards owned have VP that count others. */
  counting = 0;
  /** The size of the next hand. */
  readonly held: number;
  /** The cards to come before the next shuffle, an unseen hand included. */
  pile = 0;
  pileThinning = 0;
  pileDefenses = 0;
  // Begun as numbers, or V8 would box every value that they are given.
  /** The Power that a place in a hand brings: over the whole deck, and over the pile. */
  readonly flow: number = 0.5;
  readonly pileFlow: number = 0.5;
  /** The Power that the next hand is likely to bring. */
  readonly hand: number = 0.5;

  constructor(
    state: State,
    seat: Seat,
    private readonly traits: Lookup<Traits>,
  ) {
    const player = playerAt(state, seat);
    const isEnding = seat === state.turn.seat;
    let spentSigns = 0;
    if (isEnding) for (const { card } of state.turn.played) spentSigns += Number(card === STACK_CARDS.handSign);
    this.player = player;
    this.held = isEnding ? HAND_SIZE : player.hand.length;
    this.countOwned(spentSigns);
    // A card that draws takes no room in a hand.
    this.flow = ((this.sums[POWER] as number) + 2) / Math.max(4, this.size - (this.sums[DRAWS] as number) + 2);
    const toCome = this.countPile(player.deck) + (isEnding ? 0 : this.countPile(player.hand));
    this.pileFlow = this.pile === 0 ? this.flow : toCome / this.pile;
    const known = isEnding ? player.knownTop.slice(-HAND_SIZE) : player.shown;
    let sure = 0;
    for (const id of known) sure += this.worthOf(traits[id] as Traits);
    const unknown = this.pile > known.length ? (toCome - sure) / (this.pile - known.length) : 0;
    const fromPile = Math.min(this.pile, this.held);
    this.hand = sure + (fromPile - known.length) * unknown + (this.held - fromPile) * this.flow;
  }

  private worthOf({ power, draws }: Traits): number {
    return Math.round((power + draws * this.flow) * GRAIN) / GRAIN;
  }

  private countOwned(spentSigns: number): void {
    const { owned, locations } = this.player;
    for (let from = 0, to = 0; from < owned.length; from = to) {
      const id = owned[from] as CardId;
      // The list is sorted, so copies come together.
      while (to < owned.length && owned[to] === id) to++;
      const traits = this.traits[id] as Traits;
      const { rating, places, amounts } = traits;
      if (typeof rating.card.vp !== 'number') this.counting += to - from;
      const copies = to - from - (id === STACK_CARDS.handSign ? spentSigns : copiesIn(locations, id));
      if (copies <= 0) continue;
      this.cards.push(traits);
      this.copies.push(copies);
      this.size += copies;
      (this.types[rating.typeIndex] as number) += copies;
      for (let at = 0; at < places.length; at++)
        (this.sums[places[at] as number] as number) += copies * (amounts[at] as number);
    }
  }

  /** Returns what these cards are worth. */
  private countPile(cards: readonly CardId[]): number {
    let worth = 0;
    for (let index = 0; index < cards.length; index++) {
      const traits = this.traits[cards[index] as CardId] as Traits;
      worth += this.worthOf(traits);
      this.pileThinning += traits.thinning;
      this.pileDefenses += traits.defenses;
    }
    this.pile += cards.length;
    return worth;
  }
}
