// Who is likely to win, estimated as a turn begins in an invented world, where every hand is known.
import { chancesOf, squash } from '../../../core/model.ts';
import { boxOf } from '../cards/box.ts';
import type { CardId } from '../cards/card.ts';
import type { Player, State } from '../rules/state.ts';
import { view } from '../rules/view.ts';
import { chanceModel, Deck, STAGES, Stage } from './deck-model.ts';
import { type Rating, ratingsOf } from './worth.ts';

const FEATURES = chanceModel.rows(
  ['waiting', 'hand', 'handToMove', 'reachesArchenemy', 'drawPile', 'locations', 'faceDown', 'lineUp'],
  STAGES.length,
);

/** What this hand is worth on average, over the ways that its unseen cards could have been drawn. */
function expectedHand({ hand, deck, shown }: Player, worthOf: (cards: readonly CardId[]) => number): number {
  const unseen = hand.length - shown.length;
  const pool = worthOf(hand) + worthOf(deck) - worthOf(shown);
  return worthOf(shown) + (unseen === 0 ? 0 : (unseen * pool) / (unseen + deck.length));
}

export function chances(state: State): number[] {
  const { players, turn, archenemy, lineUp } = state;
  const box = boxOf(state);
  const { byId } = ratingsOf(box);
  const stage = new Stage(view(state, 'spectator'));
  const worthOf = (cards: readonly CardId[]): number => cards.reduce((sum, id) => sum + (byId[id] as Rating).worth, 0);
  const costOf = (id: CardId | null): number => (id === null ? 0 : (byId[id] as Rating).card.cost);
  return chancesOf(
    players.map((player, seat) => {
      const deck = new Deck(box, player, stage);
      const mean = deck.worth / Math.max(1, deck.size);
      const waiting = ((seat - turn.seat + players.length) % players.length) / (players.length - 1);
      const toDraw = worthOf(player.hand) + worthOf(player.deck);
      // The average hand is used, since any change to a turn can change the shuffle that ends it, and that luck would
      // hide what the change was worth.
      const hand = waiting === 1 ? expectedHand(player, worthOf) : worthOf(player.hand);
      deck.addFeatures(player.vp);
      deck.addCards(deck.share);
      if (player.character) deck.addCharacter(player.character);
      stage.add(FEATURES.waiting, waiting);
      stage.add(FEATURES.hand, (hand - 5 * mean) / 4);
      stage.add(FEATURES.drawPile, (toDraw - hand - player.deck.length * mean) / 8);
      stage.add(FEATURES.locations, player.locations.length);
      stage.add(FEATURES.faceDown, Number(player.faceDown !== null));
      if (seat === turn.seat) {
        stage.add(FEATURES.handToMove, (hand - 5 * mean) / 4);
        stage.add(FEATURES.reachesArchenemy, squash((hand - costOf(archenemy)) / 3));
        stage.add(
          FEATURES.lineUp,
          lineUp.reduce((most, id) => Math.max(most, costOf(id) <= hand ? costOf(id) : 0), 0) / 4,
        );
      }
      return chanceModel.sum();
    }),
  );
}
