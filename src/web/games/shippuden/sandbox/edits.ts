// Changes to a Position that is being laid out.
import type { Seat } from '../../../../core/rules.ts';
import { boxOf, cardOf } from '../../../../games/shippuden/cards/box.ts';
import { type CardId, type Pack, STACK_NAMES } from '../../../../games/shippuden/cards/card.ts';
import { cardsOut, restocked, topOf } from '../../../../games/shippuden/notation/stock.ts';
import type { Position } from '../../../../games/shippuden/positions/position.ts';
import { characterPool } from '../../../../games/shippuden/public/constants.ts';
import {
  HAND_SIZE,
  playerAt,
  printedPoints,
  STARTING_DECK,
  withoutAll,
} from '../../../../games/shippuden/public/queries.ts';
import type { CardType } from '../../../../games/shippuden/public/types.ts';

export type Player = Position['players'][number];
export type Turn = Position['turn'];
export type Played = Turn['played'][number];

/** Those of the player whose turn it is, even if their Character has since turned face down. */
export function chakraPoints(position: Position): readonly CardType[] {
  return printedPoints(position, playerAt(position, position.turn.seat));
}

/** S8.2, S8.4, S14.6: the points that a card could be in, beside these other cards. */
export function pointsFor(position: Position, { card, slot }: Played, others: Played[]): number[] {
  const takesAny = position.options.anyPoint && slot !== null;
  return [...chakraPoints(position).entries()]
    .filter(([, type]) => takesAny || type === cardOf(position, card).type)
    .map(([point]) => point)
    .filter((point) => others.every((other) => other.point !== point));
}

/** Another Character has other points, so each card finds its own again, or lies outside them. */
function withPointsFound(position: Position): Position {
  const played: Played[] = [];
  for (const entry of position.turn.played) {
    const free = entry.point === null ? [] : pointsFor(position, entry, played);
    played.push({ ...entry, point: free.find((point) => point === entry.point) ?? free[0] ?? null });
  }
  return withTurn(position, { played });
}

/** The main deck's chosen top, less any copy that the box has no more of. */
function topLeft(before: Position, changed: Position): CardId[] {
  const spare = withoutAll(boxOf(changed).mainDeck, cardsOut(changed));
  const top = topOf(before);
  return withoutAll(top, withoutAll(top, spare));
}

/**
 * Whatever an edit takes comes out of the box, and whatever it frees goes back. A stack or a main deck that was
 * short of the box stays as short.
 */
export function settled(before: Position, changed: Position, top: CardId[] = topLeft(before, changed)): Position {
  const [was, full] = [restocked(before), restocked(withPointsFound(changed), top)];
  const stacks = { ...full.stacks };
  for (const name of STACK_NAMES) stacks[name] = Math.max(0, stacks[name] - (was.stacks[name] - before.stacks[name]));
  const missing = was.mainDeck.length - before.mainDeck.length;
  const mainDeck = full.mainDeck.slice(0, Math.max(top.length, full.mainDeck.length - missing));
  const isNewStack =
    changed.archenemy !== before.archenemy ||
    changed.packs !== before.packs ||
    changed.options.archenemies !== before.options.archenemies;
  const taken = cardsOut(changed);
  const faceDownArchenemies = isNewStack
    ? full.faceDownArchenemies
    : changed.faceDownArchenemies.filter((card) => !taken.includes(card));
  const isDealt = full.phase === 'characters' && full.players.every(({ character }) => character !== null);
  return { ...full, stacks, mainDeck, faceDownArchenemies, ...(isDealt && { phase: 'turn', offered: [] }) };
}

export function withPlayer(position: Position, seat: Seat, change: Partial<Player>): Position {
  const player = { ...playerAt(position, seat), ...change };
  // What the table knew of a pile no longer holds once that pile is changed by hand.
  const known = { ...(change.hand && { shown: [] }), ...(change.deck && { knownTop: 0 }) };
  return { ...position, players: position.players.with(seat, { ...player, ...known }) };
}

