// Lays out a board and plays it through the Rules interface, checking the invariants after every choice.
import { expect } from 'vitest';
import type { Call } from '../../src/core/rules.ts';
import { mission } from '../../src/games/mythos/cards/builders.ts';
import { register } from '../../src/games/mythos/cards/pinned.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { RANKS, type Rank, type Side } from '../../src/games/mythos/rules/basics.ts';
import type { Choice } from '../../src/games/mythos/rules/choices.ts';
import type { MythosEvent } from '../../src/games/mythos/rules/events.ts';
import { type Layout, positionOf } from './position-of.ts';

export { carrying, hidden, hostile, lastTurn, stack, withTokens } from './position-of.ts';

const { rules } = mythos;

/** Every real Mission has an effect, so tests default to this one. It pays 3, 4, 5 and 6 on D, C, B and A. */
const PLAIN_MISSION = mission({ id: '0-M00', name: 'Plain', points: 2, lines: [] });
register(PLAIN_MISSION);

/** A Character: the id of its top card if only one in play has it, or what `find` returns. */
type Ref = string | number;

class Player {
  constructor(
    private readonly game: Scenario,
    readonly side: Side,
  ) {}

  get view() {
    return rules.view(this.game.state, this.side);
  }
  private get zones() {
    return this.game.view.players[this.side];
  }
  get chakra() {
    return this.zones.chakra;
  }
  get points() {
    return this.zones.points;
  }
  /** What the next round would bring. */
  get income() {
    return this.game.view.figures.income[this.side];
  }
  get hand() {
    return this.zones.hand.map(({ card }) => card);
  }
  /** Top card first, like `discard`. */
  get deck() {
    return this.zones.deck.map(({ card }) => card).reverse();
  }
  get discard() {
    return this.zones.discard.toReversed();
  }
  /** This side of a Mission, as labels such as `1-009` and `hidden 1-009`. */
  at(rank: Rank) {
    const there = this.game.view.characters.filter((each) => each.controller === this.side && each.mission === rank);
    return there.map(({ id }) => this.game.label(id));
  }
  /** This player's Attachments on a Mission. */
  onMission(rank: Rank) {
    const there = this.game.view.attachments.filter(
      ({ host, controller }) => host === rank && controller === this.side,
    );
    return there.map(({ card }) => card);
  }
  get hasPlayed() {
    return this.zones.hasPlayed;
  }
  total(rank: Rank) {
    return this.game.view.figures.missions[RANKS.indexOf(rank)].totals[this.side];
  }
  find(card: string, rank?: Rank) {
    return this.game.find(card, (each) => each.controller === this.side && (!rank || each.mission === rank));
  }

  get prompt() {
    return rules.decision(this.game.state, this.side).prompt;
  }
  get options() {
    return rules.decision(this.game.state, this.side).options;
  }
  /** The labels of the Characters on offer. */
  get targets() {
    return this.options.flatMap((option) => (option.kind === 'character' ? [this.game.label(option.character)] : []));
  }
  /** The cards of the Attachments on offer. */
  get attachmentTargets() {
    return this.options.flatMap((option) =>
      option.kind === 'attachment' ? [this.game.attachment(option.attachment).card] : [],
    );
  }
  /** The labels of the Characters that a card may be played onto. */
  hostsFor(card: string) {
    return this.options.flatMap((option) =>
      option.kind === 'play' && option.card === card && option.onto ? [this.game.label(option.onto)] : [],
    );
  }
  get canDecline() {
    return this.options.some(({ kind }) => kind === 'decline');
  }
  refusal(choice: Choice) {
    return rules.refusal(this.game.state, this.side, choice);
  }

  choose(choice: Choice) {
    this.game.apply(this.side, choice);
    return this;
  }
  play(card: string, rank: Rank) {
    return this.choose({ kind: 'play', card, mission: rank });
  }
  upgrade(card: string, host: Ref) {
    const { id, mission: rank } = this.game.character(this.own(host));
    return this.choose({ kind: 'play', card, mission: rank, onto: id });
  }
  /** Onto a Character of either side. A Mission Attachment is played with `play`. */
  attach(card: string, host: Ref) {
    return this.upgrade(card, this.game.character(host).id);
  }
  /** Reveals an Attachment onto a Character of either side. */
  revealOnto(ref: Ref, host: Ref) {
    return this.reveal(ref, this.game.character(host).id);
  }
  playHidden(card: string, rank: Rank) {
    return this.choose({ kind: 'playHidden', card, mission: rank });
  }
  reveal(ref: Ref, host?: Ref) {
    return this.choose({ kind: 'reveal', character: this.own(ref), onto: host === undefined ? host : this.own(host) });
  }
  pass() {
    return this.choose({ kind: 'pass' });
  }
  accept() {
    return this.choose({ kind: 'accept' });
  }
  decline() {
    return this.choose({ kind: 'decline' });
  }
  target(ref: Ref) {
    return this.choose({ kind: 'character', character: this.game.character(ref).id });
  }
  /** Picks an Attachment in play. */
  attachment(ref: Ref) {
    return this.choose({ kind: 'attachment', attachment: this.game.attachment(ref).id });
  }
  mission(rank: Rank) {
    return this.choose({ kind: 'mission', mission: rank });
  }
  card(card: string) {
    return this.choose({ kind: 'card', card });
  }
  amount(amount: number) {
    return this.choose({ kind: 'amount', amount });
  }
  /** Picks a line to copy, or the trigger to resolve next. */
  line(card: string, line = 0) {
    const offered = this.options.find((each) => each.kind === 'line' && each.card === card && each.line === line);
    return this.choose(offered ?? { kind: 'line', card, line });
  }

