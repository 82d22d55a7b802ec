// An AND-OR search: one choice of the seat's must win in all the given worlds, against every answer of the others.
import { present } from '../../core/assert.ts';
import type { Endgame } from '../../core/endgame.ts';
import type { GameTypes } from '../../core/rules.ts';
import { type Search, shareOfWin } from '../search.ts';

const NEVER = Number.POSITIVE_INFINITY;
/** In steps, where making one choice is 1. */
const WORK = { visit: 1 / 16, option: 1 / 4, sight: 3 };
/** How often `stop` is asked, in steps. */
const STOP_EVERY = 100;

/** The seat's choice, and how it goes on for each sight that it may then have. */
export interface Win<G extends GameTypes> {
  choice: G['choice'];
  next: Map<string, Win<G>>;
}

/** A decision of the seat's, in worlds where it must choose alike. */
interface Node<G extends GameTypes> {
  worlds: G['state'][];
  /** Undefined in a scout: one world that stands for all with its key, and so can rule a choice out but prove none. */
  sight: string | undefined;
  moves: Move<G>[] | undefined;
  /** No win from here costs less. Once it is won, that is the cost. */
  least: number;
  won: Move<G> | undefined;
}

/** The decisions that must all be won next. Null if the game can be lost before them. */
type Outcomes<G extends GameTypes> = Node<G>[] | null;

interface Move<G extends GameTypes> {
  choice: G['choice'];
  /** Never 0, so the cheapest win gets cheaper with each choice made, and a bot cannot go round in circles. */
  cost: number;
  scouts: Outcomes<G> | undefined;
  outcomes: Outcomes<G> | undefined;
}

function newNode<G extends GameTypes>(worlds: G['state'][], sight?: string): Node<G> {
  return { worlds, sight, moves: undefined, least: 1, won: undefined };
}

function newMove<G extends GameTypes>(choice: G['choice'], doubt: number): Move<G> {
  return { choice, cost: 1 + Math.round(doubt), scouts: undefined, outcomes: undefined };
}

function winAt<G extends GameTypes>({ won }: Node<G>): Win<G> {
  const { choice, outcomes } = present(won, 'winning move');
  const next = present(outcomes, 'outcomes').map((node) => [present(node.sight, 'sight'), winAt(node)] as const);
  return { choice, next: new Map(next) };
}

export class Solver<G extends GameTypes> {
  private readonly scouts = new Map<number, Node<G>>();
  private sinceStop = 0;

  /** With no steps left, or once `stop` says yes, nothing more is won. */
  constructor(
    private readonly search: Omit<Search<G>, 'heuristics' | 'imagine'>,
    private readonly endgame: Endgame<G>,
    public steps: number,
  ) {}

  /**
   * The cheapest win in all these worlds, which look alike to the seat, or the cheapest that begins with `opening`.
   * The first world should be the hardest.
   */
  solve(worlds: G['state'][], opening?: G['choice']): Win<G> | undefined {
    const root = newNode<G>(worlds, '');
    if (opening !== undefined) root.moves = [newMove(opening, 0)];
    while (!root.won && root.least < NEVER && this.steps > 0) this.costOf(root, root.least);
    return root.won && winAt(root);
  }

  /** Whether following the win from this world wins against every answer. */
  holds(win: Win<G>, world: G['state']): boolean {
    const reached = this.reachedBy(win, [world]);
    return reached?.every((each) => this.holds(this.after(win, each), each)) ?? false;
  }

  /** How the win goes on at the seat's next decision. A sight that it did not foresee is taken for one that it did. */
  after({ choice, next }: Win<G>, world: G['state']): Win<G> {
    const [usual = { choice, next }] = next.values();
    return (next.size > 1 && next.get(this.sightOf(world))) || usual;
  }

  /** Where the choice is not on offer, as among cards just drawn, the likeliest option stands in for it. */
  choiceIn(world: G['state'], { choice }: Pick<Win<G>, 'choice'>): G['choice'] {
    const { rules, seat } = this.search;
    if (rules.refusal(world, seat, choice) === undefined) return choice;
    return present(this.movesIn(world)[0], 'option').choice;
  }

