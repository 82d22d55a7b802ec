/** A card in a pile: its id, or more about it. */
export type Entry = string | { card: string };

export function cardIn(entry: Entry): string {
  return typeof entry === 'string' ? entry : entry.card;
}

/** The list with one of its items in another place. */
export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}