  private own(ref: Ref) {
    return typeof ref === 'string' ? this.find(ref) : ref;
  }
}

class Scenario {
  readonly state;
  readonly events: MythosEvent[] = [];
  readonly you = new Player(this, 0);
  readonly foe = new Player(this, 1);
  private readonly setup;

  constructor(layout: Layout) {
    const position = mythos.schemas.position.parse(positionOf(layout, PLAIN_MISSION.id));
    const decks = position.players.map(({ hand, deck, discard }, side) => {
      const inPlay = position.characters.flatMap(({ controller, stack }) => (controller === side ? stack : []));
      const attached = position.attachments.flatMap(({ owner, card }) => (owner === side ? [card] : []));
      return { name: '', cards: [...hand, ...deck, ...discard, ...inPlay, ...attached], missions: position.missions };
    });
    this.setup = { decks, layout: position.layout };
    this.state = rules.fromPosition(position);
    expect(mythos.faults(this.state, this.setup)).toEqual([]);
  }

  get view() {
    return rules.view(this.state, 'referee');
  }
  /** Who must decide what, such as `foe: turn`. */
  get waiting() {
    const [seat] = rules.waitingOn(this.state);
    return seat === undefined
      ? 'over'
      : `${seat === 0 ? 'you' : 'foe'}: ${rules.decision(this.state, seat).prompt.kind}`;
  }
  get edge() {
    return this.view.edge === 0 ? 'you' : 'foe';
  }

  find(card: string, where = (_character) => true) {
    const found = this.view.characters.filter((each) => each.stack.at(-1).card === card && where(each));
    if (found.length !== 1) throw new Error(`${found.length} Characters in play match ${card}`);
    return found[0].id;
  }
  character(ref: Ref) {
    const id = typeof ref === 'string' ? this.find(ref) : ref;
    return this.view.characters.find((each) => each.id === id);
  }
  /** By its id, or by its card if only one is attached. */
  attachment(ref: Ref) {
    const found = this.view.attachments.filter(({ id, card }) => id === ref || card === ref);
    if (found.length !== 1) throw new Error(`${found.length} Attachments in play match ${ref}`);
    return found[0];
  }
  /** The cards attached to a Character by either player, oldest first. */
  carried(ref: Ref) {
    const { id } = this.character(ref);
    return this.view.attachments.filter(({ host }) => host === id).map(({ card }) => card);
  }
  label(ref: Ref) {
    const character = this.character(ref);
    return `${character.hidden ? 'hidden ' : ''}${character.stack.at(-1).card}`;
  }
  power(ref: Ref) {
    return this.view.figures.power[this.character(ref).id].total;
  }
  tokens(ref: Ref) {
    return this.character(ref).tokens;
  }

  apply(side: Side, choice: Choice) {
    const reason = rules.refusal(this.state, side, choice);
    if (reason) throw new Error(`${JSON.stringify(choice)} refused (${reason.code}) while waiting on ${this.waiting}`);
    rules.apply(this.state, side, choice, (event) => this.events.push(event));
    expect(mythos.faults(this.state, this.setup)).toEqual([]);
  }

  callTime() {
    return this.call({ kind: 'time' });
  }
  runOut({ side }: Player) {
    return this.call({ kind: 'outOfTime', seat: side });
  }
  call(call: Call) {
    rules.referee(this.state, call, (event) => this.events.push(event));
    expect(mythos.faults(this.state, this.setup)).toEqual([]);
    return this;
  }

  /** Whoever has not passed does so, in turn. Stops at the first question that scoring asks, or in the next round. */
  endActions() {
    const { round } = this.state;
    while (this.state.round === round && this.waiting.endsWith(': turn'))
      this.apply(this.state.decider, { kind: 'pass' });
    return this;
  }
}

export function scenario(layout: Layout) {
  return new Scenario(layout);
}
