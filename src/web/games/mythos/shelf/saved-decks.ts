// What screens do with saved decks.

import { useEffect, useMemo } from 'react';
import { sameJson } from '../../../../core/same-json.ts';
import type { DeckContent } from '../../../../games/mythos/decks/saved.ts';
import type { Account } from '../../../../protocol/accounts.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { useWindowEvent } from '../../../platform/device/use-window-event.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { askOnceForPersistence } from '../../../platform/storage/persistence.ts';
import {
  adopted,
  decksOn,
  type SavedDeck,
  type Shelf,
  withDeck,
  withEdit,
  withHolder,
  withoutNotice,
  withoutOwner,
} from './shelf.ts';
import { changeShelf, stamp, storedShelf } from './stored-shelf.ts';
import { syncSoon, syncState } from './sync.ts';

async function change(next: (shelf: Shelf) => Shelf): Promise<void> {
  await changeShelf(next);
  askOnceForPersistence();
  syncSoon();
}

/** Returns the new deck's id. Its page is `/decks/<id>`. */
export async function saveNewDeck({ name, format, cards, missions }: DeckContent): Promise<string> {
  const made = stamp();
  await change((shelf) => withDeck(shelf, { name, format, cards, missions }, made));
  return made.freshId;
}

/** Null deletes it. */
export function editDeck(seen: SavedDeck, next: DeckContent | null): Promise<void> {
  const made = stamp();
  return change((shelf) => withEdit(shelf, seen, next, made));
}

export function dismissNotice(id: string): Promise<void> {
  return changeShelf((shelf) => withoutNotice(shelf, id));
}

export function addDecksToAccount(): Promise<void> {
  return change(adopted);
}

/** Tells the shelf who is signed in, and brings their decks into step. */
export async function followAccount(account: Account | null): Promise<void> {
  const holder = account && { id: account.id, guest: account.username === undefined };
  // Every screen of decks calls this, and a change stores the whole shelf.
  if (!sameJson(holder, storedShelf.get().holder)) await changeShelf((shelf) => withHolder(shelf, holder));
  syncSoon(0);
}

/** Removes a deleted account's decks from this browser. */
export function forgetDecksOf(player: string): Promise<void> {
  return changeShelf((shelf) => withoutOwner(shelf, player));
}

interface SavedDecks {
  /** The latest first. Undefined until it is known whose decks to show. */
  decks: SavedDeck[] | undefined;
  /** False while the account may yet bring decks that this browser lacks. */
  complete: boolean;
}

/** The decks of this browser and of whoever is signed in, kept in step with the server while it is in use. */
export function useSavedDecks(): SavedDecks {
  const { account, failure } = useAccount();
  const shelf = useObservable(storedShelf);
  const { heardFor } = useObservable(syncState);
  const id = account === null ? null : account?.id;
  useEffect(() => {
    if (account !== undefined) followAccount(account);
  }, [account]);
  useWindowEvent('focus', () => syncSoon(0));
  // Until the server says who is here, only a browser without an account's decks is safe to show.
  const known = id === undefined ? failure !== undefined || !shelf.holder : id === (shelf.holder?.id ?? null);
  const decks = useMemo(() => (known ? decksOn(shelf) : undefined), [known, shelf]);
  return {
    decks,
    complete: decks !== undefined && (id === null || failure !== undefined || (!!id && heardFor === id)),
  };
}
