// The cards of one game: the built-in box, as changed by that game's packs.

import { type Lookup, lookupOf } from '../../../core/lookup.ts';
import { termSetOf, termsWantedBy, uniform } from '../effects/uniform.ts';
import {
  type Amount,
  type CardType,
  type Condition,
  type Count,
  type Defense,
  type Filter,
  flatten,
  type Step,
  type Term,
} from '../effects/vocabulary.ts';
import { builtInAt, NEWEST_REVISION } from './built-in.ts';
import { type CardDesign, type CardId, type Pack, PUNCH, STACK_CARDS, VULNERABILITY } from './card.ts';
import { type PointSet, pointSetOf, pointsOfType } from './points.ts';

/** A Chakra ability or an Ongoing ability. */
export interface Usable {
  cost: number;
  steps: Step[];
  repeatable: boolean;
  ongoing: boolean;
  requires: Condition | undefined;
}

/** A design made ready to play. Designs come in many shapes, which is slow to read, so what play needs is copied here. */
export interface Card {
  id: CardId;
  /** Its place in the box. */
  index: number;
  design: CardDesign;
  /** The pack that it came from. */
  pack: string | undefined;
  kind: CardDesign['kind'];
  type: CardDesign['type'];
  cost: number;
  copies: number;
  vp: Amount;
  points: readonly CardType[];
  pointSet: PointSet;
  /** The Chakra Points that a card of its type may fill. */
  fills: PointSet;
  terms: Term[];
  termSet: number;
  play: Step[];
  positiveAttack: boolean;
  defense: Required<Defense> | undefined;
  endOfTurn: Step[] | undefined;
  groupAttack: Step[] | undefined;
  /** Its Chakra abilities, then its Ongoing one. A choice names one by its place here. */
  usables: Usable[];
  /** Playing it only adds a fixed amount of Power. */
  plain: boolean;
  /** A Starter that does nothing, and so is played only to fill a point. */
  blank: boolean;
  /** Some of it is free text, which a bot cannot read. */
  manual: boolean;
}

export interface Box {
  cards: Card[];
  byId: Lookup<Card>;
  characters: Card[];
  /** By Level. */
  archenemies: Card[][];
  /** An id for each copy. */
  mainDeck: CardId[];
  /** The lowest cost of any card that can be for sale. */
  leastPrice: number;
  /** The designs whose VP count other cards (S13.6), sorted as a player's `owned` is. */
  variable: { card: Card; vp: Count }[];
}

const NAMED: Record<CardId, Term> = {
  [PUNCH]: 'Punch',
  [VULNERABILITY]: 'Vulnerability',
  [STACK_CARDS.kick]: 'Kick',
  [STACK_CARDS.handSign]: 'Hand Sign',
  [STACK_CARDS.weakness]: 'Weakness',
};

export function stepsOf({ play, abilities = [], ongoing, defense, endOfTurn, groupAttack }: CardDesign): Step[] {
  const lists = [play, ...abilities.map(({ steps }) => steps), ongoing?.steps, defense?.steps, endOfTurn, groupAttack];
  return flatten(lists.flatMap((steps) => steps ?? []));
}

function compile(design: CardDesign, pack: string | undefined, index: number): Card {
  const ready = uniform(design);
  const { id, kind, play = [], abilities = [], ongoing, defense, points = [], positiveAttack = false } = ready;
  // S2.3.
  const type = kind === 'archenemy' ? 'Enemy' : ready.type;
  const steps = stepsOf(design);
  const terms = [
    type,
    Object.hasOwn(NAMED, id) && NAMED[id],
    kind === 'archenemy' && 'Archenemy',
    steps.some((step) => step.do === 'attack') && 'Attack',
    positiveAttack && 'Positive Attack',
    defense && 'Defense',
  ].filter((term): term is Term => Boolean(term));
  const usables = abilities.map(
    ({ cost, steps, repeatable = false }): Usable => ({ cost, steps, repeatable, ongoing: false, requires: undefined }),
  );
  if (ongoing)
    usables.push({
      cost: ongoing.cost ?? 0,
      steps: ongoing.steps,
      repeatable: false,
      ongoing: true,
      requires: ongoing.requires,
    });
  const onlyPower = play.every((step) => step.do === 'power' && typeof step.amount === 'number');
  return {
    id,
    index,
    design,
    pack,
    kind,
    type,
    cost: design.cost ?? 0,
    copies: design.copies ?? 1,
    vp: ready.vp ?? 0,
    points,
    pointSet: pointSetOf(points),
    fills: pointsOfType(type),
    terms,
    termSet: termSetOf(terms),
    play,
    positiveAttack,
    defense: defense && { keep: defense.keep ?? false, steps: defense.steps },
    endOfTurn: ready.endOfTurn,
    groupAttack: ready.groupAttack,
    usables,
    plain: play.length > 0 && onlyPower && !positiveAttack,
    blank: play.length === 0 && kind === 'starter' && !positiveAttack,
    manual: steps.some((step) => step.do === 'manual'),
  };
}

