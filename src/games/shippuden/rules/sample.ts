// Invents a world that fits a view. Who owns what is public, so only the order of things needs inventing.

import { type Random, seedFrom, shuffle } from '../../../core/random.ts';
import type { Seat } from '../../../core/rules.ts';
import { boxOf } from '../cards/box.ts';
import type { CardId } from '../cards/card.ts';
import { playerWith, stateWith } from './clone.ts';
import { outsideHandAndDeck, type Seen } from './counts.ts';
import { Ledger } from './ledger.ts';
import { joined, mapped } from './lists.ts';
import { archenemiesAt, levelsFor } from './setup-options.ts';
import { type Player, playerAt, randomSeat, type State } from './state.ts';
import type { View } from './view.ts';

/** Every card that has left the main deck, the Archenemy stack or a stack, or began in a deck. */
function cardsOut(table: Seen): Ledger {
  const out = new Ledger(boxOf(table));
  for (const { card, slot } of table.turn.played) if (slot !== null) out.add([card], 1);
  for (const cards of [table.lineUp, [table.archenemy], table.destroyed]) out.add(cards, 1);
  for (const { owned } of table.players) out.add(owned, 1);
  return out;
}

function sampleArchenemies(view: View, out: Ledger, random: Random): CardId[] {
  const unseen = mapped([1, 2, 3, 4], (level) =>
    shuffle(
      archenemiesAt(view, level).filter(({ index }) => out.counts[index] === 0),
      random,
    ),
  );
  const levels = levelsFor(view.options.archenemies).reverse().slice(0, view.archenemiesLeft);
  return mapped(levels, (level) => unseen[level - 1]?.pop()?.id as CardId);
}

function samplePlayer(view: View, seat: Seat, random: Random): Player {
  const player = playerAt(view, seat);
  const { hand, handSize, knownTop } = player;
  const placed = outsideHandAndDeck(view, seat);
  placed.add(hand, 1);
  placed.add(knownTop, 1);
  const unseen = shuffle(placed.takeFrom(player.owned), random);
  const held = handSize - hand.length;
  return playerWith(player, joined(hand, unseen.slice(0, held)), joined(unseen.slice(held), knownTop));
}

export function sample(view: View, _guess: unknown, random: Random): State {
  const players = mapped(view.players, (_, seat) => samplePlayer(view, seat, random));
  const out = cardsOut(view);
  return stateWith(view, {
    first: view.first ?? randomSeat(players.length, random),
    players,
    mainDeck: shuffle(out.takeFrom(boxOf(view).mainDeck), random).slice(0, view.mainDeckSize),
    faceDownArchenemies: sampleArchenemies(view, out, random),
    seed: seedFrom(random),
  });
}
