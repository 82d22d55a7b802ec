// Every field is spelt out. V8 gives `{ ...object }` another shape than the original, and again for a copy of the copy,
// so that an engine which is handed spread clones reads every field the slow way.
import { cloneEffect, type Frame } from '../effects/frames.ts';
import { mapped } from './lists.ts';
import type { Character, Player, State } from './state.ts';

function clonePlayer(player: Player): Player {
  const { chakra, points, passed, passForced, outOfTime, hasPlayed, hand, deck, discard, strayed, brought } = player;
  return {
    chakra,
    points,
    passed,
    passForced,
    outOfTime,
    hasPlayed,
    hand: hand.slice(),
    deck: deck.slice(),
    discard: discard.slice(),
    strayed,
    brought,
  };
}

function cloneCharacter(character: Character): Character {
  const { id, mission, controller, hidden, tokens, stack, holds, suppressing } = character;
  const { blank, place, version, owner, name, nameBits, cost, printedPower, has } = character;
  return {
    id,
    mission,
    controller,
    hidden,
    tokens,
    stack,
    holds,
    suppressing,
    blank,
    place,
    version,
    owner,
    name,
    nameBits,
    cost,
    printedPower,
    has,
  };
}

export function cloneFrame(frame: Frame): Frame {
  switch (frame.kind) {
    case 'effect':
      return cloneEffect(frame);
    case 'arrival': {
      const { kind, id, card, mission, height, arrival, nextLine, memo } = frame;
      return { kind, id, card, mission, height, arrival, nextLine, memo };
    }
    case 'flow':
      return { kind: 'flow', next: frame.next, scored: frame.scored, winner: frame.winner };
    case 'triggers':
      return { kind: 'triggers', pending: frame.pending };
    case 'fate': {
      const { kind, cause, by, decider, threats, next, shown } = frame;
      return { kind, cause, by, decider, threats, next, shown };
    }
    case 'pile':
      return { kind: 'pile', decider: frame.decider, pile: frame.pile, base: frame.base, heights: frame.heights };
    case 'rehome':
      return { kind: 'rehome', attachment: frame.attachment };
  }
}

export function cloneState(state: State): State {
  const { phase, round, layout, first, edge, edgeLocked, lastTurns, turn, previousTurn, decider, players } = state;
  const { missions, missionsHave, charactersHave, attachments, attachmentsHave, nextId, seed, result } = state;
  return {
    revision: state.revision,
    phase,
    round,
    layout,
    first,
    edge,
    edgeLocked,
    lastTurns,
    turn,
    previousTurn,
    decider,
    players: [clonePlayer(players[0]), clonePlayer(players[1])],
    missions,
    missionsHave,
    characters: mapped(state.characters, cloneCharacter),
    charactersHave,
    occupied: state.occupied,
    names0: state.names0,
    names1: state.names1,
    isTangled: state.isTangled,
    attachments,
    attachmentsHave,
    nextId,
    frames: mapped(state.frames, cloneFrame),
    asked: state.asked,
    seed,
    result,
  };
}
