// What the value network is shown: an invented world with both hands, as the side whose turn it is sees the table.
import { squash } from '../../../core/model.ts';
import { NONE, Sheet } from '../../../core/sheet.ts';
import { type Board, boardOf, type Front } from '../heuristics/board.ts';
import { winnerSign } from '../heuristics/play-model.ts';
import { struck } from '../heuristics/plays.ts';
import { type Sketch, sketchOf } from '../heuristics/sketch.ts';
import { opponentOf, ROUNDS, SIDES } from '../rules/basics.ts';
import { incomeOf } from '../rules/round.ts';
import { missionAt, missionOf, type State, topOf } from '../rules/state.ts';
import { offersOf, powerFor, swingFor } from './reach.ts';
import { cardRows, projectedLead } from './shared.ts';

export const positions = new Sheet();

/** Each role is the mover's, and the next column is the other side's. */
const addCard = cardRows(positions, ['faceUp', '', 'hidden', '', 'affordable', '', 'held', '']);
const [FACE_UP, HIDDEN, AFFORDABLE, HELD] = [0, 2, 4, 6];
/** A column for each round, with the other side still playing and with it passed. */
const STAGES = 2 * ROUNDS;
const BOTH = positions.rows(
  [
    ...(['context', 'front', 'points', 'edge', 'projected', 'narrowly', 'final', 'value', 'wins', 'narrow'] as const),
    ...(['wide', 'lasting', 'holds', 'takes', 'contested', 'allIn', 'lead'] as const),
    ...(['reachable', 'exposed', 'couldLead', 'staysAhead', 'wouldLead', 'outbid'] as const),
  ],
  STAGES,
);
/** The same for each side. */
const EACH = positions.rows(
  [
    ...(['hand', 'chakra', 'buys', 'idle', 'income', 'cards', 'heldPower', 'heldCost', 'later'] as const),
    ...(['total', 'bodies', 'lurkers', 'lurking', 'best', 'upgrade', 'strike'] as const),
  ],
  2 * STAGES,
);
const bySide = (name: string, least: number, most: number): ((value: number) => void)[] =>
  SIDES.map((side) => positions.scale(`${name} ${side}`, least, most));
const CHAKRA = bySide('chakra', 0, 16);
const HAND = bySide('hand', 0, 8);
const HELD_COST = bySide('held cost', 0, 8);
const lead = positions.scale('lead scale', -12, 13);
const lastingLead = positions.scale('lasting scale', -10, 10);
const worth = positions.scale('worth', 1, 10);

/** What one side has in a Mission, and could do there. */
interface Force {
  /** Power that will be gone next round. */
  fleeting: number;
  /** The biggest change to the lead that one card could still make this round. */
  best: number;
}

function strengthOf(board: Board, front: Front, card: Sketch, fromHiding: boolean): number {
  const strike = (fromHiding ? card.ambush.strike : undefined) ?? card.main.strike;
  const hit = strike && !strike.hidden ? struck(board, front, strike) : 0;
  return card.power + card.main.tokens + (fromHiding ? card.ambush.tokens : 0) + hit;
}

function writeForce(board: Board, front: Front, mine: number, column: number, chakra: number): Force {
  const { state, side } = board;
  const { hand } = state.players[side];
  let fleeting = 0;
  let best = 0;
  let lurking = 0;
  let upgrade = 0;
  for (const character of state.characters) {
    if (character.mission !== front.rank || character.controller !== side) continue;
    const { card: id } = topOf(character);
    const card = sketchOf(state, id);
    addCard(id, (character.hidden ? HIDDEN : FACE_UP) + mine);
    fleeting += character.tokens;
    if (character.hidden) {
      lurking += card.power;
      if (card.cost <= chakra) best = Math.max(best, strengthOf(board, front, card, true));
      continue;
    }
    if (card.returns) fleeting += card.power;
    for (let index = 0; index < hand.length; index++) {
      const over = board.held[index] as Sketch;
      if (over.name !== card.name || over.cost <= card.cost) continue;
      upgrade = Math.max(upgrade, card.cost);
      if (over.cost - card.cost <= chakra)
        best = Math.max(best, strengthOf(board, front, over, false) + over.upgrade.tokens - card.power);
    }
  }
  for (let index = 0; index < hand.length; index++) {
    const card = board.held[index] as Sketch;
    if (card.cost <= chakra) best = Math.max(best, strengthOf(board, front, card, false));
  }
  for (const attachment of state.attachments)
    if (attachment.controller === side && missionOf(state, attachment) === front.rank)
      addCard(attachment.card, FACE_UP + mine);
  positions.add(EACH.total + column, squash(front.ours / 3));
  positions.add(EACH.bodies + column, front.friends / 2);
  positions.add(EACH.lurkers + column, front.hiddenFriends / 2);
  positions.add(EACH.lurking + column, lurking / 4);
  positions.add(EACH.best + column, best / 5);
  positions.add(EACH.upgrade + column, upgrade / 3);
  return { fleeting, best };
}

