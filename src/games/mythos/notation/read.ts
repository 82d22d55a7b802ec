// A Mythos Position from a position file's fields. See docs/position-files.md.

import { present } from '../../../core/assert.ts';
import { listField, numberField, type Path, parsed, refuse, textAs } from '../../../core/fields.ts';
import { playerName } from '../../../core/notation.ts';
import type { Pinned } from '../../../core/revisions.ts';
import { t } from '../../../words/messages.ts';
import type { CardId } from '../cards/card.ts';
import { deckCardOf } from '../cards/pinned.ts';
import { fromPosition, type Position, toPosition, WITNESSES } from '../positions/position.ts';
import { opponentOf, RANKS, type Rank, ROUNDS, type Side } from '../rules/basics.ts';
import { characterIn, spellCharacters } from './names.ts';
import { type Given, type Schemas, schemasFor } from './schema.ts';

type Placed = Position['characters'][number]['stack'][number];
type Witness = (typeof WITNESSES)[number];
type Holds = Position['characters'][number]['holds'];

/** Where a file names no face-down Mission. Its effect moves nothing on the table. */
export const USUAL_MISSION = '1-M06';

export const LAST_TURN_LISTS = ['played', 'discounted', 'moved'] as const;

/** Far above any game's, and low enough that every possible move can be listed at once. */
const MOST_IN_PLAY = 100;
const MOST_IN_HAND = 60;

/** What is in play, as it is read. A field that names a Character waits in `later` until all are known. */
interface Board extends Pinned {
  characters: Position['characters'];
  attachments: NonNullable<Position['attachments']>;
  schemas: Schemas;
  later: ((find: (name: string, path: Path) => { id: number; controller: Side }) => void)[];
}

type GivenPlayer = Given<'file'>['P1'];
type GivenCard = GivenPlayer['hand'][number];
type GivenHolds = Given<'character'>['takenBy'];

function placed(
  { card, owner, seenBy }: GivenCard,
  usualOwner: Side,
  usuallySeenBy: readonly Witness[],
): Exclude<Placed, string> {
  return { card, owner: owner ?? usualOwner, seenBy: seenBy ?? [...usuallySeenBy] };
}

function addHolds(board: Board, held: { holds?: Holds }, takenBy: GivenHolds, path: Path): void {
  board.later.push((find) => {
    held.holds = (takenBy ?? []).map((hold) => {
      const taker = find(hold.character, [...path, 'takenBy']);
      return { side: hold.for ?? taker.controller, by: taker.id };
    });
  });
}

function nextId({ characters, attachments }: Board): number {
  return characters.length + attachments.length + 1;
}

/** A card that another has taken belongs, unless the file says otherwise, to the other player. */
function usualOwner(takenBy: GivenHolds, controller: Side): Side {
  return takenBy ? opponentOf(controller) : controller;
}

function addAttachment(
  board: Board,
  { card, owner, power, takenBy }: Omit<Given<'missionAttachment'>, 'hidden'> & { card: CardId },
  controller: Side,
  host: number | Rank,
  path: Path,
): void {
  const attachment = {
    id: nextId(board),
    card,
    owner: owner ?? usualOwner(takenBy, controller),
    controller,
    host,
    graft: power,
    holds: [],
  };
  board.attachments.push(attachment);
  addHolds(board, attachment, takenBy, path);
}

function addInPlay(board: Board, data: unknown, controller: Side, mission: Rank): void {
  const { schemas } = board;
  const path = [playerName(controller), mission];
  const { card, hidden } = parsed(schemas.face, data, path);
  if (nextId(board) > MOST_IN_PLAY)
    refuse(t('a position holds at most {most} cards in play.', { most: MOST_IN_PLAY }), path);
  if (!hidden && deckCardOf(board, card).type === 'attachment') {
    addAttachment(board, { ...parsed(schemas.missionAttachment, data, path), card }, controller, mission, path);
    return;
  }
  const given = parsed(schemas.character, data, path);
  const { takenBy, tokens, suppressing } = given;
  const top = placed({ ...given, card }, usualOwner(takenBy, controller), hidden ? [controller] : WITNESSES);
  const stack = [top, ...given.under.map((under) => placed(under, top.owner, top.seenBy))];
  const character: Board['characters'][number] = { id: nextId(board), mission, controller, hidden, tokens, stack };
  board.characters.push(character);
  addHolds(board, character, takenBy, path);
  board.later.push((find) => {
    if (suppressing !== undefined) character.suppressing = find(suppressing, [...path, 'suppressing']).id;
  });
  for (const attachment of given.attachments)
    addAttachment(board, attachment, attachment.player ?? controller, character.id, [...path, 'attachments']);
}

