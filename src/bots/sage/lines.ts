// For a game with a habit: finds, for each option, the next few choices that do better than the habit's.
import type { Candidate } from '../../core/game.ts';
import type { GameTypes, Seat, Sink } from '../../core/rules.ts';
import { isSameChoice } from '../../core/same-choice.ts';
import { LONG_PLAYOUT, LONGEST_PLAYOUT, type Move, type Search } from '../search.ts';
import type { Judgement } from './judgement.ts';

/** In choices, the option's own included. */
const LONGEST_LINE = 3;
/** A line grows only by a choice that gains in each of this many worlds. */
const SCOUTS = 3;

/** The habit's choice gets the benefit of the doubt, and wins a tie. */
export function habitFirst<G extends GameTypes>(habit: G['choice'], options: G['choice'][]): Candidate<G>[] {
  const others = options.filter((choice) => !isSameChoice(choice, habit));
  return [{ choice: habit, doubt: 0 }, ...others.map((choice) => ({ choice, doubt: 1 }))];
}

export class Lines<G extends GameTypes> {
  private readonly found = new Map<G['choice'], G['choice'][]>();
  /** Lines are found in these worlds and judged in others, so that a lucky one gains nothing. */
  private readonly scouted: G['state'][] = [];

  constructor(
    private readonly judgement: Judgement<G>,
    private readonly search: Search<G>,
  ) {}

  /** The seat's winning chance as its turn closes, after this choice in a copy of the world. */
  tryOut(world: G['state'], choice: G['choice']): number {
    return this.chanceAfter(world, this.lineFrom(choice));
  }

  /** Plays the choice out in the world itself. */
  playOut(world: G['state'], choice: G['choice'], events?: Sink<G['event']>): Move<G>[] {
    const moves: Move<G>[] = [];
    this.walk(world, this.lineFrom(choice), moves, events);
    return moves;
  }

  private scout(index: number): G['state'] {
    this.scouted[index] ??= this.search.imagine();
    return this.scouted[index];
  }

  private lineFrom(first: G['choice']): G['choice'][] {
    const known = this.found.get(first);
    if (known) return known;
    const line = [first];
    while (line.length < LONGEST_LINE) {
      const next = this.betterNext(line);
      if (next === undefined) break;
      line.push(next);
    }
    this.found.set(first, line);
    return line;
  }

  /** The position after the line, unless it shows something new or leaves the next choice to another seat. */
  private quietlyAfter(line: G['choice'][]): G['state'] | undefined {
    const { rules, learned } = this.judgement;
    const { seat } = this.search;
    const state = rules.clone(this.scout(0));
    let isQuiet = true;
    for (const choice of line) {
      if (learned.habit?.closes(state, choice)) return undefined;
      rules.apply(state, seat, choice, (event) => {
        isQuiet &&= !rules.discloses(event);
      });
      if (!isQuiet || rules.waitingOn(state)[0] !== seat) return undefined;
    }
    return state;
  }

  /** The choice that gains most over the habit's, among those that gain in every scouted world. */
  private betterNext(line: G['choice'][]): G['choice'] | undefined {
    const { judgement, search } = this;
    const state = this.quietlyAfter(line);
    if (!state) return undefined;
    const { options } = judgement.narrowed(state, search.seat);
    if (options.length === 1) return undefined;
    const habit = judgement.favourite(state, search.seat);
    const usual: number[] = [];
    let best: { choice: G['choice']; gain: number } | undefined;
    for (const choice of options.slice(0, judgement.learned.level.width)) {
      if (isSameChoice(choice, habit) || search.stop?.()) continue;
      let gain = 0;
      for (let index = 0; index < SCOUTS; index++) {
        usual[index] ??= this.chanceAfter(this.scout(index), line);
        const gap = this.chanceAfter(this.scout(index), [...line, choice]) - (usual[index] as number);
        gain = gap > 0 ? gain + gap : 0;
        if (gain === 0) break;
      }
      if (gain > (best?.gain ?? 0)) best = { choice, gain };
    }
    return best?.choice;
  }

  private chanceAfter(world: G['state'], line: G['choice'][]): number {
    const state = this.judgement.rules.clone(world);
    this.walk(state, line);
    return this.judgement.chancesIn(state)[this.search.seat] as number;
  }

  private walk(state: G['state'], line: G['choice'][], moves?: Move<G>[], events?: Sink<G['event']>): void {
    const { judgement, search } = this;
    const { rules, learned } = judgement;
    let seat: Seat | undefined = search.seat;
    for (let made = 0; seat !== undefined && made < LONGEST_PLAYOUT; made++) {
      const choice = made < line.length ? line[made] : judgement.favourite(state, seat);
      const isLast = seat === search.seat && learned.habit?.closes(state, choice);
      // A line that is shown includes its last choice. One that is judged stops before the luck which that brings.
      if (isLast && !moves) return;
      moves?.push({ seat, choice });
      rules.apply(state, seat, choice, events);
      if (isLast || (made > LONG_PLAYOUT && search.stop?.())) return;
      seat = rules.waitingOn(state)[0];
    }
  }
}
