// The decks kept in a browser, and every change to them as a pure function. See docs/workshop.md.

import { z } from 'zod';
import { NAME_LENGTH } from '../../../../games/mythos/decks/notation.ts';
import { type DeckContent, deckContentSchema } from '../../../../games/mythos/decks/saved.ts';
import { t } from '../../../../words/messages.ts';

const content = deckContentSchema.nullable();

export const shelvedDeckSchema = z.object({
  id: z.string(),
  /** The account that it is kept with. Null for a deck that is only this browser's. */
  owner: z.string().nullable(),
  /** Null for a deletion that the server has yet to hear of. */
  content,
  editedAt: z.number(),
  /** The server's copy that `content` descends from. Revision 0 is none. */
  base: z.object({ revision: z.number(), content }),
  /** What has been sent since, so that it is known for our own even if the answer was lost. */
  sent: z.array(content).optional(),
  /** What became of a clash, until the player has read it. */
  notice: z
    .object({ kind: z.enum(['keptBoth', 'keptThoughDeleted', 'restored']), other: z.string().optional() })
    .optional(),
});
export type ShelvedDeck = z.infer<typeof shelvedDeckSchema>;
export type SavedDeck = ShelvedDeck & { content: DeckContent };

export const holderSchema = z.object({ id: z.string(), guest: z.boolean() }).nullable();
export type Holder = z.infer<typeof holderSchema>;

export interface Shelf {
  /** Who was last known to be signed in. It stands while the server cannot be reached. */
  holder: Holder;
  entries: ShelvedDeck[];
}

/** The time of a change, and the id for a deck that it may have to make. */
export interface Stamp {
  now: number;
  freshId: string;
}

export const NO_BASE: ShelvedDeck['base'] = { revision: 0, content: null };

function fingerprint(deck: DeckContent | null): string {
  return JSON.stringify(deck && [deck.name, deck.format, deck.cards.toSorted(), deck.missions.toSorted()]);
}

export function same(one: DeckContent | null, other: DeckContent | null): boolean {
  return fingerprint(one) === fingerprint(other);
}

/** Another account's decks stay stored, since they may hold changes, but are not shown. */
function isShown({ owner }: ShelvedDeck, { holder }: Shelf): boolean {
  return owner === null || owner === holder?.id;
}

/** The latest first. */
export function decksOn(shelf: Shelf): SavedDeck[] {
  return shelf.entries
    .filter((entry): entry is SavedDeck => entry.content !== null && isShown(entry, shelf))
    .sort((one, other) => other.editedAt - one.editedAt);
}

function replacing(shelf: Shelf, id: string, replace: (entry: ShelvedDeck) => ShelvedDeck[]): Shelf {
  const entries = shelf.entries.flatMap((entry) => (entry.id === id && isShown(entry, shelf) ? replace(entry) : entry));
  return { ...shelf, entries };
}

export function withDeck(shelf: Shelf, deck: DeckContent, { now, freshId }: Stamp): Shelf {
  const entry = { id: freshId, owner: shelf.holder?.id ?? null, content: deck, editedAt: now, base: NO_BASE };
  return { ...shelf, entries: [...shelf.entries, entry] };
}

export function renamed(deck: DeckContent, suffix: string): DeckContent {
  return { ...deck, name: `${deck.name.slice(0, NAME_LENGTH - suffix.length - 1)} ${suffix}` };
}

/** Settles a clash: the deck stays as it was stored, and the version that lost the race becomes a deck of its own. */
export function keepingBoth(stays: ShelvedDeck, version: DeckContent, { now, freshId }: Stamp): ShelvedDeck[] {
  const content = renamed(version, t('(other version) // follows a deck’s name'));
  return [
    { ...stays, notice: { kind: 'keptBoth', other: freshId } },
    { id: freshId, owner: stays.owner, content, editedAt: now, base: NO_BASE },
  ];
}

/** Changes a deck from what the player saw. If it has become something else meanwhile, neither version is lost. */
export function withEdit(shelf: Shelf, seen: SavedDeck, next: DeckContent | null, stamp: Stamp): Shelf {
  const { id, owner } = seen;
  const current = shelf.entries.find((entry) => entry.id === id && (entry.owner === owner || isShown(entry, shelf)));
  const others = shelf.entries.filter((entry) => entry !== current);
  const edited: ShelvedDeck = { ...(current ?? seen), content: next, editedAt: stamp.now };
  const settle = (): ShelvedDeck[] => {
    if (!current?.content)
      return next ? [{ ...edited, notice: { kind: 'keptThoughDeleted' } }] : current ? [current] : [];
    if (same(current.content, seen.content) || same(current.content, next)) return next || edited.owner ? [edited] : [];
    return next ? keepingBoth(current, next, stamp) : [{ ...current, notice: { kind: 'restored' } }];
  };
  return { ...shelf, entries: [...others, ...settle()] };
}

export function withoutNotice(shelf: Shelf, id: string): Shelf {
  return replacing(shelf, id, ({ notice: _notice, ...entry }) => [entry]);
}

function handedOver(shelf: Shelf, from: string | null, to: string | null): Shelf {
  const entries = shelf.entries.flatMap((entry): ShelvedDeck[] => {
    if (entry.owner !== from) return [entry];
    return entry.content ? [{ ...entry, owner: to, base: NO_BASE, sent: undefined }] : [];
  });
  return { ...shelf, entries };
}

/** Puts the decks that are only this browser's into the signed-in account. */
export function adopted(shelf: Shelf): Shelf {
  return shelf.holder ? handedOver(shelf, null, shelf.holder.id) : shelf;
}

/**
 * A guest is whoever uses this browser, and cannot sign in again: a new guest takes the browser's decks, and a guest
 * who goes leaves theirs to it. Someone who signs in by name may be another person, so nothing moves until they ask.
 */
export function withHolder(shelf: Shelf, holder: Holder): Shelf {
  if (shelf.holder?.id === holder?.id) return { ...shelf, holder };
  const left = { ...(shelf.holder?.guest ? handedOver(shelf, shelf.holder.id, null) : shelf), holder };
  return holder?.guest ? adopted(left) : left;
}

/** After an account is deleted. */
export function withoutOwner(shelf: Shelf, owner: string): Shelf {
  return { holder: null, entries: shelf.entries.filter((entry) => entry.owner !== owner) };
}
