// Learns, over many playouts, what the searching seat should choose later on. See docs/bots.md.
import { chancesOf } from '../../core/model.ts';
import type { GameTypes, Seat, Sink } from '../../core/rules.ts';
import { LONG_PLAYOUT, LONGEST_PLAYOUT, type Move } from '../search.ts';
import { indexOfBest, type Judgement } from './judgement.ts';

/** How far the policy's odds outweigh a few results. */
const CURIOSITY = 0.3;
/** Flattens the policy's odds, so that its second thoughts are tried too. */
const TEMPERATURE = 2;

/** One of the seat's later decisions. Worlds that look alike to it share one, so it cannot act on an unseen card. */
interface Node {
  visits: number;
  total: number;
  /** By option. */
  odds: number[];
  tries: number[];
  gains: number[];
}

function nextToTry({ visits, total, odds, tries, gains }: Node): number {
  const usual = total / Math.max(1, visits);
  const reach = CURIOSITY * Math.sqrt(visits + 1);
  return indexOfBest(
    odds.map((each, option) => ((gains[option] as number) + usual + reach * each) / ((tries[option] as number) + 1)),
  );
}

export class Tree<G extends GameTypes> {
  private readonly nodes = new Map<number, Node>();
  private judged: { world: G['state']; chance: number } | undefined;

  constructor(
    private readonly judgement: Judgement<G>,
    private readonly seat: Seat,
    private readonly stop?: () => boolean,
  ) {}

  /** The seat's winning chance at the horizon, after this choice in a copy of the world. */
  tryOut(world: G['state'], choice: G['choice']): number {
    const { judgement, seat } = this;
    const state = judgement.rules.clone(world);
    const path: [Node, number][] = [];
    this.walk(world, state, choice, (node) => {
      const option = nextToTry(node);
      path.push([node, option]);
      return option;
    });
    const chance = judgement.chancesIn(state)[seat] as number;
    // A world's own luck is taken off, or it would drown the differences between options.
    const gain = path.length > 0 ? chance - this.chanceIn(world) : 0;
    for (const [node, option] of path) {
      node.visits++;
      node.total += gain;
      (node.tries[option] as number)++;
      (node.gains[option] as number) += gain;
    }
    return chance;
  }

  /** Plays the choice out in the world itself, with the later choices that were tried most. */
  playOut(world: G['state'], choice: G['choice'], events?: Sink<G['event']>): Move<G>[] {
    const moves: Move<G>[] = [];
    const mostTried = ({ tries, odds }: Node): number =>
      indexOfBest(odds.map((each, option) => each + (tries[option] as number)));
    this.walk(this.judgement.rules.clone(world), world, choice, mostTried, moves, events);
    return moves;
  }

  private chanceIn(world: G['state']): number {
    if (!this.judged || this.judged.world !== world) {
      this.judged = { world, chance: this.judgement.chancesFrom(world)[this.seat] as number };
    }
    return this.judged.chance;
  }

  private walk(
    from: G['state'],
    state: G['state'],
    first: G['choice'],
    choose: (node: Node) => number,
    moves?: Move<G>[],
    events?: Sink<G['event']>,
  ): void {
    const { judgement } = this;
    const { rules, learned } = judgement;
    let seat: Seat | undefined = this.seat;
    let choice = first;
    for (let made = 1; made <= LONGEST_PLAYOUT; made++) {
      moves?.push({ seat, choice });
      rules.apply(state, seat, choice, events);
      seat = rules.waitingOn(state)[0];
      if (seat === undefined || learned.atHorizon(from, state) || (made > LONG_PLAYOUT && this.stop?.())) return;
      choice = seat === this.seat ? this.ownChoice(state, choose) : judgement.favourite(state, seat);
    }
  }

  private ownChoice(state: G['state'], choose: (node: Node) => number): G['choice'] {
    const { judgement, seat } = this;
    const decision = judgement.narrowed(state, seat);
    if (decision.options.length === 1) return decision.options[0];
    const sheet = judgement.sheetOf(state, seat, decision);
    const key = sheet.fingerprint();
    let node = this.nodes.get(key);
    if (node?.odds.length !== decision.options.length) {
      const odds = chancesOf(judgement.scoresOn(sheet).map((score) => score / TEMPERATURE));
      node = { visits: 0, total: 0, odds, tries: odds.map(() => 0), gains: odds.map(() => 0) };
      this.nodes.set(key, node);
    }
    return decision.options[choose(node)];
  }
}
