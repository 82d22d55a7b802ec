// What the value network is shown: the table as a turn closes, before the draw and the refill. It is all public, so two
// purchases can be told apart with no luck in the way.
import type { Lookup } from '../../../core/lookup.ts';
import { squash } from '../../../core/model.ts';
import type { Seat } from '../../../core/rules.ts';
import { NONE, Sheet } from '../../../core/sheet.ts';
import { boxOf } from '../cards/box.ts';
import { type CardId, STACK_CARDS } from '../cards/card.ts';
import { CARD_TYPES } from '../effects/vocabulary.ts';
import { filledPoints, STAGES, Stage } from '../heuristics/deck-model.ts';
import { HAND_SIZE } from '../rules/end-of-turn.ts';
import { copiesIn, mapped } from '../rules/lists.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/setup-options.ts';
import type { State } from '../rules/state.ts';
import { Holding } from './holding.ts';
import { BUILT_IN, SUMS, type Traits, traitsOf } from './traits.ts';

export const positions = new Sheet();

const noteToDefeat = positions.scale('toDefeat', 0, 9);
const notePlayers = positions.scale('players', MIN_PLAYERS, MAX_PLAYERS);
const STAGED = positions.rows(
  ['stage', 'waiting', 'vp', 'lead', 'flow', 'thinness', 'junk', 'weakening', 'drawing', 'handNow'],
  STAGES.length,
);
const TABLE = positions.rows(
  ['mainDeckLow', 'defeated', 'price', 'tableFlow', 'tableAttacks', 'tableDefenses', 'weaknesses', 'tableReach'],
  1,
);
const DECK = positions.rows(
  ['size', 'points', 'poweredAbilities', 'flowSquared', 'thinningJunk', 'counting', 'wanted', 'exposed', 'guarded'],
  1,
);
const NEXT = positions.rows(
  [
    ...(['isNext', 'hand', 'secondHand', 'thirdHand', 'pile', 'missing', 'pileThinning', 'pileDefenses'] as const),
    ...(['reach', 'reachNext', 'reachLast', 'reachToWin', 'faceDown', 'locations', 'emptySlots'] as const),
    ...(['nextToWin', 'reachGap'] as const),
  ],
  1,
);
const { sums: SUM } = positions.rows(['sums'], SUMS.length);
const { types: TYPE } = positions.rows(['types'], CARD_TYPES.length);
/** All that can be afforded, the best of it, and its VP for each Power: for the next player, then for the others. */
const { offers: OFFERS } = positions.rows(['offers'], 6);

/** The columns of a built-in card's row. A Character's have the same number and other meanings. */
const CARD = { owned: 0, early: 1, withChakra: 2, wanted: 3, inPlay: 4, offered: 5 };
const CHARACTER = { chosen: 0, points: 1, chakra: 2, junk: 3, signs: 4, flow: 5 };
const CARD_ROWS = Object.values(positions.rows(BUILT_IN, Object.keys(CARD).length, 'card '));

const [POWER, DRAWS, JUNK, THINNING, ABILITIES, ATTACKS, DEFENSES, CHAKRA, WEAKENING] = (
  ['power', 'draws', 'junk', 'thinning', 'abilities', 'attacks', 'defenses', 'chakra', 'weakening'] as const
).map((name) => SUMS.indexOf(name)) as [number, number, number, number, number, number, number, number, number];

/** Figures are centred on those of an ordinary deck in the middle of a game. */
const USUAL = { flow: 1.7, size: 22, share: 0.33, junk: 2, power: 12, points: 1.5, price: 10, lastVp: 7 };
/** A Location's worth counts this many uses. */
const USES = 3.5;

/** From 0 to 1, as an amount goes from well short of a price to well beyond it. */
function reaching(surplus: number): number {
  return 0.5 + 0.5 * squash(surplus);
}

function addCard({ row }: Traits, column: number, amount: number): void {
  if (row >= 0) positions.add((CARD_ROWS[row] as number) + column, amount);
}

/** What all the seats' outputs share. */
class Table {
  readonly traits: Lookup<Traits>;
  readonly holdings: Holding[];
  readonly stage: Stage;
  readonly toDefeat: number;
  readonly emptySlots: number;
  /** Of the Archenemy that the next player will face. */
  readonly price: number = 0.5;

  constructor(readonly state: State) {
    const { players, archenemy, lineUp, mainDeck, faceDownArchenemies, level } = state;
    this.traits = traitsOf(boxOf(state));
    this.holdings = mapped(players, (_, seat) => new Holding(state, seat, this.traits));
    this.toDefeat = faceDownArchenemies.length + Number(archenemy !== null);
    this.emptySlots = lineUp.reduce((count, id) => count + Number(id === null), 0);
    const mainDeckSize = mainDeck.length - this.emptySlots + 1;
    const archenemiesLeft = faceDownArchenemies.length;
    this.stage = new Stage(
      { players, archenemy, archenemiesLeft, mainDeckSize, level: archenemy === null ? level + 1 : level },
      positions,
    );
    const likely = this.toDefeat === 1 ? 13 : this.toDefeat <= 4 ? 11.4 : 9.4;
    this.price = archenemy === null ? likely : this.of(archenemy).rating.card.cost;
  }

