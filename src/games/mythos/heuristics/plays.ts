// The features of playing, hiding, revealing and passing.
import { squash } from '../../../core/model.ts';
import type { Choice, ChoiceOf } from '../rules/choices.ts';
import { characterById, findCharacter, topOf } from '../rules/state.ts';
import { passTakesEdge } from '../rules/turn.ts';
import { type Board, type Front, frontAt, roughPower } from './board.ts';
import { addCard, addShift, columnOf, PLAY, playModel, swing, USE, winnerSign } from './play-model.ts';
import { type Sketch, type Strike, sketchOf } from './sketch.ts';

/** The most of this Chakra that the other held cards could use up exactly. */
function spendable({ held }: Board, used: Sketch, chakra: number): number {
  // A bit for each sum of costs.
  let sums = 1;
  let skipped = false;
  for (const card of held) {
    if (card === used && !skipped) skipped = true;
    else sums |= sums << card.cost;
  }
  return 31 - Math.clz32(sums & ((2 << Math.max(0, Math.min(29, chakra))) - 1));
}

/** The Power that a strike would remove, or 1 for a hidden Character. */
export function struck({ state, side }: Board, front: Front, strike: Strike): number {
  let found = 0;
  for (const enemy of state.characters) {
    if (enemy.controller === side || enemy.hidden !== strike.hidden) continue;
    if (strike.here && enemy.mission !== front.rank) continue;
    const power = strike.hidden ? 1 : roughPower(enemy);
    if (power > strike.mostPower || enemy.cost > strike.mostCost) continue;
    if (found === 0 || power < found === strike.weak) found = power;
  }
  return found;
}

export function addFaceUp(board: Board, play: Choice & ChoiceOf<'play' | 'reveal'>): void {
  const { state, side, chakra } = board;
  const column = columnOf(board);
  const hidden = play.kind === 'reveal' ? characterById(state, play.character) : undefined;
  const id = hidden ? topOf(hidden).card : (play as ChoiceOf<'play'>).card;
  const front = frontAt(board, (hidden ?? (play as ChoiceOf<'play'>)).mission);
  const card = sketchOf(state, id);
  const host = play.onto === undefined ? undefined : findCharacter(state, play.onto);
  const upgraded = card.isCharacter ? host : undefined;
  const onEnemy = host !== undefined && host.controller !== side;
  const price = play.price ?? 0;

  const { main, ambush, upgrade } = card;
  const power = onEnemy ? -card.power : card.power - (upgraded ? upgraded.printedPower : 0);
  const tokens = main.tokens + (hidden ? ambush.tokens : 0) + (upgraded ? upgrade.tokens : 0);
  const strike = (upgraded && upgrade.strike) ?? (hidden && ambush.strike) ?? main.strike;
  const hit = strike ? struck(board, front, strike) : 0;
  const fall = strike?.here && !strike.hidden ? hit : 0;
  const body = card.isCharacter && !host && !card.returns;

  addShift(board, front, power + tokens, fall, (card.returns ? 0 : power) + fall);
  addCard(card.row, hidden ? USE.revealed : USE.faceUp);
  addCard(front.row, USE.faceUp);
  if (hidden) playModel.add(PLAY.reveal + column, 1);
  else if (ambush.lines > 0) playModel.add(PLAY.wastedAmbush + column, 1);
  if (upgraded) playModel.add(PLAY.upgrade + column, 1);
  if (!card.isCharacter) playModel.add((onEnemy ? PLAY.attachToEnemy : PLAY.attach) + column, 1);
  if (card.returns) playModel.add(PLAY.returns + column, 1);
  if (strike) {
    const kind = strike.hidden ? PLAY.strikeHidden : strike.here ? PLAY.strike : PLAY.strikeElsewhere;
    playModel.add(kind + column, strike.hidden ? hit : hit / 3);
  }
  playModel.add(PLAY.power + column, (power + tokens) / 3);
  playModel.add(PLAY.price + column, price / 3);
  playModel.add(PLAY.spendsAll + column, price / Math.max(1, chakra));
  playModel.add(PLAY.spendable + column, (spendable(board, card, chakra - price) + price - chakra) / 3);
  playModel.add(PLAY.thrift + column, (front.value * swing(front.lead, power + tokens + fall, 1)) / (price + 2));
  playModel.add(PLAY.income + column, card.income + Number(body) - Number(hidden !== undefined));
  playModel.add(PLAY.lines + column, (hidden ? ambush.lines : 0) + (upgraded ? upgrade.lines : 0));
  playModel.add(PLAY.value + column, front.value / 4);
  playModel.add(PLAY.crowd + column, front.friends / 2);
  playModel.add(PLAY.facesHidden + column, front.hiddenEnemies / 2);
  playModel.add(PLAY.unopposed + column, Number(front.theirs === 0));
  playModel.add(PLAY.cardsLeft + column, board.held.length / 4);
}

export function addHidden(board: Board, { card: id, mission }: ChoiceOf<'playHidden'>): void {
  const column = columnOf(board);
  const front = frontAt(board, mission);
  const card = sketchOf(board.state, id);
  const lead = squash(front.lead / 3);
  addCard(card.row, USE.hidden);
  addCard(front.row, USE.hidden);
  playModel.add(PLAY.hidden + column, 1);
  playModel.add(PLAY.hideCost + column, card.cost / 3);
  playModel.add(PLAY.hidePower + column, card.power / 3);
  playModel.add(PLAY.hideAmbush + column, card.ambush.lines);
  playModel.add(PLAY.hideTooDear + column, Number(card.cost >= board.chakra));
  playModel.add(PLAY.hideValue + column, front.value / 4);
  playModel.add(PLAY.hideLead + column, lead);
  playModel.add(PLAY.hideClose + column, 1 - lead * lead);
  playModel.add(PLAY.hideCrowd + column, front.hiddenFriends / 2);
  playModel.add(PLAY.hideCardsLeft + column, board.state.players[board.side].hand.length / 4);
  playModel.add(PLAY.hideChakra + column, board.chakra / 5);
  playModel.add(PLAY.spendable + column, (spendable(board, card, board.chakra - 1) + 1 - board.chakra) / 3);
}

export function addPass(board: Board): void {
  const column = columnOf(board);
  let points = 0;
  for (const { ours, theirs, lead, value } of board.fronts) points += value * winnerSign(ours, theirs, lead);
  playModel.add(PLAY.pass + column, 1);
  playModel.add(PLAY.passForEdge + column, Number(passTakesEdge(board.state, board.side)));
  playModel.add(PLAY.passChakra + column, board.chakra / 3);
  playModel.add(PLAY.passStanding + column, points / 8);
  playModel.add(PLAY.passCards + column, board.held.length / 4);
}
