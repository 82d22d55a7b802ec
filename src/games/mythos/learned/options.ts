// What the policy network is shown. It reads no card that its side has not seen.
import { squash } from '../../../core/model.ts';
import type { Decision } from '../../../core/rules.ts';
import { NONE, Sheet } from '../../../core/sheet.ts';
import { type Board, boardOf, type Front, frontAt, roughPower } from '../heuristics/board.ts';
import { columnOf, playModel, winnerSign } from '../heuristics/play-model.ts';
import { struck } from '../heuristics/plays.ts';
import { addOption } from '../heuristics/policy.ts';
import { type Sketch, sketchOf } from '../heuristics/sketch.ts';
import { opponentOf, ROUNDS, type Side } from '../rules/basics.ts';
import type { Choice, Prompt } from '../rules/choices.ts';
import { slotOf } from '../rules/places.ts';
import { type Character, characterById, findCharacter, missionAt, type State, topOf } from '../rules/state.ts';
import type { Mythos } from '../types.ts';
import { type Offer, offersOf, powerFor, swingFor } from './reach.ts';
import { cardRows, kindRows, projectedLead } from './shared.ts';

export const options = new Sheet(playModel.layout);

const addCard = cardRows(options, ['held', 'cause', 'friend', 'enemy', 'lurks', 'picked', 'target', 'declined']);
const [HELD, CAUSE, FRIEND, ENEMY, LURKS, PICKED, TARGET, DECLINED] = [0, 1, 2, 3, 4, 5, 6, 7];
const addAsked = kindRows(options, 'asked', [
  ...['mulligan', 'turn', 'use', 'alter', 'target', 'destination', 'mission', 'card', 'play', 'putHidden'],
  ...['revealOrDefeat', 'amount', 'pay', 'topToBottom', 'attachment', 'host', 'activate', 'copy', 'order', 'replace'],
]);
const addKind = kindRows(options, 'kind', [
  ...['play', 'playHidden', 'reveal', 'pass', 'accept', 'decline', 'character', 'attachment', 'mission', 'card'],
  ...['amount', 'line'],
]);
const BY_ROUND = options.rows(
  ['ahead', 'projected', 'edge', 'open', 'behind', 'stake', 'after', 'aims', 'wouldTake'],
  ROUNDS + 1,
  'by ',
);
const PLAIN = options.rows(
  ['passed', 'heldPower', 'unopposed', 'absent', 'lurkingPower', 'source', 'laterLeft', 'fleeting'],
  1,
  'is ',
);
const OUTLOOK = options.rows(['rest', 'reachable', 'secure', 'couldLead', 'wouldLead'], 3 * ROUNDS, 'outlook ');
const NAMES = options.rows(
  ['heldOver', 'heldUnder', 'overNow', 'hostHere', 'blockedHere', 'elsewhere'],
  2 * ROUNDS,
  'name ',
);
const stage = options.scale('stage', -1, 11);
const chakra = options.scale('chakra', 0, 16);
const threat = options.scale('threat', 0, 16);
const theirHand = options.scale('their hand', 0, 7);
const ownHand = options.scale('own hand', 0, 7);
const heldCost = options.scale('held cost', 0, 8);
const lead = options.scale('lead', -11, 12);
const worth = options.scale('worth', 1, 10);
const ownHidden = options.scale('own hidden', 0, 3);
const theirHidden = options.scale('their hidden', 0, 3);
const leadAfter = options.scale('lead after', -9, 10);
const chakraLeft = options.scale('chakra left', 0, 12);
const cost = options.scale('cost', 0, 8);
const power = options.scale('printed power', 0, 9);
const targetPower = options.scale('target power', 0, 9);

/** What all the options of a decision share. */
interface Outlook {
  board: Board;
  projected: number;
  offers: Offer[];
}