function readPlayer(board: Board, given: GivenPlayer, side: Side): Position['players'][Side] {
  for (const rank of RANKS) for (const data of given[rank]) addInPlay(board, data, side, rank);
  const { chakra, points, passed, passForced, outOfTime, hasPlayed, hand, deck, discard } = given;
  if (hand.length > MOST_IN_HAND)
    refuse(t('a hand holds at most {most} cards.', { most: MOST_IN_HAND }), [playerName(side), 'hand']);
  return {
    chakra,
    points,
    passed: passed || passForced,
    passForced,
    outOfTime,
    hasPlayed,
    hand: hand.map((card) => placed(card, side, [side])),
    deck: deck.map((card) => placed(card, side, [])),
    discard,
    strayed: [],
    brought: [],
  };
}

function readMissions({ schemas }: Board, data: unknown, round: number): CardId[] {
  const path = ['missions'];
  const byRank = schemas.missionsByRank.transform((given) => RANKS.map((rank) => given[rank]));
  const isList = typeof data === 'string' || Array.isArray(data);
  const named = isList ? parsed(schemas.missionList, data, path) : parsed(byRank, data, path);
  if (named.length > ROUNDS) refuse(t('a game has {count} Missions.', { count: ROUNDS }), path);
  return RANKS.map((rank, slot) => {
    const mission = named[slot];
    if (!mission && slot < round)
      refuse(t('name Mission {rank}, which is face-up in round {round}.', { rank, round }), path);
    return mission ?? USUAL_MISSION;
  });
}

function inOrderOfArrival(data: unknown, listed: Board['characters']): Board['characters'] {
  if (data === undefined) return listed;
  const places = parsed(listField(numberField(1, listed.length)), data, ['arrival']);
  if (places.length !== listed.length || new Set(places).size < places.length) {
    refuse(t('give each of the {count} Characters a different place.', { count: listed.length }), ['arrival']);
  }
  return listed.map((_, place) => present(listed[places.indexOf(place + 1)], 'Character'));
}

/** M11.3: a pass of one's own will takes the Edge. */
function usualEdge([, second]: Position['players']): Side {
  return second.passed && !second.passForced ? 1 : 0;
}

export function readPosition(data: unknown, revision: number): Position {
  const board: Board = { revision, schemas: schemasFor({ revision }), characters: [], attachments: [], later: [] };
  const file = parsed(board.schemas.file, data);
  const { round, lastTurns, previousTurn } = file;
  const players: Position['players'] = [readPlayer(board, file.P1, 0), readPlayer(board, file.P2, 1)];
  const edge = file.edge ?? usualEdge(players);
  const position: Position = {
    format: 1,
    revision,
    phase: round === 0 ? 'mulligan' : 'action',
    round,
    layout: 'slots',
    first: edge,
    edge,
    edgeLocked: file.edgeLocked || lastTurns !== undefined,
    lastTurns,
    turn: file.turn ?? (players[0].passed ? 1 : 0),
    players,
    missions: readMissions(board, file.missions, round),
    characters: inOrderOfArrival(file.arrival, board.characters),
    attachments: board.attachments,
    nextId: nextId(board),
    seed: file.seed,
  };
  const spelt = spellCharacters(position, fromPosition(position).characters);
  const characterField = textAs((name) => characterIn(name, spelt));
  for (const link of board.later) link((name, path) => parsed(characterField, name, path));
  if (previousTurn) {
    const [played = [], discounted, moved] = LAST_TURN_LISTS.map((list) =>
      previousTurn[list].map((name) => parsed(characterField, name, ['previousTurn', list]).id),
    );
    position.previousTurn = { side: previousTurn.player ?? opponentOf(position.turn), played, discounted, moved };
  }
  return present(toPosition(fromPosition(position)), 'Position');
}