function writeHand(board: Board, mine: number, column: number, chakra: number): void {
  const { state, side, held } = board;
  let power = 0;
  let cost = 0;
  positions.add(EACH.hand + column, 1);
  for (const { card } of state.players[side].hand)
    addCard(card, (sketchOf(state, card).cost <= chakra ? AFFORDABLE : HELD) + mine);
  for (const card of held) {
    HELD_COST[mine]?.(card.cost);
    power += card.power;
    cost += card.cost;
  }
  positions.add(EACH.heldPower + column, power / 10);
  positions.add(EACH.heldCost + column, cost / 10);
}

/** Returns the Power that the side could still buy this round. */
function writeMeans(board: Board, mine: number, column: number, chakra: number): number {
  const { state, side, held } = board;
  const offers = offersOf(board);
  const power = powerFor(offers, chakra);
  const idle = Math.max(
    0,
    offers.reduce((left, { price }) => left - price, chakra),
  );
  const income = incomeOf(state, side);
  CHAKRA[mine]?.(chakra);
  HAND[mine]?.(state.players[side].hand.length);
  positions.add(EACH.chakra + column, chakra / 6);
  positions.add(EACH.buys + column, power / 6);
  positions.add(EACH.idle + column, idle / 4);
  positions.add(EACH.cards + column, held.length / 4);
  if (state.round < ROUNDS) {
    positions.add(EACH.income + column, (income - 8) / 3);
    positions.add(EACH.later + column, (powerFor(offers, chakra + income) - power) / 6);
  }
  return power;
}

export function writePosition(state: State): void {
  const { side } = state.turn;
  const ours = boardOf(state, side);
  const theirs = boardOf(state, opponentOf(side));
  const opponent = state.players[theirs.side];
  const threat = opponent.passed ? 0 : opponent.chakra;
  const stage = 2 * (Math.max(1, state.round) - 1) + Number(opponent.passed);
  const projected = projectedLead(ours, 1);

  positions.begin(SIDES.length);
  const context = positions.part(side, NONE);
  positions.add(BOTH.context + stage, 1);
  positions.add(BOTH.points + stage, (state.players[side].points - opponent.points) / 10);
  positions.add(BOTH.edge + stage, Number(state.edge === side));
  positions.add(BOTH.projected + stage, projected / 15);
  positions.add(BOTH.narrowly + stage, squash(projected / 2));
  positions.add(BOTH.final + stage, squash(projectedLead(ours, ROUNDS + 1 - state.round) / 15));
  const ourPower = writeMeans(ours, 0, stage, ours.chakra);
  const theirPower = writeMeans(theirs, 1, STAGES + stage, threat);
  const gain = swingFor(ours.fronts, 1, ourPower);
  const loss = opponent.passed ? 0 : swingFor(ours.fronts, -1, theirPower);
  const surplus = ourPower - theirPower;
  const outbid = Math.sign(surplus) * swingFor(ours.fronts, Math.sign(surplus), Math.abs(surplus));
  positions.add(BOTH.reachable + stage, gain / 12);
  positions.add(BOTH.exposed + stage, loss / 12);
  positions.add(BOTH.couldLead + stage, squash((projected + gain) / 2));
  positions.add(BOTH.staysAhead + stage, squash((projected - loss) / 2));
  positions.add(BOTH.wouldLead + stage, squash((projected + gain - loss) / 3));
  positions.add(BOTH.outbid + stage, squash((projected + outbid) / 3));
  positions.part(side, context);
  writeHand(ours, 0, stage, ours.chakra);
  positions.part(side, context);
  writeHand(theirs, 1, STAGES + stage, threat);

  for (const [slot, front] of ours.fronts.entries()) {
    const stake = front.value / 5;
    positions.part(side, context);
    const own = writeForce(ours, front, 0, stage, ours.chakra);
    const other = writeForce(theirs, theirs.fronts[slot] as Front, 1, STAGES + stage, opponent.passed ? -1 : threat);
    const lasting = front.ours - own.fleeting - front.theirs + other.fleeting;
    addCard(missionAt(state, front.rank), FACE_UP);
    lead(front.lead);
    lastingLead(lasting);
    worth(front.value);
    positions.add(BOTH.front + stage, 1);
    positions.add(BOTH.value + stage, stake);
    positions.add(BOTH.lead + stage, squash(front.lead / 10));
    positions.add(BOTH.wins + stage, stake * winnerSign(front.ours, front.theirs, front.lead));
    positions.add(BOTH.narrow + stage, stake * squash(front.lead / 2));
    positions.add(BOTH.wide + stage, stake * squash(front.lead / 6));
    positions.add(BOTH.lasting + stage, stake * squash(lasting / 4));
    positions.add(BOTH.holds + stage, stake * squash(front.lead - other.best));
    positions.add(BOTH.takes + stage, stake * squash(front.lead + own.best));
    positions.add(BOTH.contested + stage, stake * squash((front.lead + own.best - other.best) / 2));
    positions.add(BOTH.allIn + stage, stake * squash((front.lead + ourPower - theirPower) / 3));
  }
}