  /** Whether any steps are left after these. */
  spend(steps: number): boolean {
    this.steps -= steps;
    this.sinceStop += steps;
    if (this.sinceStop >= STOP_EVERY) {
      this.sinceStop = 0;
      if (this.search.stop?.()) this.steps = -NEVER;
    }
    return this.steps > 0;
  }

  /** What the seat's later choices may depend on: the question, and the public figures. */
  private sightOf(world: G['state']): string {
    const { rules, seat } = this.search;
    this.spend(WORK.sight);
    return JSON.stringify([rules.decision(world, seat).prompt, rules.figures(world)]);
  }

  /** The cost of a win within the allowance, or else the least allowance that might find one. */
  private costOf(node: Node<G>, allowance: number): number {
    if (node.won || node.least > allowance) return node.least;
    if (!this.spend(WORK.visit)) return NEVER;
    node.moves ??= this.movesIn(node.worlds[0]);
    let least = NEVER;
    for (const move of node.moves) {
      const cost = move.cost + (move.cost > allowance ? 0 : this.costAfter(node, move, allowance - move.cost));
      least = Math.min(least, cost);
      if (cost <= allowance) node.won = move;
      if (node.won || move.cost > allowance) break;
    }
    node.least = least;
    return least;
  }

  private costAfter({ worlds, sight }: Node<G>, move: Move<G>, allowance: number): number {
    if (move.scouts === undefined)
      move.scouts = this.reachedBy(move, worlds.slice(0, 1), true)?.map((world) => this.scoutFor(world)) ?? null;
    const cost = this.costOfAll(move.scouts, allowance);
    if (cost > allowance || sight === undefined) return cost;
    if (move.outcomes === undefined) move.outcomes = this.bySight(this.reachedBy(move, worlds));
    return this.costOfAll(move.outcomes, allowance);
  }

  private costOfAll(nodes: Outcomes<G>, allowance: number): number {
    if (nodes === null) return NEVER;
    let cost = 0;
    for (const node of nodes) if (cost <= allowance) cost = Math.max(cost, this.costOf(node, allowance));
    return cost;
  }

  private movesIn(world: G['state']): Move<G>[] {
    const { rules, seat } = this.search;
    const options = this.endgame.ordered(world, seat, rules.decision(world, seat));
    this.spend(1 + options.length * WORK.option);
    return options.map(({ choice, doubt }) => newMove(choice, doubt));
  }

  /** Follows a choice and every answer to it as far as the seat's next decisions. Null if the game can be lost first. */
  private reachedBy(move: Pick<Win<G>, 'choice'>, worlds: G['state'][], isListed = false): G['state'][] | null {
    const { rules, seat } = this.search;
    const reached: G['state'][] = [];
    const open = worlds.map((from) => ({ from, by: seat, choice: isListed ? move.choice : this.choiceIn(from, move) }));
    for (let next = open.pop(); next; next = open.pop()) {
      if (!this.spend(1)) return null;
      const world = rules.clone(next.from);
      rules.apply(world, next.by, next.choice);
      const result = rules.result(world);
      if (result ? shareOfWin(result, seat) < 1 : !this.endgame.isNear(world, seat)) return null;
      const [by] = rules.waitingOn(world);
      if (by === seat) reached.unshift(world);
      else if (by !== undefined)
        for (const choice of rules.decision(world, by).options) open.push({ from: world, by, choice });
    }
    return reached;
  }

  private scoutFor(world: G['state']): Node<G> {
    const key = this.endgame.keyOf(world, this.search.seat);
    if (key === undefined) return newNode([world]);
    const scout = this.scouts.get(key) ?? newNode<G>([world]);
    this.scouts.set(key, scout);
    return scout;
  }

  private bySight(worlds: G['state'][] | null): Outcomes<G> {
    if (worlds === null) return null;
    const nodes = new Map<string, Node<G>>();
    for (const world of worlds) {
      const sight = this.sightOf(world);
      const node = nodes.get(sight) ?? newNode<G>([], sight);
      node.worlds.push(world);
      nodes.set(sight, node);
    }
    return [...nodes.values()];
  }
}
