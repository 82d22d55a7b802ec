// A Mythos Position from a position file's fields. See docs/position-files.md.
import { present } from '../../../core/assert.ts';
import type { Fields, Value } from '../../../core/fields.ts';
import { playerName } from '../../../core/notation.ts';
import type { Pinned } from '../../../core/revisions.ts';
import type { CardId } from '../cards/card.ts';
import { deckCardOf } from '../cards/pinned.ts';
import { fromPosition, type Position, toPosition, WITNESSES } from '../positions/position.ts';
import { opponentOf, RANKS, type Rank, ROUNDS, SIDES, type Side, sideSchema } from '../rules/basics.ts';
import { characterIn, deckCardIn, missionIn, spellCharacters } from './names.ts';

type Placed = Position['characters'][number]['stack'][number];
type Witness = (typeof WITNESSES)[number];
type Holds = Position['characters'][number]['holds'];

/** Where a file names no face-down Mission. Its effect moves nothing on the table. */
export const USUAL_MISSION = '1-M06';

/** Where a file names no face for a hidden card. It has no text. */
const USUAL_HIDDEN = '1-009';
const HIDDEN = /^(?:an? )?\(?(?:hidden|face[ -]?down)\b\)?:?|\(?\b(?:hidden|face[ -]?down)\)?$/i;
const ANY_FACE = /^\s*(?:card|character)?$/i;

export const LAST_TURN_LISTS = ['played', 'discounted', 'moved'] as const;

/** Far above any game's, and low enough that every possible move can be listed at once. */
const MOST_IN_PLAY = 100;
const MOST_IN_HAND = 60;

/** What is in play, as it is read. A field that names a Character waits in `later` until all are known. */
interface Board extends Pinned {
  characters: Position['characters'];
  attachments: NonNullable<Position['attachments']>;
  later: ((find: (name: Value) => { id: number; controller: Side }) => void)[];
}

function sideIn(value: Value): Side {
  return sideSchema.parse(value.seat(SIDES.length));
}

function optionalSide(value: Value): Side | undefined {
  return value.given && sideIn(value);
}

function witnessIn(value: Value): Witness {
  return value.text().toLowerCase() === 'onlookers' ? 'onlookers' : sideIn(value);
}

function placed(
  fields: Fields,
  card: CardId,
  usualOwner: Side,
  usuallySeenBy: readonly Witness[],
): Exclude<Placed, string> {
  const owner = optionalSide(fields.get('owner')) ?? usualOwner;
  return { card, owner, seenBy: fields.get('seenBy').given?.list().map(witnessIn) ?? [...usuallySeenBy] };
}

function pileIn(board: Board, value: Value, owner: Side, seenBy: readonly Witness[]): Placed[] {
  return value
    .copies()
    .map((one) => one.fields((fields) => placed(fields, deckCardIn(board, fields.get('card')), owner, seenBy), 'card'));
}

function readHolds(board: Board, fields: Fields, held: { holds?: Holds }): void {
  const holds = fields
    .get('takenBy')
    .list(/\n/)
    .map((hold) =>
      hold.fields((one) => ({ by: one.get('character'), side: optionalSide(one.get('for')) }), 'character'),
    );
  board.later.push((find) => {
    held.holds = holds.map(({ by, side }) => ({ side: side ?? find(by).controller, by: find(by).id }));
  });
}

function nextId({ characters, attachments }: Board): number {
  return characters.length + attachments.length + 1;
}

/** A card that another has taken belongs, unless the file says otherwise, to the other player. */
function usualOwner(fields: Fields, controller: Side): Side {
  return fields.get('takenBy').given ? opponentOf(controller) : controller;
}

function readAttachment(board: Board, fields: Fields, card: CardId, controller: Side, host: number | Rank): void {
  const owner = optionalSide(fields.get('owner')) ?? usualOwner(fields, controller);
  const graft = fields.get('power').given?.number(-99, 99);
  const attachment = { id: nextId(board), card, owner, controller, host, graft, holds: [] };
  board.attachments.push(attachment);
  readHolds(board, fields, attachment);
}

function readInPlay(board: Board, fields: Fields, controller: Side, mission: Rank): void {
  const named = fields.get('card');
  const face = named.text().replace(HIDDEN, '');
  const hidden = fields.get('hidden').flag() || face !== named.text();
  const card = hidden && ANY_FACE.test(face) ? USUAL_HIDDEN : deckCardIn(board, named.saying(face));
  if (nextId(board) > MOST_IN_PLAY) named.refuse(`a position holds at most ${MOST_IN_PLAY} cards in play.`);
  if (!hidden && deckCardOf(board, card).type === 'attachment') {
    readAttachment(board, fields, card, controller, mission);
    return;
  }
  const seenBy = hidden ? [controller] : WITNESSES;
  const top = placed(fields, card, usualOwner(fields, controller), seenBy);
  const stack = [top, ...pileIn(board, fields.get('under'), top.owner, top.seenBy)];
  const tokens = fields.get('tokens').given?.number() ?? 0;
  const character: Board['characters'][number] = { id: nextId(board), mission, controller, hidden, tokens, stack };
  board.characters.push(character);
  readHolds(board, fields, character);
  const suppressed = fields.get('suppressing').given;
  board.later.push((find) => {
    character.suppressing = suppressed && find(suppressed).id;
  });
  for (const attachment of fields.get('attachments').list()) {
    attachment.fields((one) => {
      const player = optionalSide(one.get('player')) ?? controller;
      readAttachment(board, one, deckCardIn(board, one.get('card')), player, character.id);
    }, 'card');
  }
}

