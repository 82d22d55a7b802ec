// Invents a world that fits a view. Who owns what is public, so only the order of things needs inventing.
import { type Random, seedFrom, shuffle } from '../../../core/random.ts';
import { boxOf } from '../cards/box.ts';
import type { CardId } from '../cards/card.ts';
import { handAndDeck, type Seen } from './counts.ts';
import { archenemiesAt, levelsFor } from './setup-options.ts';
import { type Player, randomSeat, type State, without } from './state.ts';
import type { View } from './view.ts';

/** Every card that has left the main deck, the Archenemy stack or a stack, or began in a deck. */
function cardsOut(table: Seen): CardId[] {
  const borrowed = table.turn.played.flatMap(({ card, slot }) => (slot === null ? [] : [card]));
  const faceUp = [...table.lineUp, table.archenemy].filter((card) => card !== null);
  return [...table.players.flatMap(({ owned }) => owned), ...table.destroyed, ...borrowed, ...faceUp];
}

function sampleArchenemies(view: View, out: CardId[], random: Random): CardId[] {
  const unseen = [1, 2, 3, 4].map((level) =>
    shuffle(
      archenemiesAt(view, level).filter(({ id }) => !out.includes(id)),
      random,
    ),
  );
  const levels = levelsFor(view.options.archenemies).toReversed().slice(0, view.archenemiesLeft);
  return levels.map((level) => unseen[level - 1]?.pop()?.id as CardId);
}

export function sample(view: View, _guess: unknown, random: Random): State {
  const { viewer: _viewer, players: seen, mainDeckSize, archenemiesLeft: _left, figures: _figures, ...table } = view;
  const players = seen.map(({ hand, handSize, deckSize: _size, ...open }, seat): Player => {
    const unseen = shuffle([...[...hand, ...open.knownTop].reduce(without, handAndDeck(view, seat))], random);
    return {
      ...open,
      hand: [...hand, ...unseen.splice(0, handSize - hand.length)],
      deck: [...unseen, ...open.knownTop],
    };
  });
  const out = cardsOut(view);
  return {
    ...table,
    first: view.first ?? randomSeat(players.length, random),
    turn: { ...view.turn },
    frames: view.frames.map((frame) => ({ ...frame })),
    players,
    mainDeck: shuffle([...out.reduce(without, boxOf(view).mainDeck)], random).slice(0, mainDeckSize),
    faceDownArchenemies: sampleArchenemies(view, out, random),
    seed: seedFrom(random),
  };
}