function writeContext(board: Board, prompt: Prompt, projected: number): void {
  const { state, side, fronts, held } = board;
  const { round, players } = state;
  const opponent = players[opponentOf(side)];
  stage(columnOf(board));
  addAsked(prompt.kind);
  if (prompt.cause) addCard(prompt.cause.card, CAUSE);
  chakra(board.chakra);
  threat(board.threat);
  ownHand(players[side].hand.length);
  theirHand(opponent.hand.length);
  options.add(PLAIN.passed, Number(opponent.passed));
  options.add(BY_ROUND.edge + round, Number(state.edge === side));
  options.add(BY_ROUND.ahead + round, squash((players[side].points - opponent.points) / 8));
  options.add(BY_ROUND.projected + round, squash(projected / 6));
  let open = 0;
  let behind = 0;
  for (const front of fronts) {
    const standing = squash(front.lead / 3);
    open += front.value * (1 - standing * standing);
    if (standing < 0) behind += front.value;
  }
  options.add(BY_ROUND.open + round, open / 8);
  options.add(BY_ROUND.behind + round, behind / 8);
  let heldPower = 0;
  for (const card of held) {
    heldCost(card.cost);
    heldPower += card.power;
  }
  options.add(PLAIN.heldPower, heldPower / 12);
  for (const { card } of players[side].hand) addCard(card, HELD);
}

function writeFront({ state, side }: Board, front: Front): void {
  lead(front.lead);
  worth(front.value);
  ownHidden(front.hiddenFriends);
  theirHidden(front.hiddenEnemies);
  addCard(missionAt(state, front.rank), HELD);
  options.add(PLAIN.unopposed, Number(front.theirs === 0));
  options.add(PLAIN.absent, Number(front.ours === 0));
  let lurking = 0;
  let fleeting = 0;
  for (const character of state.characters) {
    if (character.mission !== front.rank) continue;
    const { card } = topOf(character);
    fleeting += character.controller === side ? character.tokens : -character.tokens;
    if (!character.hidden) addCard(card, character.controller === side ? FRIEND : ENEMY);
    else if (character.controller === side) {
      addCard(card, LURKS);
      lurking += sketchOf(state, card).power;
    }
  }
  options.add(PLAIN.fleeting, fleeting / 3);
  options.add(PLAIN.lurkingPower, lurking / 4);
}

function characterOf(state: State, option: Choice): Character | undefined {
  return option.kind === 'character' || option.kind === 'reveal' ? characterById(state, option.character) : undefined;
}

/** How the round could still end, once this option has added `rise` to our total in `front`. */
function writeOutlook(
  { board, projected, offers }: Outlook,
  left: number,
  used?: Sketch,
  front?: Front,
  rise = 0,
): void {
  const { fronts, threat } = board;
  const column = columnOf(board);
  const flipped = front
    ? winnerSign(front.ours + rise, front.theirs, front.lead + rise) - winnerSign(front.ours, front.theirs, front.lead)
    : 0;
  const after = projected + flipped * (front?.value ?? 0);
  const rest = powerFor(offers, left, used);
  const gain = swingFor(fronts, 1, rest, front, rise);
  const loss = swingFor(fronts, -1, threat, front, rise);
  const cheapLoss = swingFor(fronts, -1, threat >> 1, front, rise);
  options.add(BY_ROUND.after + board.state.round, squash(after / 3) - squash(projected / 3));
  options.add(OUTLOOK.rest + column, rest / 4);
  options.add(OUTLOOK.reachable + column, (after - projected + gain) / 8);
  options.add(OUTLOOK.secure + column, (after - projected - (loss + cheapLoss) / 2) / 8);
  options.add(OUTLOOK.couldLead + column, squash((after + gain) / 2));
  options.add(OUTLOOK.wouldLead + column, squash((after + gain - loss) / 3));
}

/** How a card goes with the others of its name. */
function writeNamesakes({ state, side, held, chakra }: Board, front: Front, card: Sketch, isHidden: boolean): void {
  const column = 2 * (state.round - 1) + Number(isHidden);
  let over: Sketch | undefined;
  let under = 0;
  for (const other of held) {
    if (other.name !== card.name) continue;
    if (other.cost > card.cost && (!over || other.cost < over.cost)) over = other;
    if (other.cost < card.cost) under = 1;
  }
  options.add(NAMES.heldUnder + column, under);
  if (over) {
    options.add(NAMES.heldOver + column, 1 + over.upgrade.lines);
    options.add(NAMES.overNow + column, Number(over.cost <= chakra));
  }
  for (const { name, controller, hidden, mission, cost } of state.characters) {
    if (name !== card.name || controller !== side || hidden) continue;
    const row = mission !== front.rank ? NAMES.elsewhere : cost < card.cost ? NAMES.hostHere : NAMES.blockedHere;
    options.add(row + column, mission !== front.rank && cost >= card.cost ? 0 : 1);
  }
}

