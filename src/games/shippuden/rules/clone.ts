// Every field is spelt out. V8 gives `{ ...object }` another shape than the original, and again for a copy of the copy,
// so that an engine which is handed spread clones reads every field the slow way.

import type { CardId } from '../cards/card.ts';
import type { Frame } from '../effects/frames.ts';
import { mapped } from './lists.ts';
import type { OpenPlayer, Player, State, Table, Turn } from './state.ts';

export function cloneTurn({ seat, number, power, chakra, chakraFactor, played, discounts, used }: Turn): Turn {
  return { seat, number, power, chakra, chakraFactor, played, discounts, used };
}

function cloneFrame(frame: Frame): Frame {
  if (frame.kind === 'end') return { kind: 'end', pending: frame.pending };
  const { card, steps } = frame;
  if (frame.kind === 'effect') {
    const { seat, step, left, short } = frame;
    return { kind: 'effect', card, seat, steps, step, left, short };
  }
  const { attack, attacker, asking, undefended } = frame;
  return { kind: 'attack', card, attack, attacker, steps, asking, undefended };
}

export function cloneFrames(frames: readonly Frame[]): Frame[] {
  const copies: Frame[] = [];
  for (let index = 0; index < frames.length; index++) copies.push(cloneFrame(frames[index] as Frame));
  return copies;
}

export function playerWith(open: OpenPlayer, hand: CardId[], deck: CardId[]): Player {
  const { character, partner, faceDown, discard, locations, owned, vp, shown, knownTop } = open;
  return { character, partner, faceDown, discard, locations, owned, vp, shown, knownTop, hand, deck };
}

/** A state from a copy of the table and the secrets as given. */
export function stateWith(
  table: Table,
  { first, players, mainDeck, faceDownArchenemies, seed }: Omit<State, keyof Table>,
): State {
  const { revision, options, packs, phase, decider, offered, lineUp, stacks, archenemy, level, destroyed } = table;
  const { lastProgress, result, ending } = table;
  return {
    revision,
    options,
    packs,
    phase,
    first,
    turn: cloneTurn(table.turn),
    decider,
    offered,
    lineUp,
    stacks,
    archenemy,
    level,
    destroyed,
    lastProgress,
    frames: cloneFrames(table.frames),
    result,
    ending,
    players,
    mainDeck,
    faceDownArchenemies,
    seed,
  };
}

export function cloneState(state: State): State {
  const { first, mainDeck, faceDownArchenemies, seed } = state;
  const players = mapped(state.players, (player) => playerWith(player, player.hand.slice(), player.deck.slice()));
  return stateWith(state, {
    first,
    players,
    mainDeck: mainDeck.slice(),
    faceDownArchenemies: faceDownArchenemies.slice(),
    seed,
  });
}