  of(id: CardId): Traits {
    return this.traits[id] as Traits;
  }

  /** How much of one of the `SUMS` a player has in two hands, on average over the players. */
  usual(sum: number): number {
    let total = 0;
    for (const { sums, size } of this.holdings) total += (sums[sum] as number) * this.stage.shareIn(size);
    return total / this.holdings.length;
  }

  /** Rises from 0, when the game is over, to `most`, by 1 for so many turns left. */
  ahead(turns: number, most = 1): number {
    return Math.min(most, this.stage.turns / turns);
  }
}

function writeTable(table: Table): void {
  const { state, stage, holdings, price } = table;
  const seats = holdings.length;
  stage.add(STAGED.stage, 1);
  noteToDefeat(table.toDefeat);
  notePlayers(seats);
  positions.add(TABLE.mainDeckLow, Math.max(0, 1 - (state.mainDeck.length - table.emptySlots) / (8 * seats)));
  positions.add(TABLE.defeated, Number(state.archenemy === null));
  positions.add(TABLE.price, (price - USUAL.price) / 3);
  positions.add(TABLE.tableFlow, (2 * holdings.reduce((sum, { flow }) => sum + flow - USUAL.flow, 0)) / seats);
  positions.add(TABLE.tableReach, holdings.reduce((sum, { hand }) => sum + squash((hand - price) / 3), 0) / seats);
  positions.add(TABLE.tableAttacks, table.usual(ATTACKS));
  positions.add(TABLE.tableDefenses, table.usual(DEFENSES));
  positions.add(TABLE.weaknesses, Math.max(0, 1 - state.stacks.weakness / 10));
}

function writeCards(table: Table, { cards, copies, types, sums, player, flow }: Holding, share: number): number {
  const soon = table.ahead(6);
  const early = Math.max(0, (table.stage.turns - 6) / 10);
  const character = table.of(player.character ?? '');
  const points = filledPoints(table.of(player.partner ?? character.rating.card.id).rating.card.pointSet, types, share);
  const chakra = points - USUAL.points + ((sums[CHAKRA] as number) * share) / 2;
  let wanted = 0;
  for (let index = 0; index < cards.length; index++) {
    const card = cards[index] as Traits;
    const weight = (copies[index] as number) * share;
    addCard(card, CARD.owned, weight * soon);
    addCard(card, CARD.early, weight * early);
    if (card.abilities + card.chakra > 0) addCard(card, CARD.withChakra, weight * soon * chakra);
    for (const type of card.wants) {
      const met = weight * soon * ((types[type] as number) * share - 1.5);
      addCard(card, CARD.wanted, met);
      wanted += met;
    }
  }
  positions.add(DECK.wanted, wanted);
  addCard(character, CHARACTER.chosen, soon);
  addCard(character, CHARACTER.points, soon * (points - USUAL.points));
  addCard(character, CHARACTER.chakra, soon * (sums[CHAKRA] as number) * share);
  addCard(character, CHARACTER.junk, soon * ((sums[JUNK] as number) * share - USUAL.junk));
  addCard(character, CHARACTER.signs, soon * Math.min(1, copiesIn(player.owned, STACK_CARDS.handSign)));
  addCard(character, CHARACTER.flow, soon * (flow - USUAL.flow));
  return points;
}

function writeDeck(table: Table, holding: Holding): void {
  const { stage } = table;
  const { sums, types, size, flow, counting } = holding;
  const share = stage.shareIn(size);
  const shareOf = (sum: number): number => (sums[sum] as number) * share;
  const points = writeCards(table, holding, share);
  for (let sum = 0; sum < SUMS.length; sum++)
    if (sum !== JUNK) positions.add(SUM + sum, sum === POWER ? (shareOf(sum) - USUAL.power) / 4 : shareOf(sum));
  for (let type = 1; type < CARD_TYPES.length; type++)
    positions.add(TYPE + type, ((types[type] as number) * share) / 2);
  stage.add(STAGED.flow, 2 * (flow - USUAL.flow));
  stage.add(STAGED.thinness, 4 * (share - USUAL.share));
  stage.add(STAGED.junk, shareOf(JUNK) - USUAL.junk);
  stage.add(STAGED.weakening, shareOf(WEAKENING));
  stage.add(STAGED.drawing, shareOf(DRAWS));
  positions.add(DECK.size, (size - USUAL.size) / 10);
  positions.add(DECK.flowSquared, (flow - USUAL.flow) ** 2);
  positions.add(DECK.points, 2 * (points - USUAL.points));
  positions.add(DECK.poweredAbilities, (points * shareOf(ABILITIES)) / 3);
  positions.add(DECK.thinningJunk, Math.sqrt(sums[THINNING] as number) * shareOf(JUNK) * share * table.ahead(10, 1.5));
  positions.add(DECK.counting, counting * table.ahead(8));
  const seats = table.holdings.length;
  const ofFoes = (sum: number): number => (table.usual(sum) * seats - shareOf(sum)) * table.ahead(8);
  positions.add(DECK.exposed, (shareOf(ATTACKS) * ofFoes(DEFENSES)) / (seats - 1));
  positions.add(DECK.guarded, squash(shareOf(DEFENSES)) * ofFoes(ATTACKS));
}

