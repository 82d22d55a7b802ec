// Lays out a table and plays it through the Rules interface, checking the invariants after every choice.
import { expect } from 'vitest';
import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { cardOf } from '../../src/games/shippuden/cards/box.ts';
import type { Pack } from '../../src/games/shippuden/cards/card.ts';
import type { CardType, Zone } from '../../src/games/shippuden/effects/vocabulary.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import type { Choice, ManualControl } from '../../src/games/shippuden/rules/choices.ts';
import type { ShippudenEvent } from '../../src/games/shippuden/rules/events.ts';
import { type Options, type Setup, STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';
import type { State } from '../../src/games/shippuden/rules/state.ts';
import { type Layout, positionOf } from './position-of.ts';

export { type Layout, positionOf, times } from './position-of.ts';

const { rules, schemas } = shippuden;

const SEAT_NAMES = ['you', 'foe', 'third', 'fourth', 'fifth'];

class Player {
  constructor(
    private readonly game: Scenario,
    readonly seat: number,
  ) {}

  get view() {
    return rules.view(this.game.state, this.seat);
  }
  private get zones() {
    return this.game.view.players[this.seat];
  }
  get character() {
    return this.zones.character;
  }
  get isFaceDown() {
    return this.zones.faceDown !== null;
  }
  get hand() {
    return this.zones.hand;
  }
  /** Top card first, like `discard`. No view has a deck's order, so this reads the state. */
  get deck() {
    return this.game.state.players[this.seat].deck.toReversed();
  }
  get discard() {
    return this.zones.discard.toReversed();
  }
  get locations() {
    return this.zones.locations;
  }
  get vp() {
    return this.game.view.figures.vp[this.seat];
  }
  /** How many copies, wherever they are. */
  owns(card: string) {
    return this.zones.owned.filter((each) => each === card).length;
  }

  get prompt() {
    return rules.decision(this.game.state, this.seat).prompt;
  }
  get options() {
    return rules.decision(this.game.state, this.seat).options;
  }
  /** The cards named by the options of this kind. */
  offered(kind: Choice['kind'] = 'card') {
    return this.options.filter((option) => option.kind === kind).map(({ card }) => card);
  }
  get canDecline() {
    return this.options.some(({ kind }) => kind === 'decline');
  }
  refusal(choice: Choice) {
    return rules.refusal(this.game.state, this.seat, choice);
  }

  choose(choice: Choice) {
    this.game.apply(this.seat, choice);
    return this;
  }
  /** Plays each outside any Chakra Point. */
  play(...cards: string[]) {
    for (const card of cards) this.choose({ kind: 'play', card });
    return this;
  }
  /** Plays each into a Chakra Point of its type. */
  fill(...cards: string[]) {
    for (const card of cards) this.choose({ kind: 'play', card, point: cardOf(this.game.state, card).type });
    return this;
  }
  playPlain() {
    return this.choose({ kind: 'playPlain' });
  }
  /** A Chakra ability or an Ongoing one: the Character's, unless a card is named. */
  use(card = this.character, ability = 0) {
    return this.choose({ kind: 'ability', card, ability });
  }
  /** From the Line-Up if it is there, and otherwise from its stack. */
  buy(card: string) {
    const slot = this.game.lineUp.indexOf(card);
    return this.choose(slot < 0 ? { kind: 'buy', card } : { kind: 'buy', card, slot });
  }
  endTurn() {
    return this.choose({ kind: 'endTurn' });
  }
  /** Picks a card on offer: to discard, destroy, gain or defend with, or as a Character. */
  card(card: string, from?: Zone) {
    const offered = this.options.find(
      (each) => each.kind === 'card' && each.card === card && (!from || each.from === from),
    );
    return this.choose(offered ?? { kind: 'card', card, from });
  }
  borrow(card: string, point: CardType = cardOf(this.game.state, card).type) {
    return this.choose({ kind: 'borrow', card, slot: this.game.lineUp.indexOf(card), point });
  }
  option(option: number) {
    return this.choose({ kind: 'option', option });
  }
  manual(control: ManualControl) {
    return this.choose({ kind: 'manual', control });
  }
  accept() {
    return this.choose({ kind: 'accept' });
  }
  decline() {
    return this.choose({ kind: 'decline' });
  }
}

class Scenario {
  readonly players: Player[];
  readonly you: Player;
  readonly foe: Player;
  private readonly leftOver: number;

  constructor(
    readonly setup: Setup,
    readonly state: State,
    readonly events: ShippudenEvent[] = [],
  ) {
    this.players = state.players.map((_, seat) => new Player(this, seat));
    [this.you, this.foe] = this.players;
    this.leftOver = state.destroyed.length;
    expect(shippuden.faults(state, setup)).toEqual([]);
  }

  get view() {
    return rules.view(this.state, 'referee');
  }
  /** Who must decide what, such as `foe: defend`. The seats are you, foe, third, fourth and fifth. */
  get waiting() {
    const [seat] = rules.waitingOn(this.state);
    return seat === undefined ? 'over' : `${SEAT_NAMES[seat]}: ${this.players[seat].prompt.kind}`;
  }
  get power() {
    return this.view.turn.power;
  }
  get chakra() {
    return this.view.turn.chakra;
  }
  /** Power, then Chakra. */
  get pools() {
    return [this.power, this.chakra];
  }
  get played() {
    return this.view.turn.played.map(({ card }) => card);
  }
  get lineUp() {
    return this.view.lineUp;
  }
  get stacks() {
    return this.view.stacks;
  }
  /** Since the table was laid out. */
  get destroyed() {
    return this.view.destroyed.slice(this.leftOver);
  }
  get result() {
    return rules.result(this.state);
  }
  eventsOf(...types: ShippudenEvent['type'][]) {
    return this.events.filter(({ type }) => types.includes(type));
  }

  apply(seat: number, choice: Choice) {
    const reason = rules.refusal(this.state, seat, choice);
    if (reason) throw new Error(`${JSON.stringify(choice)} refused (${reason.code}) while waiting on ${this.waiting}`);
    rules.apply(this.state, seat, choice, (event) => this.events.push(event));
    expect(shippuden.faults(this.state, this.setup)).toEqual([]);
  }

  concede(seat: number) {
    rules.referee(this.state, { kind: 'concede', seat }, (event) => this.events.push(event));
    expect(shippuden.faults(this.state, this.setup)).toEqual([]);
    return this;
  }

  /** Ends this many turns, with nothing more played. */
  endTurns(count: number) {
    for (let ended = 0; ended < count; ended++) this.players[this.view.turn.seat].endTurn();
    return this;
  }
}

export function scenario(layout: Layout = {}) {
  const position = schemas.position.parse(positionOf(layout));
  const { players, options, packs } = position;
  return new Scenario({ players: players.length, options, packs }, rules.fromPosition(position));
}

interface Deal {
  players?: number;
  first?: number;
  options?: Partial<Options>;
  packs?: Pack[];
  seed?: string | number;
}

/** A game from its very start. */
export function newGame({ players = 2, first, options, packs = [], seed = 'scenario' }: Deal = {}) {
  const setup = schemas.setup.parse({ players, first, options: { ...STANDARD_OPTIONS, ...options }, packs });
  const events = [];
  const state = rules.start(setup, seedFrom(fastRandom(String(seed))), (event) => events.push(event));
  return new Scenario(setup, state, events);
}
