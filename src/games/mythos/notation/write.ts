// A Mythos Position as a position file's fields, leaving out whatever reading would assume.
import { type Written, written, writtenCard, writtenSeed } from '../../../core/fields.ts';
import { playerName } from '../../../core/notation.ts';
import type { CardId } from '../cards/card.ts';
import { bitOf, fromPosition, type Position, WITNESSES } from '../positions/position.ts';
import { opponentOf, RANKS, SIDES, type Side } from '../rules/basics.ts';
import { EVERYONE, NOBODY, only } from '../rules/knowledge.ts';
import {
  type Attachment,
  type Character,
  type Copy,
  findCharacter,
  type Hold,
  type State,
  topOf,
} from '../rules/state.ts';
import { cardName, inFileOrder, spellCharacters } from './names.ts';
import { LAST_TURN_LISTS, USUAL_MISSION } from './read.ts';

/** A longer deck is given by ids alone, to keep the file short. */
const NAMED_IN_A_DECK = 6;

interface Table {
  state: State;
  cardName(id: CardId): string;
  /** Undefined for a Character that has left play. */
  nameOf(id: number | null): string | undefined;
}

function unusual(side: Side, usual: Side): string | undefined {
  return side === usual ? undefined : playerName(side);
}

function marksOf({ owner, seen }: Copy, usualOwner: Side, usuallySeen: number): Written {
  const seenBy = WITNESSES.filter((witness) => seen & bitOf(witness)).map((witness) =>
    witness === 'onlookers' ? witness : playerName(witness),
  );
  return { owner: unusual(owner, usualOwner), seenBy: seen !== usuallySeen && (seenBy.length > 0 ? seenBy : 'none') };
}

function pileOf(copies: readonly Copy[], owner: Side, seen: number, name: Table['cardName']): unknown[] {
  return copies.map((copy) => writtenCard({ card: name(copy.card), ...marksOf(copy, owner, seen) }));
}

function takenBy({ state, nameOf }: Table, holds: readonly Hold[]): unknown[] {
  return holds.flatMap(({ side, by }) => {
    const holder = findCharacter(state, by);
    if (!holder) return [];
    return holder.controller === side ? nameOf(by) : { character: nameOf(by), for: playerName(side) };
  });
}

function usualOwner(controller: Side, taken: unknown[]): Side {
  return taken.length > 0 ? opponentOf(controller) : controller;
}

function attachmentOf(table: Table, { card, owner, controller, holds, graft }: Attachment, usual: Side): unknown {
  const taken = takenBy(table, holds);
  return writtenCard({
    card: table.cardName(card),
    player: unusual(controller, usual),
    owner: unusual(owner, usualOwner(controller, taken)),
    takenBy: taken,
    power: graft ?? undefined,
  });
}

function characterOf(table: Table, character: Character): unknown {
  const { id, controller, hidden, tokens, stack, holds, suppressing } = character;
  const top = topOf(character);
  const taken = takenBy(table, holds);
  return writtenCard({
    card: `${hidden ? 'hidden ' : ''}${table.cardName(top.card)}`,
    ...marksOf(top, usualOwner(controller, taken), hidden ? only(controller) : EVERYONE),
    under: pileOf(stack.slice(0, -1).reverse(), top.owner, top.seen, table.cardName),
    tokens: tokens || undefined,
    attachments: table.state.attachments
      .filter(({ host }) => host === id)
      .map((one) => attachmentOf(table, one, controller)),
    takenBy: taken,
    suppressing: table.nameOf(suppressing),
  });
}

function playerOf(table: Table, side: Side): Written {
  const { players, characters, attachments } = table.state;
  const { chakra, points, passed, passForced, outOfTime, hasPlayed, hand, deck, discard } = players[side];
  const lanes = RANKS.map((rank) => [
    rank,
    [
      ...characters
        .filter((one) => one.controller === side && one.mission === rank)
        .map((one) => characterOf(table, one)),
      ...attachments
        .filter((one) => one.controller === side && one.host === rank)
        .map((one) => attachmentOf(table, one, side)),
    ],
  ]);
  return written({
    chakra: chakra || undefined,
    points: points || undefined,
    passed,
    passForced,
    outOfTime,
    hasPlayed,
    ...Object.fromEntries(lanes),
    hand: pileOf(hand, side, only(side), table.cardName),
    deck: pileOf(deck.toReversed(), side, NOBODY, deck.length > NAMED_IN_A_DECK ? String : table.cardName),
    discard: discard.toReversed().map(table.cardName),
  });
}

function previousTurnOf({ state: { previousTurn, turn }, nameOf }: Table): Written | undefined {
  if (!previousTurn) return undefined;
  const names = LAST_TURN_LISTS.map((list) => [list, previousTurn[list].flatMap((id) => nameOf(id) ?? [])]);
  const lists = written(Object.fromEntries(names));
  if (Object.keys(lists).length === 0) return undefined;
  return written({ player: unusual(previousTurn.side, opponentOf(turn.side)), ...lists });
}

export function writePosition(position: Position): Written {
  const state = fromPosition(position);
  const { round, edge, edgeLocked, lastTurns, missions, characters } = state;
  const spelt = spellCharacters(state, characters);
  const table: Table = {
    state,
    cardName: (id) => cardName(state, id),
    nameOf: (id) => spelt.find(({ item }) => item.id === id)?.spelling,
  };
  const arrival = inFileOrder(characters).map((character) => characters.indexOf(character) + 1);
  const named = missions.flatMap((card, slot) =>
    slot < round || card !== USUAL_MISSION ? [[RANKS[slot], table.cardName(card)]] : [],
  );
  return written({
    round,
    turn: playerName(position.turn),
    edge: playerName(edge),
    edgeLocked,
    lastTurns: lastTurns || undefined,
    missions: Object.fromEntries(named),
    ...Object.fromEntries(SIDES.map((side) => [playerName(side), playerOf(table, side)])),
    arrival: arrival.some((place, index) => place !== index + 1) && arrival,
    previousTurn: previousTurnOf(table),
    seed: writtenSeed(position.seed),
  });
}