function writePlay(outlook: Outlook, front: Front, option: Choice): void {
  const { board } = outlook;
  const { state } = board;
  if (option.kind === 'playHidden') {
    const card = sketchOf(state, option.card);
    cost(card.cost);
    power(card.power);
    chakraLeft(board.chakra - 1);
    const strike = card.ambush.strike ?? card.main.strike;
    if (strike) options.add(BY_ROUND.aims + state.round, struck(board, front, strike) / 3);
    options.add(BY_ROUND.wouldTake + state.round, front.lead < 0 && front.lead + card.power > 0 ? front.value / 5 : 0);
    writeNamesakes(board, front, card, true);
    writeOutlook(outlook, board.chakra - 1);
  } else if (option.kind === 'play' || option.kind === 'reveal') {
    const id = option.kind === 'play' ? option.card : topOf(characterById(state, option.character)).card;
    const card = sketchOf(state, id);
    const host = findCharacter(state, option.onto);
    const upgraded = card.isCharacter ? host : undefined;
    const { main, ambush, upgrade } = card;
    const isReveal = option.kind === 'reveal';
    const strike = (upgraded && upgrade.strike) ?? (isReveal ? ambush.strike : undefined) ?? main.strike;
    const rise =
      (host && host.controller !== board.side ? -card.power : card.power) +
      main.tokens +
      (isReveal ? ambush.tokens : 0) +
      (upgraded ? upgrade.tokens - upgraded.printedPower : 0) +
      (strike?.here && !strike.hidden ? struck(board, front, strike) : 0);
    const left = board.chakra - (option.price ?? 0);
    leadAfter(front.lead + rise);
    chakraLeft(left);
    writeNamesakes(board, front, card, false);
    writeOutlook(outlook, left, card, front, rise);
  }
}

function writeAnswer({ state, side }: Board, prompt: Prompt, option: Choice, target: Character | undefined): void {
  if (option.kind === 'card' || option.kind === 'line') addCard(option.card, PICKED);
  else if (option.kind === 'decline' && prompt.cause) addCard(prompt.cause.card, DECLINED);
  else if (option.kind === 'character' && target) {
    if (!target.hidden || target.controller === side) addCard(topOf(target).card, TARGET);
    targetPower(roughPower(target));
    options.add(PLAIN.source, Number(target.id === prompt.cause?.character));
    options.add(PLAIN.laterLeft, slotOf(target.mission) / state.round);
  }
}

export function writeOptions(state: State, side: Side, decision: Decision<Mythos>): void {
  const { prompt } = decision;
  const board = boardOf(state, side);
  const projected = projectedLead(board, 1);
  const outlook = { board, projected, offers: offersOf(board) };
  options.begin(decision.options.length);
  const context = options.part(NONE);
  writeContext(board, prompt, projected);
  // A Mission's part is written when an option first needs it.
  const parts = [NONE, NONE, NONE, NONE];
  playModel.copy = options;
  for (const [index, option] of decision.options.entries()) {
    const character = characterOf(state, option);
    const rank = 'mission' in option ? option.mission : character?.mission;
    if (rank && parts[slotOf(rank)] === NONE) {
      parts[slotOf(rank)] = options.part(NONE, context);
      writeFront(board, frontAt(board, rank));
    }
    options.part(index, rank ? parts[slotOf(rank)] : context);
    addKind(option.kind);
    if (prompt.kind !== 'mulligan') addOption(board, prompt, option);
    if (rank) writePlay(outlook, frontAt(board, rank), option);
    writeAnswer(board, prompt, option, character);
    if (option.kind !== 'pass') continue;
    options.add(BY_ROUND.stake + state.round, squash(projected));
    writeOutlook(outlook, -1);
  }
  playModel.copy = undefined;
}
