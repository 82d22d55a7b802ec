// What each number that a coach states should be, read from the table as the learner sees it.
import { expect } from 'vitest';
import { deckCard } from '../../src/games/mythos/cards/catalogue.ts';
import { RANKS, ROUNDS } from '../../src/games/mythos/rules/basics.ts';
import { cardOf } from '../../src/games/shippuden/cards/box.ts';
import { pointsOf, priceOf } from '../../src/games/shippuden/rules/counts.ts';

/** `after` is the view once the step's own move is made, and `option` that move as it was listed. */
export interface Moment {
  view;
  after;
  option;
  log;
}

export function mythosMeasure(of: string, { view, option, log }: Moment): number {
  const side = of.startsWith('rival ') ? 1 : 0;
  const [name, about] = of.replace('rival ', '').split(' ');
  const mission = view.figures.missions[RANKS.indexOf(about)];
  const characters = (whose) => view.characters.filter(({ controller }) => controller === whose);
  if (of === 'base income' || of === 'income per Character') {
    // Two sides with different numbers of Characters give both unknowns.
    const [[yours, theirs], [few, many]] = [view.figures.income, [0, 1].map((whose) => characters(whose).length)];
    expect(few).not.toBe(many);
    const each = (theirs - yours) / (many - few);
    return of === 'base income' ? yours - each * few : each;
  }
  return {
    rounds: () => ROUNDS,
    price: () => option.price,
    chakra: () => view.players[side].chakra,
    points: () => view.players[side].points,
    hidden: () => characters(side).filter(({ hidden }) => hidden).length,
    total: () => mission.totals[side],
    value: () => mission.value,
    scorings: () => mission.scoringsLeft,
    worth: () => mission.value * mission.scoringsLeft,
    earned: () =>
      log
        .filter((event) => event.type === 'scored' && event.mission === about && event.winner === side)
        .reduce((sum, { amount }) => sum + amount, 0),
    cost: () => deckCard(about).cost,
    power: () => deckCard(about).power,
  }[name]();
}

export function shippudenMeasure(of: string, { view, after }: Moment): number {
  const { turn, players, archenemy, options, figures } = view;
  const filled = (table) => table.turn.played.filter(({ point }) => point !== null).length;
  const archenemyPrice = (table) => priceOf(table, cardOf(table, archenemy));
  const whole = {
    power: () => turn.power,
    chakra: () => turn.chakra,
    points: () => pointsOf(view, players[0]).length,
    'filled points': () => filled(view),
    'chakra per point': () => turn.chakraFactor,
    'hand size': () => after.players[0].handSize,
    vp: () => figures.vp[0],
    'rival vp': () => figures.vp[1],
    archenemies: () => options.archenemies,
    discount: () => archenemyPrice(view) - archenemyPrice(after),
    'power gained': () => after.turn.power - turn.power,
  }[of];
  if (whole) return whole();
  const [name, id] = of.split(' ');
  expect([...view.lineUp, archenemy]).toContain(id);
  return name === 'price' ? priceOf(view, cardOf(view, id)) : cardOf(view, id).design.vp;
}
