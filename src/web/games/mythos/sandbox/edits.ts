// Changes to a Position that is being laid out. Each keeps every id that it mentions pointing at something.

import { playerName } from '../../../../core/notation.ts';
import type { Pinned } from '../../../../core/revisions.ts';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { CARDS } from '../../../../games/mythos/cards/catalogue.ts';
import { cardOf, compiled, deckCardOf } from '../../../../games/mythos/cards/pinned.ts';
import { fromPosition, type Position } from '../../../../games/mythos/positions/position.ts';
import { opponentOf } from '../../../../games/mythos/public/constants.ts';
import { canReceive, characterById, conditionOf } from '../../../../games/mythos/public/queries.ts';
import type { Rank, Side, Step } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { cardIn, moved } from '../../../features/sandbox/piles.ts';

export type Character = Position['characters'][number];
export type Attachment = NonNullable<Position['attachments']>[number];
export type Placed = Character['stack'][number];
export type Deed = 'played' | 'discounted' | 'moved';

function stepsOf(position: Pinned, card: CardId): Step[] {
  return compiled(position, card).programs.flatMap((program) => program?.steps ?? []);
}

/** The Power that a Character card has once its own effect has made it an Attachment. */
export function graftOf(position: Pinned, card: CardId): number | undefined {
  return stepsOf(position, card).find((step) => step.kind === 'graft')?.power;
}

export function topCard({ stack }: Character): CardId {
  return cardIn(stack[0] ?? '');
}

export function ownerOf({ stack: [top], controller }: Character): Side {
  return typeof top === 'object' ? top.owner : controller;
}

export function sideOf({ characters }: Position, mission: Rank, side: Side): Character[] {
  return characters.filter((character) => character.mission === mission && character.controller === side);
}

/** Gives each id a new one, or with undefined forgets it wherever it is only mentioned. */
function renumbered(position: Position, next: (id: number) => number | undefined): Position {
  const ids = (list: number[] = []): number[] => list.flatMap((id) => next(id) ?? []);
  const holdsOf = ({ holds = [] }: Character | Attachment): Character['holds'] =>
    holds.flatMap(({ side, by }) => ids([by]).map((id) => ({ side, by: id })));
  const { characters, attachments = [], previousTurn: last } = position;
  return {
    ...position,
    characters: characters.flatMap((character) =>
      ids([character.id]).map((id) => ({
        ...character,
        id,
        holds: holdsOf(character),
        suppressing: character.suppressing && next(character.suppressing),
      })),
    ),
    attachments: attachments.flatMap((attachment) => {
      const id = next(attachment.id);
      const host = typeof attachment.host === 'number' ? next(attachment.host) : attachment.host;
      return id === undefined || host === undefined ? [] : { ...attachment, id, host, holds: holdsOf(attachment) };
    }),
    previousTurn: last && {
      side: last.side,
      played: ids(last.played),
      discounted: ids(last.discounted),
      moved: ids(last.moved),
    },
  };
}

/** A Character takes its Attachments with it. */
export function withoutPiece(position: Position, gone: number): Position {
  return renumbered(position, (id) => (id === gone ? undefined : id));
}

/** M7.6. Ids follow the order of arrival, so the one that is moved takes the id of that place. */
export function withArrival(position: Position, from: number, to: number): Position {
  const characters = moved(position.characters, from, to);
  const ids = new Map(characters.map(({ id }, place) => [id, position.characters[place]?.id]));
  return renumbered({ ...position, characters }, (id) => ids.get(id) ?? id);
}

/** Whoever could have taken it: by preference, a Character whose text takes control (M17.4). */
function likelyHolds(position: Position, piece: number, owner: Side, controller: Side): Character['holds'] {
  if (owner === controller) return [];
  const able = holders(position, piece, controller);
  const taker =
    able.findLast((one) => stepsOf(position, topCard(one)).some(({ kind }) => kind === 'takeControl')) ?? able.at(-1);
  return taker ? [{ side: controller, by: taker.id }] : [];
}

export function holders({ characters }: Position, piece: number, side: Side): Character[] {
  return characters.filter(({ id, hidden, controller }) => id !== piece && !hidden && controller === side);
}

/** `owner` is for the whole stack. Without one, a Character that changes sides is the new side's own. */
export function withCharacter(position: Position, id: number, change: Partial<Character>, owner?: Side): Position {
  const edit = (before: Character): Character => {
    const character = { ...before, ...change };
    const { controller, hidden } = character;
    const whole = owner ?? change.controller;
    const stack = character.stack.map((placed): Placed => {
      const own = whole ?? (typeof placed === 'object' ? placed.owner : controller);
      const card = cardIn(placed);
      return own === controller ? card : { card, owner: own, seenBy: hidden ? [0, 1] : [0, 1, 'onlookers'] };
    });
    const holds = whole === undefined ? character.holds : likelyHolds(position, id, whole, controller);
    return { ...character, stack, holds, suppressing: hidden ? undefined : character.suppressing };
  };
  return { ...position, characters: position.characters.map((one) => (one.id === id ? edit(one) : one)) };
}

