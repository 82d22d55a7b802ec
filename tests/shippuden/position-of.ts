// Lays out a Position from a short description. Cards that it has no place for lie in the destroyed pile,
// so the box is whole and `faults` can be asked. Browser tests use this too, so it does not import vitest.
import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { boxOf, cardOf } from '../../src/games/shippuden/cards/box.ts';
import { NEWEST_REVISION } from '../../src/games/shippuden/cards/built-in.ts';
import { type Pack, STACK_CARDS, STACK_NAMES } from '../../src/games/shippuden/cards/card.ts';
import type { Position } from '../../src/games/shippuden/positions/position.ts';
import { without } from '../../src/games/shippuden/rules/lists.ts';
import { STARTING_DECK } from '../../src/games/shippuden/rules/setup.ts';
import {
  archenemiesAt,
  characterPool,
  LINE_UP_SIZE,
  levelsFor,
  type Options,
  STANDARD_OPTIONS,
} from '../../src/games/shippuden/rules/setup-options.ts';

export interface PlayerLayout {
  /** Unless given, the first one free: Naruto, then Jiraiya. */
  character?: string;
  partner?: string;
  faceDown?: 'turnStart' | 'turnEnd';
  /** Empty unless given. */
  hand?: string[];
  /** Top card first, like `discard`. Unless given, the rest of the starting cards, Punches on top. */
  deck?: string[];
  discard?: string[];
  locations?: string[];
}

/** You are seat 0, and the foe is on your left. Unless given, it is your turn. */
export interface Layout {
  you?: PlayerLayout;
  foe?: PlayerLayout;
  /** Seats 2 to 4. */
  others?: PlayerLayout[];
  turn?: number;
  power?: number;
  chakra?: number;
  /** From the left. Slots left out are filled from the box, and null is an empty one. */
  lineUp?: (string | null)[];
  /** Top card first. Unless given, the rest of the box. */
  mainDeck?: string[];
  /** Unless given, every copy that no player has. */
  stacks?: Partial<Position['stacks']>;
  /** The face-up one: Orochimaru unless given. */
  archenemy?: string;
  /** Top card first. Unless given, a standard stack's cards under one of that Level. */
  faceDownArchenemies?: string[];
  options?: Partial<Options>;
  packs?: Pack[];
  seed?: string;
}

export const times = (count: number, card: string): string[] => Array(count).fill(card);

const cardsOf = ({ hand = [], deck = [], discard = [], locations = [] }: PlayerLayout) => [
  ...hand,
  ...deck,
  ...discard,
  ...locations,
];

/** The cards of the box that have no place yet. */
class Spare {
  private cards: readonly string[];

  constructor(
    private readonly table,
    players: number,
  ) {
    const { cards, mainDeck } = boxOf(table);
    this.cards = [
      ...Array.from({ length: players }, () => STARTING_DECK).flat(),
      ...mainDeck,
      ...cards.flatMap(({ id, copies, design }) =>
        ['stack', 'archenemy'].includes(design.kind) ? times(copies, id) : [],
      ),
    ];
  }

  take(wanted: readonly string[]) {
    for (const card of wanted) {
      if (!this.cards.includes(card)) throw new Error(`This game has too few copies of ${card} for the layout`);
      this.cards = without(this.cards, card);
    }
    return [...wanted];
  }

  /** As many of these as there are, up to `most`. */
  takeSome(wanted: readonly string[], most = wanted.length) {
    const taken = [];
    for (const card of wanted) if (taken.length < most && this.cards.includes(card)) taken.push(...this.take([card]));
    return taken;
  }

  of(...kinds: string[]) {
    return this.cards.filter((card) => kinds.includes(cardOf(this.table, card).design.kind));
  }
}

function playersOf(table, seats: PlayerLayout[], spare: Spare): Position['players'] {
  const chosen = seats.flatMap(({ character, partner }) => [character, partner]);
  const free = characterPool(table).filter(({ id, design }) => design.points && !chosen.includes(id));
  return seats.map((seat) => ({
    character: seat.character ?? free.shift().id,
    partner: seat.partner ?? null,
    faceDown: seat.faceDown ?? null,
    hand: seat.hand ?? [],
    deck: seat.deck ?? spare.takeSome(cardsOf(seat).reduce(without, STARTING_DECK)),
    discard: seat.discard ?? [],
    locations: seat.locations ?? [],
    shown: [],
    knownTop: 0,
  }));
}

export function positionOf(layout: Layout = {}): Position {
  const { you = {}, foe = {}, others = [], archenemy = 'orochimaru', packs = [] } = layout;
  const table = { options: { ...STANDARD_OPTIONS, ...layout.options }, packs };
  const seats = [you, foe, ...others];
  const spare = new Spare(table, seats.length);
  const archenemiesInBox = spare.of('archenemy').length;
  const named = [seats.flatMap(cardsOf), layout.lineUp, layout.mainDeck, archenemy, layout.faceDownArchenemies];
  spare.take(named.flat().filter(Boolean));

  const players = playersOf(table, seats, spare);
  const slots = layout.lineUp ?? [];
  const lineUp = [...slots, ...spare.takeSome([...new Set(spare.of('main'))], LINE_UP_SIZE - slots.length)];
  const mainDeck = layout.mainDeck ?? spare.take(spare.of('main'));
  const stackOf = (name) => spare.takeSome(times(layout.stacks?.[name] ?? 999, STACK_CARDS[name])).length;
  const stacks = Object.fromEntries(STACK_NAMES.map((name) => [name, stackOf(name)])) as Position['stacks'];

  const { level } = cardOf(table, archenemy).design;
  const levels = levelsFor(table.options.archenemies);
  const oneAt = (under: number) =>
    spare.takeSome(
      archenemiesAt(table, under).map(({ id }) => id),
      1,
    );
  const faceDownArchenemies = layout.faceDownArchenemies ?? levels.slice(levels.indexOf(level) + 1).flatMap(oneAt);
  const placed = archenemiesInBox - spare.of('archenemy').length;
  const archenemies = Math.max(table.options.archenemies, placed);

  return {
    format: 1,
    revision: NEWEST_REVISION,
    options: { ...table.options, archenemies },
    packs,
    phase: 'turn',
    first: 0,
    turn: {
      seat: layout.turn ?? 0,
      number: (layout.turn ?? 0) + 1,
      power: layout.power ?? 0,
      chakra: layout.chakra ?? 0,
      chakraFactor: 1,
      played: [],
      discounts: [],
      used: [],
    },
    offered: [],
    lineUp,
    mainDeck,
    stacks,
    archenemy,
    level,
    faceDownArchenemies,
    destroyed: [...spare.of('starter', 'stack', 'main'), ...spare.of('archenemy').slice(0, archenemies - placed)],
    lastProgress: 0,
    players,
    seed: seedFrom(fastRandom(layout.seed ?? 'scenario')),
    result: null,
    ending: null,
  };
}