function assemble(revision: number, packs: readonly Pack[]): Box {
  const dropping = packs.some(({ dropStandIns }) => dropStandIns);
  const designs = new Map<CardId, [CardDesign, string | undefined]>();
  for (const design of builtInAt(revision))
    if (!dropping || design.provenance !== 'stand-in') designs.set(design.id, [design, undefined]);
  for (const pack of packs) for (const design of pack.cards) designs.set(design.id, [design, pack.name]);
  const cards = [...designs.values()].map(([design, pack], index) => compile(design, pack, index));
  const mainDeck = cards.flatMap(({ id, design, copies }) =>
    design.kind === 'main' ? Array<CardId>(copies).fill(id) : [],
  );
  const variable = cards
    .flatMap((card) => (typeof card.vp === 'number' ? [] : [{ card, vp: card.vp }]))
    .sort((one, other) => (one.card.id < other.card.id ? -1 : 1));
  const characters = cards.filter(({ kind }) => kind === 'character');
  const archenemies = [0, 1, 2, 3, 4].map((level) =>
    cards.filter(({ kind, design }) => kind === 'archenemy' && design.level === level),
  );
  const forSale = cards.filter(
    ({ id, kind }) => kind === 'main' || kind === 'archenemy' || id === STACK_CARDS.kick || id === STACK_CARDS.handSign,
  );
  const leastPrice = Math.min(...forSale.map(({ cost }) => cost));
  const byId = lookupOf(cards.map((card) => [card.id, card]));
  return { cards, byId, characters, archenemies, mainDeck, leastPrice, variable };
}

/** A setup, a state, a view or a Position. Outside a game there is no revision, which means the newest. */
export interface BoxHolder {
  revision?: number;
  packs: readonly Pack[];
}

/** Each list is by revision. */
const unchanged: Box[] = [];
const changedBy = new WeakMap<readonly Pack[], Box[]>();

function boxesWith(packs: readonly Pack[]): Box[] {
  if (!changedBy.has(packs)) changedBy.set(packs, []);
  return changedBy.get(packs) as Box[];
}

/** The box asked for last. A game asks for the same one many times in each move. */
let open: { revision: number | undefined; packs: readonly Pack[]; box: Box } | undefined;

function openBox({ revision, packs }: BoxHolder): Box {
  const boxes = packs.length === 0 ? unchanged : boxesWith(packs);
  const number = revision ?? NEWEST_REVISION;
  boxes[number] ??= assemble(number, packs);
  open = { revision, packs, box: boxes[number] };
  return open.box;
}

export function boxOf(holder: BoxHolder): Box {
  return open !== undefined && open.packs === holder.packs && open.revision === holder.revision
    ? open.box
    : openBox(holder);
}

/** Works something out once for each box. */
export function perBox<T>(make: (box: Box) => T): (box: Box) => T {
  const made = new WeakMap<Box, T>();
  let last: { box: Box; value: T } | undefined;
  return (box) => {
    if (last?.box !== box) {
      last = { box, value: made.get(box) ?? make(box) };
      made.set(box, last.value);
    }
    return last.value;
  };
}

function missing(id: CardId): never {
  throw new Error(`No card has the id ${id}`);
}

/** For loops, which find the box once. */
export function cardIn(box: Box, id: CardId): Card {
  return box.byId[id] ?? missing(id);
}

export function cardOf(holder: BoxHolder, id: CardId): Card {
  return cardIn(boxOf(holder), id);
}

/** S4.13: a cost is always the printed one. */
export function fits(card: Card, filter: Filter | undefined): boolean {
  if (filter === undefined) return true;
  const { is, minCost = 0, maxCost = card.cost } = filter;
  return (
    card.cost >= minCost && card.cost <= maxCost && (is === undefined || (card.termSet & termsWantedBy(filter)) !== 0)
  );
}

/** Like `fits`, but without a filter it need not look the card up. */
export function isFitting(holder: BoxHolder, id: CardId, filter: Filter | undefined): boolean {
  return filter === undefined || fits(cardOf(holder, id), filter);
}
