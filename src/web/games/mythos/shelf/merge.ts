// Brings a browser's decks and an account's into step. Where both changed, both are kept.
import { type DeckChange, SAVED_LIMITS, type ServerDeck } from '../../../../games/mythos/decks/saved.ts';
import { keepingBoth, NO_BASE, type Shelf, type ShelvedDeck, type Stamp, same } from './shelf.ts';

export function isUnsent({ content, base }: ShelvedDeck): boolean {
  return !same(content, base.content);
}

/** Deletions go first and new decks last, so that a full account holds up nothing else. */
export function changesOn({ entries }: Shelf, player: string): DeckChange[] {
  const rank = ({ content, base }: ShelvedDeck): number => (content === null ? 0 : base.content ? 1 : 2);
  return entries
    .filter((entry) => entry.owner === player && isUnsent(entry))
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, SAVED_LIMITS.changesAtOnce)
    .map(({ id, base, content }) => ({ id, base: base.revision, content }));
}

export function withSent(shelf: Shelf, player: string, changes: DeckChange[]): Shelf {
  const entries = shelf.entries.map((entry) => {
    const change = entry.owner === player && changes.find(({ id }) => id === entry.id);
    return change ? { ...entry, sent: [...(entry.sent ?? []), change.content].slice(-SENT_KEPT) } : entry;
  });
  return { ...shelf, entries };
}

/** Beyond these, a change of our own whose answer was lost would pass for another device's, and be kept twice. */
const SENT_KEPT = 20;

function settled(ours: ShelvedDeck, { revision, content }: ServerDeck, stamp: () => Stamp): ShelvedDeck[] {
  const rebased: ShelvedDeck = { ...ours, base: { revision, content }, sent: undefined };
  const taken: ShelvedDeck = { ...rebased, content, editedAt: revision };
  if (revision === ours.base.revision) return [ours];
  if (same(content, ours.content)) return [rebased];
  if (ours.sent?.some((sent) => same(content, sent))) return [rebased];
  // An earlier revision means that the server was restored from a backup, and ours is then no older.
  const newer = revision > ours.base.revision;
  if (newer && !isUnsent(ours)) return [taken];
  if (newer && ours.base.revision > 0 && same(content, ours.base.content)) return [rebased];
  if (!content) return [{ ...rebased, notice: { kind: 'keptThoughDeleted' } }];
  if (!ours.content) return [{ ...taken, notice: { kind: 'restored' } }];
  return keepingBoth(taken, ours.content, stamp());
}

/** `asked` is the shelf as it was when the request left. */
export function merged(shelf: Shelf, asked: Shelf, player: string, decks: ServerDeck[], stamp: () => Stamp): Shelf {
  const theirs = new Map(decks.map((deck) => [deck.id, deck]));
  // A deck that this account once had can be the browser's again, if it was a guest's when last seen.
  const isOurs = ({ id, owner }: ShelvedDeck): boolean => owner === player || (owner === null && theirs.has(id));
  const revisions = ({ entries }: Shelf): Map<string, number> =>
    new Map(entries.filter(isOurs).map(({ id, base }) => [id, base.revision]));
  const [then, now] = [revisions(asked), revisions(shelf)];
  // Another tab has heard from the server since, so this answer may be the older of the two.
  const isStale = (id: string): boolean => then.get(id) !== now.get(id);
  const known = shelf.entries.flatMap((entry): ShelvedDeck[] => {
    if (!isOurs(entry) || isStale(entry.id)) return [entry];
    const ours = { ...entry, owner: player };
    const deck = theirs.get(entry.id);
    const after = deck ? settled(ours, deck, stamp) : [{ ...ours, base: NO_BASE }];
    // A deletion is remembered until the server agrees, and no earlier version can still be on its way there.
    return after.filter(({ content, base, sent }) => content ?? base.content ?? sent);
  });
  const arrived = decks.flatMap(({ id, revision, content }): ShelvedDeck[] =>
    content && !now.has(id) && !isStale(id)
      ? [{ id, owner: player, content, editedAt: revision, base: { revision, content } }]
      : [],
  );
  return { ...shelf, entries: [...known, ...arrived] };
}
