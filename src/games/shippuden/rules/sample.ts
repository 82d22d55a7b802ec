// Invents a world that fits a view. Who owns what is public, so only the order of things needs inventing.
import { type Random, seedFrom, shuffle } from '../../../core/random.ts';
import { boxOf } from '../cards/box.ts';
import type { CardId } from '../cards/card.ts';
import { playerWith, stateWith } from './clone.ts';
import { handAndDeck, type Seen } from './counts.ts';
import { withoutAll } from './lists.ts';
import { archenemiesAt, levelsFor } from './setup-options.ts';
import { type Player, randomSeat, type State } from './state.ts';
import type { View } from './view.ts';

/** Every card that has left the main deck, the Archenemy stack or a stack, or began in a deck. */
function cardsOut(table: Seen): CardId[] {
  const borrowed = table.turn.played.flatMap(({ card, slot }) => (slot === null ? [] : [card]));
  const faceUp = [...table.lineUp, table.archenemy].filter((card) => card !== null);
  return faceUp.concat(table.destroyed, borrowed, ...table.players.map(({ owned }) => owned));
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
  const players: Player[] = [];
  view.players.forEach((player, seat) => {
    const { hand, handSize, knownTop } = player;
    const unseen = shuffle(withoutAll(handAndDeck(view, seat), [...hand, ...knownTop]), random);
    players.push(playerWith(player, [...hand, ...unseen.splice(0, handSize - hand.length)], [...unseen, ...knownTop]));
  });
  const out = cardsOut(view);
  return stateWith(view, {
    first: view.first ?? randomSeat(players.length, random),
    players,
    mainDeck: shuffle(withoutAll(boxOf(view).mainDeck, out), random).slice(0, view.mainDeckSize),
    faceDownArchenemies: sampleArchenemies(view, out, random),
    seed: seedFrom(random),
  });
}