function readPlayer(board: Board, fields: Fields, side: Side): Position['players'][Side] {
  for (const rank of RANKS) {
    for (const card of fields.get(rank).copies()) card.fields((one) => readInPlay(board, one, side, rank), 'card');
  }
  const hand = pileIn(board, fields.get('hand'), side, [side]);
  if (hand.length > MOST_IN_HAND) fields.get('hand').refuse(`a hand holds at most ${MOST_IN_HAND} cards.`);
  const passForced = fields.get('passForced').flag();
  return {
    chakra: fields.get('chakra').given?.number() ?? 0,
    points: fields.get('points').given?.number() ?? 0,
    passed: fields.get('passed').flag() || passForced,
    passForced,
    outOfTime: fields.get('outOfTime').flag(),
    hasPlayed: fields.get('hasPlayed').flag(),
    hand,
    deck: pileIn(board, fields.get('deck'), side, []),
    discard: fields
      .get('discard')
      .copies()
      .map((card) => deckCardIn(board, card)),
    strayed: [],
    brought: [],
  };
}

function readMissions(board: Board, value: Value, round: number): CardId[] {
  const isList = typeof value.data === 'string' || Array.isArray(value.data);
  const named = isList ? value.list() : value.fields((fields) => RANKS.map((rank) => fields.get(rank)));
  if (named.length > ROUNDS) value.refuse(`a game has ${ROUNDS} Missions.`);
  return RANKS.map((rank, slot) => {
    const mission = named[slot]?.given;
    if (!mission && slot < round) value.refuse(`name Mission ${rank}, which is face-up in round ${round}.`);
    return mission ? missionIn(board, mission) : USUAL_MISSION;
  });
}

function inOrderOfArrival(value: Value, listed: Board['characters']): Board['characters'] {
  if (!value.given) return listed;
  const places = value.list().map((place) => place.number(1, listed.length));
  if (places.length !== listed.length || new Set(places).size < places.length) {
    value.refuse(`give each of the ${listed.length} Characters a different place.`);
  }
  return listed.map((_, place) => present(listed[places.indexOf(place + 1)], 'Character'));
}

/** M11.3: a pass of one's own will takes the Edge. */
function usualEdge([, second]: Position['players']): Side {
  return second.passed && !second.passForced ? 1 : 0;
}

export function readPosition(fields: Fields, revision: number): Position {
  const board: Board = { revision, characters: [], attachments: [], later: [] };
  const round = fields.get('round').given?.number(0, ROUNDS) ?? 1;
  const playerAt = (side: Side): Position['players'][Side] =>
    fields.get(playerName(side)).fields((player) => readPlayer(board, player, side));
  const players: Position['players'] = [playerAt(0), playerAt(1)];
  const edge = optionalSide(fields.get('edge')) ?? usualEdge(players);
  const lastTurns = fields.get('lastTurns').given?.number(1, 2);
  const position: Position = {
    format: 1,
    revision,
    phase: round === 0 ? 'mulligan' : 'action',
    round,
    layout: 'slots',
    first: edge,
    edge,
    edgeLocked: fields.get('edgeLocked').flag() || lastTurns !== undefined,
    lastTurns,
    turn: optionalSide(fields.get('turn')) ?? (players[0].passed ? 1 : 0),
    players,
    missions: readMissions(board, fields.get('missions'), round),
    characters: inOrderOfArrival(fields.get('arrival'), board.characters),
    attachments: board.attachments,
    nextId: nextId(board),
    seed: fields.get('seed').seed(),
  };
  const spelt = spellCharacters(position, fromPosition(position).characters);
  for (const link of board.later) link((name) => characterIn(name, spelt));
  position.previousTurn = fields.get('previousTurn').given?.fields((turn) => {
    const [played = [], discounted, moved] = LAST_TURN_LISTS.map((list) =>
      turn
        .get(list)
        .list(/\n/)
        .map((name) => characterIn(name, spelt).id),
    );
    return { side: optionalSide(turn.get('player')) ?? opponentOf(position.turn), played, discounted, moved };
  });
  return present(toPosition(fromPosition(position)), 'Position');
}
