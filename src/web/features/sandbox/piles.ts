/** A card in a pile: its id, or more about it. */
export type PiledCard = string | { card: string };

export function cardIn(piled: PiledCard): string {
  return typeof piled === 'string' ? piled : piled.card;
}

/** The list with one of its items in another place. */
export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}
