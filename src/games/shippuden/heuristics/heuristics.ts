import type { Candidate, Heuristics } from '../../../core/game.ts';
import type { Decision, Seat } from '../../../core/rules.ts';
import type { CardId } from '../cards/card.ts';
import { type Choice, isAlike } from '../rules/choices.ts';
import { emptyPoints, pointFor } from '../rules/counts.ts';
import { decision } from '../rules/engine.ts';
import type { State } from '../rules/state.ts';
import { view } from '../rules/view.ts';
import type { Shippuden } from '../types.ts';
import { chances } from './chance.ts';
import { Foresight } from './foresight.ts';
import { ruleOfThumb } from './genin.ts';
import { TIMING } from './worth.ts';

/** The `doubt` of every choice but the rule of thumb's. */
const DOUBT = 1;

/** Whether waiting could give this card nothing more, since all that it asks for has been played. */
function isSatisfied(table: Foresight, id: CardId): boolean {
  const { play } = table.rating(id).card;
  const conditions = play.filter((step) => step.do === 'if');
  return conditions.length > 0 && conditions.every((condition) => table.chance(condition, id) === 1);
}

/**
 * Plays as genin, except among cards that count other cards: those that can gain no more go first, and so count for the
 * rest.
 */
export function usualChoice(table: Foresight, asked: Decision<Shippuden>): Choice {
  const choice = ruleOfThumb(table, asked);
  const counts = (id: CardId): boolean => table.rating(id).timing === TIMING.counts;
  if (choice.kind !== 'play' || !counts(choice.card) || isSatisfied(table, choice.card)) return choice;
  return (
    asked.options.find((option) => option.kind === 'play' && counts(option.card) && isSatisfied(table, option.card)) ??
    choice
  );
}

/** How promising an option is, or undefined if it is not worth a look while the rule of thumb would do `usual`. */
function promiseOf(table: Foresight, usual: Choice, option: Choice): number | undefined {
  const playing =
    usual.kind === 'playPlain' || (usual.kind === 'play' && table.rating(usual.card).card.kind !== 'stack');
  const hand = table.me.hand.map((id) => table.rating(id));
  switch (option.kind) {
    case 'playPlain':
      return 1;
    case 'play': {
      const { card, timing, worth } = table.rating(option.card);
      // Leaving a Chakra Point empty, or splitting up the plain cards, pays only if something could borrow into it.
      if (hand.some(({ borrow }) => borrow)) return option.point ? worth : worth / 2;
      const skipsPoint = !option.point && pointFor(card, emptyPoints(table.view));
      return skipsPoint || card.plain || timing === TIMING.never ? undefined : worth;
    }
    case 'ability':
      return playing && hand.every(({ timing }) => timing >= TIMING.plain) ? undefined : 3;
    case 'buy':
      return playing ? undefined : table.owning(option.card);
    case 'endTurn':
      return playing ? undefined : 0;
    default:
      return 0;
  }
}

function shortlist(world: State, seat: Seat, asked: Decision<Shippuden>): Candidate<Shippuden>[] {
  const table = new Foresight(view(world, seat), seat);
  const usual = usualChoice(table, asked);
  const others = asked.prompt.kind === 'manual' ? [] : asked.options;
  const alternatives = others
    .filter((option, index) => !isAlike(option, usual) && !others.slice(0, index).some((each) => isAlike(each, option)))
    .flatMap((choice) => {
      const promise = promiseOf(table, usual, choice);
      return promise === undefined ? [] : [{ choice, promise, doubt: DOUBT }];
    })
    .sort((one, other) => other.promise - one.promise);
  return [{ choice: usual, doubt: 0 }, ...alternatives];
}

function policy(world: State, seat: Seat): Choice {
  const asked = decision(world, seat);
  if (asked.options.length === 1) return asked.options[0] as Choice;
  return usualChoice(new Foresight(view(world, seat), seat), asked);
}

/** The start of the next turn. When the last Archenemy is near, it is a whole round of turns later. */
function atHorizon({ turn, players, faceDownArchenemies }: State, reached: State): boolean {
  const last = turn.number + (faceDownArchenemies.length <= 1 ? players.length : 0);
  return reached.turn.number > last && reached.frames.length === 0;
}

export const heuristics: Heuristics<Shippuden> = {
  // Little of a turn is left to luck, so a few worlds say nearly all that many would.
  levels: {
    chunin: { width: 1, playouts: 2, loyalty: 1.2 },
    jonin: { width: 2, playouts: 2 },
    kage: { width: 6, playouts: 30 },
  },
  guess: () => null,
  shortlist,
  policy,
  atHorizon,
  chance: (world, seat) => chances(world)[seat] as number,
};
