// The features by which the playout policy scores an option.
import { Model, squash } from '../../../core/model.ts';
import type { CardId } from '../cards/card.ts';
import { CARDS } from '../cards/catalogue.ts';
import { ROUNDS } from '../rules/basics.ts';
import type { Board, Front } from './board.ts';
import { WEIGHTS } from './play-weights.ts';

export const playModel = new Model(WEIGHTS);

/** The opponent can do no more, has less Chakra, or has at least as much. */
const STANCES = 3;

/** Each of these has a weight for every round and stance. */
export const PLAY = playModel.rows(
  [
    ...(['winsNow', 'narrow', 'safe', 'catchesUp', 'pullsAway', 'lasting'] as const),
    ...(['reveal', 'upgrade', 'attach', 'attachToEnemy', 'power', 'price', 'spendsAll', 'spendable'] as const),
    ...(['thrift', 'income', 'returns', 'lines', 'strike', 'strikeElsewhere', 'strikeHidden', 'wastedAmbush'] as const),
    ...(['value', 'crowd', 'facesHidden', 'unopposed', 'cardsLeft'] as const),
    ...([
      'hidden',
      'hideCost',
      'hidePower',
      'hideAmbush',
      'hideTooDear',
      'hideValue',
      'hideLead',
      'hideClose',
    ] as const),
    ...(['hideCrowd', 'hideCardsLeft', 'hideChakra'] as const),
    ...(['pass', 'passForEdge', 'passChakra', 'passStanding', 'passCards'] as const),
  ],
  ROUNDS * STANCES,
);

export function columnOf({ state, chakra, threat }: Board): number {
  return (state.round - 1) * STANCES + (threat === 0 ? 0 : threat < chakra ? 1 : 2);
}

/** The columns of a card's row, which holds whatever its sketch misses. A Mission uses the first two. */
export const USE = { faceUp: 0, hidden: 1, revealed: 2, declined: 3 };

const CARD_ROWS = playModel.rows(
  CARDS.map(({ id }) => id),
  Object.keys(USE).length,
);

/** Undefined for a card that today's catalogue lacks. */
export function rowOf(card: CardId): number | undefined {
  return CARD_ROWS[card];
}

export function addCard(row: number | undefined, use: number): void {
  if (row !== undefined) playModel.add(row + use, 1);
}

/** Who wins the Mission: 1 for us, -1 for them, or 0, since nobody wins with no Power there (M10.4). */
export function winnerSign(ours: number, theirs: number, lead: number): number {
  return lead > 0 ? Number(ours >= 1) : -Number(theirs >= 1);
}

export function swing(lead: number, change: number, spread: number): number {
  return squash((lead + change) / spread) - squash(lead / spread);
}

/** Adds what it is worth for our total here to rise and theirs to fall. `lasting` of that outlives the round. */
export function addShift(board: Board, front: Front, rise: number, fall: number, lasting: number): void {
  const column = columnOf(board);
  const { ours, theirs, lead } = front;
  const value = front.value / 4;
  const change = rise + fall;
  const won = winnerSign(ours + rise, theirs - fall, lead + change) - winnerSign(ours, theirs, lead);
  playModel.add(PLAY.winsNow + column, value * won);
  playModel.add(PLAY.narrow + column, value * swing(lead, change, 2));
  playModel.add(PLAY.safe + column, value * swing(lead - 2 - 0.5 * board.threat, change, 2));
  playModel.add(PLAY.catchesUp + column, value * swing(lead + 1 + 0.4 * board.chakra, change, 2));
  playModel.add(PLAY.pullsAway + column, value * swing(lead - 3, change, 2));
  playModel.add(PLAY.lasting + column, value * swing(lead, lasting, 5));
}