export function withTurn(position: Position, change: Partial<Turn>): Position {
  return { ...position, turn: { ...position.turn, ...change } };
}

function spareCharacter(position: Position): CardId | null {
  const taken = position.players.flatMap(({ character, partner }) => [character, partner]);
  return characterPool(position).find(({ id, points }) => points.length > 0 && !taken.includes(id))?.id ?? null;
}

/** S15.3: only a Character without Chakra Points has a partner. */
export function withCharacter(position: Position, seat: Seat, character: CardId): Position {
  const { points, design } = cardOf(position, character);
  const partner = points.length > 0 ? null : (playerAt(position, seat).partner ?? spareCharacter(position));
  const options = { ...position.options, promos: position.options.promos || design.promo === true };
  return withPlayer({ ...position, options }, seat, { character, partner });
}

/** The cards played go with the turn, Locations too. */
export function withTurnOf(position: Position, seat: Seat): Position {
  return withPlayed(withTurn(withPlayed(position, []), { seat, used: [] }), position.turn.played);
}

/** A new player has a spare Character and the starting deck. */
export function withSeats(position: Position, count: number): Position {
  if (count > position.players.length) {
    const player: Player = {
      character: spareCharacter(position),
      partner: null,
      faceDown: null,
      hand: STARTING_DECK.slice(0, HAND_SIZE),
      deck: STARTING_DECK.slice(HAND_SIZE),
      discard: [],
      locations: [],
      shown: [],
      knownTop: 0,
    };
    return withSeats({ ...position, players: [...position.players, player] }, count);
  }
  const seated = position.turn.seat < count ? position : withTurnOf(position, 0);
  return { ...seated, first: seated.first < count ? seated.first : 0, players: seated.players.slice(0, count) };
}

/** A Location that is played lies with its owner's others, and a borrowed card leaves its slot empty (S14.7). */
export function withPlayed(position: Position, played: Played[]): Position {
  const { turn } = position;
  const locationsIn = (entries: Played[]): CardId[] =>
    entries.flatMap(({ card, slot }) => (slot === null && cardOf(position, card).type === 'Location' ? card : []));
  const earlier = withoutAll(playerAt(position, turn.seat).locations, locationsIn(turn.played));
  const used = turn.used.filter(
    ({ card }) => played.some((entry) => entry.card === card) || !turn.played.some((entry) => entry.card === card),
  );
  const lineUp = position.lineUp.map((card, slot) => (played.some((entry) => entry.slot === slot) ? null : card));
  return withPlayer(withTurn({ ...position, lineUp }, { played, used }), turn.seat, {
    locations: [...earlier, ...locationsIn(played)],
  });
}

/** Cards that the new box lacks leave the table, and a player who loses their Character is given another. */
export function withPacks(position: Position, packs: Pack[]): Position {
  const { byId } = boxOf({ revision: position.revision, packs });
  const kept = (cards: CardId[]): CardId[] => cards.filter((card) => card in byId);
  const one = (card: CardId | null): CardId | null => (card !== null && card in byId ? card : null);
  const { turn } = position;
  const stripped: Position = {
    ...position,
    packs: packs as Position['packs'],
    turn: {
      ...turn,
      played: turn.played.filter(({ card }) => card in byId),
      used: turn.used.filter(({ card, ability }) => byId[card]?.usables[ability]),
    },
    offered: kept(position.offered),
    lineUp: position.lineUp.map(one),
    mainDeck: kept(position.mainDeck),
    archenemy: one(position.archenemy),
    faceDownArchenemies: kept(position.faceDownArchenemies),
    destroyed: kept(position.destroyed),
    players: position.players.map((player) => ({
      ...player,
      character: one(player.character),
      partner: one(player.partner),
      hand: kept(player.hand),
      deck: kept(player.deck),
      discard: kept(player.discard),
      locations: kept(player.locations),
      shown: kept(player.shown),
      knownTop: 0,
    })),
  };
  return stripped.players.reduce((now, { character }, seat) => {
    const card = character ?? spareCharacter(now);
    return card === null ? now : withCharacter(now, seat, card);
  }, stripped);
}
