// What the value network is told of each card. All but `row` is read from its steps, so a pack's card plays at once.
import { type Lookup, lookupOf } from '../../../core/lookup.ts';
import { type Box, boxOf, type Card, perBox, stepsOf } from '../cards/box.ts';
import { CARD_TYPES, type Filter, type Step } from '../effects/vocabulary.ts';
import { profileOf } from '../heuristics/deck-model.ts';
import { type Gauge, type Rating, ratingsOf, USUAL_MEAN } from '../heuristics/worth.ts';

/** What is added up over a deck. `power` is a card's worth without the cards that it draws. */
export const SUMS = [
  ...(['power', 'draws', 'junk', 'thinning', 'abilities', 'attacks', 'defenses', 'chakra'] as const),
  ...(['weakening', 'recovers', 'positiveAttacks', 'raids', 'archenemies'] as const),
];
type Sum = (typeof SUMS)[number];

/** Each has rows of its own, for what its steps do not tell. */
export const BUILT_IN = boxOf({ packs: [] }).cards.map(({ id }) => id);

/** A pack can go far beyond what the network has seen. */
const MOST = 12;

export interface Traits extends Record<Sum, number> {
  rating: Rating;
  /** Its place among `BUILT_IN`, or -1 for a pack's card. */
  row: number;
  /** Those of its `SUMS` that are not 0: where each stands among them, and its amount. */
  places: number[];
  amounts: number[];
  /** By `typeIndex`: the types of card that it asks for, counts or recovers. */
  wants: number[];
}

function chakraOf(steps: Step[], usual: Gauge, { id }: Card): number {
  const given = (step: Step): number =>
    step.do === 'chakra' ? usual.amount(step.amount, id) : 2 * Number(step.do === 'doubleChakra');
  return steps.reduce((sum, step) => sum + given(step), 0);
}

function wantsOf({ usables, vp }: Card, steps: Step[]): number[] {
  const filters: (Filter | undefined)[] = [
    ...steps.map((step) => (step.do === 'if' || step.do === 'recover' ? step.of : undefined)),
    ...usables.map(({ requires }) => requires?.of),
    typeof vp === 'number' ? undefined : vp.of,
  ];
  return CARD_TYPES.flatMap((type, index) => (filters.some((filter) => filter?.is?.includes(type)) ? [index] : []));
}

function traitsFrom(rating: Rating, usual: Gauge): Traits {
  const { card, worth, cardsDrawn } = rating;
  const { junk, attacks, defenses } = profileOf(rating);
  const steps = stepsOf(card.design);
  const has = (test: (step: Step) => boolean): number => Number(steps.some(test));
  const bounded = (amount: number): number => Math.max(-MOST, Math.min(MOST, amount));
  const sums: Record<Sum, number> = {
    power: bounded(worth - USUAL_MEAN * cardsDrawn),
    draws: bounded(cardsDrawn),
    junk,
    thinning: has((step) => step.do === 'destroy' && (step.from.includes('hand') || step.from.includes('discard'))),
    abilities: Number(card.usables.some(({ cost }) => cost > 0)),
    attacks,
    defenses,
    chakra: bounded(chakraOf(steps, usual, card)),
    weakening: attacks * has((step) => step.do === 'gain' && step.from === 'weakness'),
    recovers: has((step) => step.do === 'recover'),
    positiveAttacks: Number(card.positiveAttack),
    raids: has((step) => step.do === 'borrow' || (step.do === 'gain' && step.from === 'lineUp')),
    archenemies: Number(card.kind === 'archenemy'),
  };
  const present = SUMS.filter((name) => sums[name] !== 0);
  return {
    rating,
    row: card.pack === undefined ? BUILT_IN.indexOf(card.id) : -1,
    places: present.map((name) => SUMS.indexOf(name)),
    amounts: present.map((name) => sums[name]),
    wants: wantsOf(card, steps),
    ...sums,
  };
}

export const traitsOf = perBox((box: Box): Lookup<Traits> => {
  const { byId, usual } = ratingsOf(box);
  return lookupOf(box.cards.map(({ id }) => [id, traitsFrom(byId[id] as Rating, usual)]));
});