/** Returns the Power that the player's next turn is likely to have. */
function writeNextHands(table: Table, holding: Holding, isEnding: boolean): number {
  const { player, hand, held, pile, flow, pileFlow } = holding;
  const left = pile - held;
  positions.add(NEXT.hand, (hand - HAND_SIZE * flow) / 3);
  table.stage.add(STAGED.handNow, (hand - HAND_SIZE * flow) / 3);
  positions.add(NEXT.secondHand, ((pileFlow - flow) * Math.max(0, Math.min(HAND_SIZE, left))) / 3);
  positions.add(NEXT.thirdHand, ((pileFlow - flow) * Math.max(0, left - HAND_SIZE)) / 3);
  positions.add(NEXT.pile, left / 10);
  positions.add(NEXT.missing, HAND_SIZE - held);
  positions.add(NEXT.pileThinning, holding.pileThinning / 2);
  positions.add(NEXT.pileDefenses, Math.min(1, (holding.pileDefenses * held) / Math.max(1, pile)));
  positions.add(NEXT.faceDown, Number(player.faceDown === 'turnEnd' && !isEnding));
  let ongoing = 0;
  for (const id of player.locations) {
    ongoing += table.of(id).rating.worth / USES;
    addCard(table.of(id), CARD.inPlay, table.ahead(8, 1.5));
  }
  positions.add(NEXT.locations, (ongoing * table.ahead(8, 1.5)) / 2);
  return hand + ongoing;
}

function writeOffers(table: Table, power: number, isNext: boolean): void {
  let [all, best, vp] = [0, 0, 0];
  for (const id of table.state.lineUp) {
    if (id === null) continue;
    const { rating } = table.of(id);
    const affords = reaching((power - rating.card.cost + 0.5) / 1.5);
    all += affords * rating.worth;
    best = Math.max(best, affords * rating.worth);
    vp += (affords * rating.vp) / Math.max(2, rating.card.cost);
    if (isNext) addCard(table.of(id), CARD.offered, (affords * table.ahead(8)) / 2);
  }
  const first = OFFERS + (isNext ? 0 : 3);
  positions.add(first, all / 10);
  positions.add(first + 1, best / 3);
  positions.add(first + 2, vp);
  if (isNext) positions.add(NEXT.emptySlots, table.emptySlots / 2);
}

function writeSeat(table: Table, seat: Seat): void {
  const { players, turn } = table.state;
  const holding = table.holdings[seat] as Holding;
  const { vp } = holding.player;
  const waits = (seat - turn.seat - 1 + players.length) % players.length;
  let [total, best] = [0, Number.NEGATIVE_INFINITY];
  for (const other of players) {
    total += other.vp;
    if (other !== holding.player) best = Math.max(best, other.vp);
  }
  table.stage.add(STAGED.waiting, waits / (players.length - 1) - 0.5);
  table.stage.add(STAGED.vp, (vp - total / players.length) / 6);
  table.stage.add(STAGED.lead, squash((vp - best) / 6));
  positions.add(NEXT.isNext, Number(waits === 0));
  writeDeck(table, holding);
  const power = writeNextHands(table, holding, seat === turn.seat);
  const reach = reaching((power - table.price) / 3);
  positions.add(NEXT.reach, reach);
  positions.add(NEXT.reachGap, Math.max(-2, Math.min(2, (power - table.price) / 4)));
  if (waits === 0) positions.add(NEXT.reachNext, reach);
  if (table.toDefeat <= 1) {
    const wouldWin = squash((vp + USUAL.lastVp - best) / 3);
    positions.add(NEXT.reachLast, reach);
    positions.add(NEXT.reachToWin, reach * wouldWin);
    if (waits === 0) positions.add(NEXT.nextToWin, reach * (1 + wouldWin));
  }
  writeOffers(table, power, waits === 0);
}

export function writePosition(state: State): void {
  const table = new Table(state);
  positions.begin(state.players.length);
  const shared = positions.part(NONE);
  writeTable(table);
  for (let seat = 0; seat < state.players.length; seat++) {
    positions.part(seat, shared);
    writeSeat(table, seat);
  }
}
