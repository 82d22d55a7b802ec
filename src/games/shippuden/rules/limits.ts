// S4.16. A pack's cards can multiply one another without end, and a server carries out each action in one go.

/** These are far above what a game with the built-in cards reaches. */
export const PLAY_LIMITS = {
  /** Between one question and the next. */
  steps: 250,
  /** Played together by `playPlain`. */
  plainCards: 40,
  /** In one turn. */
  discounts: 100,
};

/** A step takes longer, and changes more of a view, the more cards its player owns. */
export function weightOfStep(cardsOwned: number): number {
  return cardsOwned <= 100 ? 1 : Math.ceil(cardsOwned / 100);
}