/** One that changes sides is the new side's own, unless the change names an owner. */
export function withAttachment(position: Position, id: number, change: Partial<Attachment>): Position {
  const edit = (before: Attachment): Attachment => {
    const owner = change.owner ?? change.controller;
    const after = { ...before, ...change };
    return owner === undefined ? after : { ...after, owner, holds: likelyHolds(position, id, owner, after.controller) };
  };
  return { ...position, attachments: position.attachments?.map((one) => (one.id === id ? edit(one) : one)) };
}

function attached(position: Position, card: CardId, host: Attachment['host'], side: Side): Position {
  const { attachments = [], nextId: id } = position;
  const attachment = { id, card, owner: side, controller: side, host, graft: graftOf(position, card) };
  return { ...position, attachments: [...attachments, attachment], nextId: id + 1 };
}

/** One that goes only on an enemy belongs to the other side. */
function attacherOf(position: Position, card: CardId, { controller }: Character): Side {
  const condition = conditionOf(position, { card });
  return typeof condition === 'object' && condition.side === 'enemy' ? opponentOf(controller) : controller;
}

export function attachedTo(position: Position, card: CardId, host: Character): Position {
  return attached(position, card, host.id, attacherOf(position, card, host));
}

/** The latest that suits it and has room for it (M12.3). */
function hostAmong(position: Position, card: CardId, characters: Character[]): Character | undefined {
  const state = fromPosition(position);
  return characters.findLast((host) => {
    const controller = attacherOf(position, card, host);
    const isTaken = state.attachments.some((other) => other.host === host.id && other.controller === controller);
    return !isTaken && canReceive(state, { card, controller, graft: null }, characterById(state, host.id));
  });
}

/**
 * Puts a card where it must lie on one side of a Mission, and says where that was. A face-up card whose name is there
 * already can only be part of that stack (M8.1), and an Attachment needs a host.
 */
export function laidAt(
  position: Position,
  card: CardId,
  { mission, side, hidden }: { mission: Rank; side: Side; hidden: boolean },
): { position: Position; outcome: string } {
  const face = deckCardOf(position, card);
  const there = sideOf(position, mission, side);
  const said = (after: Position, outcome: string): ReturnType<typeof laidAt> => ({ position: after, outcome });
  if (!hidden && face.type === 'attachment') {
    if (face.host === 'mission')
      return said(attached(position, card, mission, side), t('{card} is on the Mission.', { card: face.name }));
    const host = hostAmong(position, card, there);
    if (!host)
      return said(
        position,
        t('{card} has no host here that can take it. Add the Character first.', { card: face.name }),
      );
    return said(
      attachedTo(position, card, host),
      t('{card} is attached to {host}.', { card: face.name, host: cardOf(position, topCard(host)).name }),
    );
  }
  const namesake = there.find((one) => !hidden && !one.hidden && cardOf(position, topCard(one)).name === face.name);
  if (namesake) {
    const stack = [card, ...namesake.stack].sort(
      (one, other) => deckCardOf(position, cardIn(other)).cost - deckCardOf(position, cardIn(one)).cost,
    );
    return said(
      withCharacter(position, namesake.id, { stack }),
      t('{card} is now a stack of {count}, the dearest on top.', { card: face.name, count: stack.length }),
    );
  }
  const character = { id: position.nextId, mission, controller: side, hidden, tokens: 0, stack: [card] };
  return said(
    { ...position, characters: [...position.characters, character], nextId: position.nextId + 1 },
    t(hidden ? '{card} is hidden on {player}’s side.' : '{card} is face-up on {player}’s side.', {
      card: face.name,
      player: playerName(side),
    }),
  );
}

/** A Character that lies nowhere yet, for a card whose face does not matter. Those with least text come first. */
export function spareCard({ players, characters }: Position): CardId {
  const piles = [
    ...players.flatMap(({ hand, deck, discard }) => [hand, deck, discard]),
    ...characters.map(({ stack }) => stack),
  ];
  const used = new Set(piles.flat().map(cardIn));
  const rank = ({ id, lines }: (typeof CARDS)[number]): number => lines.length + (used.has(id) ? 100 : 0);
  return CARDS.filter(({ type }) => type === 'character').reduce((best, card) =>
    rank(card) < rank(best) ? card : best,
  ).id;
}

/** M11.3: the first to pass takes the Edge. */
export function withPassed(position: Position, side: Side, passed: boolean): Position {
  const takesEdge = passed && !position.edgeLocked && position.players.every((player) => !player.passed);
  return { ...withPlayer(position, side, { passed, passForced: false }), edge: takesEdge ? side : position.edge };
}

export function withPlayer(position: Position, side: Side, change: Partial<Position['players'][Side]>): Position {
  const edit = (seat: Side): Position['players'][Side] => ({ ...position.players[seat], ...(seat === side && change) });
  return { ...position, players: [edit(0), edit(1)] };
}

/** M19.3: what happened to a Character in the turn before this one. */
export function withDeed(position: Position, id: number, deed: Deed, done: boolean): Position {
  const last = { played: [], ...position.previousTurn, side: opponentOf(position.turn) };
  const others = (last[deed] ?? []).filter((other) => other !== id);
  return { ...position, previousTurn: { ...last, [deed]: done ? [...others, id] : others } };
}
