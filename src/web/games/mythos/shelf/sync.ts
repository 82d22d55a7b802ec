import { messageOf } from '../../../../core/error-message.ts';
import { SAVED_LIMITS } from '../../../../games/mythos/decks/saved.ts';
import { t } from '../../../../words/messages.ts';
import { ApiError, queries } from '../../../platform/api/api.ts';
import { apiQuery } from '../../../platform/api/reads.ts';
import { write } from '../../../platform/api/writes.ts';
import { observable } from '../../../platform/storage/observable.ts';
import { changesOn, merged, withSent } from './merge.ts';
import type { Stamp } from './shelf.ts';
import { changeShelf, stamp, storedShelf } from './stored-shelf.ts';

const PAUSE_AFTER_EDIT_MS = 1000;
const RETRY_MS = 20_000;
/** Enough for a full account, and for clashes on the way. */
const MOST_ROUNDS = SAVED_LIMITS.decks / SAVED_LIMITS.changesAtOnce + 4;

/** `heardFor` is the account whose decks the server has been asked for, whatever came of it. */
export const syncState = observable<{ heardFor?: string; failure?: string }>({});

/** A change is made twice, on screen and in storage, and must give the same ids both times. */
function repeatable(): () => () => Stamp {
  const stamps: Stamp[] = [];
  return () => {
    let at = 0;
    return () => {
      const next = stamps[at] ?? stamp();
      stamps[at++] = next;
      return next;
    };
  };
}

async function exchangeWith(player: string): Promise<void> {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const asked = storedShelf.get();
    const changes = changesOn(asked, player);
    if (asked.holder?.id !== player || (round > 0 && changes.length === 0)) return;
    if (changes.length > 0) await changeShelf((shelf) => withSent(shelf, player, changes));
    const { decks, full } = await write('syncDecks', { body: { player, changes } });
    const stamps = repeatable();
    await changeShelf((shelf) => merged(shelf, asked, player, decks, stamps()));
    if (full)
      throw new Error(
        t('An account holds {count} decks. Delete some to make room for the rest.', { count: SAVED_LIMITS.decks }),
      );
  }
}

async function sync(): Promise<void> {
  const player = storedShelf.get().holder?.id;
  if (player === undefined) return syncState.set({});
  try {
    await exchangeWith(player);
    syncState.set({ heardFor: player });
  } catch (error) {
    syncState.set({ heardFor: player, failure: messageOf(error) });
    if (error instanceof ApiError && ![400, 401, 409].includes(error.status)) syncSoon(RETRY_MS);
  }
}

let timer: ReturnType<typeof setTimeout> | undefined;
let turn = Promise.resolve();

/** One exchange at a time, and one for a run of edits. */
export function syncSoon(milliseconds = PAUSE_AFTER_EDIT_MS): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    turn = turn.then(sync);
  }, milliseconds);
}

let resuming: ReturnType<typeof setTimeout> | undefined;

/** Waits until the server can be reached, and syncs if the shelf's holder is still the one signed in. */
export async function resumeSync(): Promise<void> {
  const { holder } = storedShelf.get();
  if (!holder) return;
  try {
    const { account } = await queries.fetchQuery(apiQuery('account'));
    if (account?.id === holder.id) syncSoon(0);
  } catch (error) {
    syncState.set({ ...syncState.get(), failure: messageOf(error) });
    clearTimeout(resuming);
    resuming = setTimeout(resumeSync, RETRY_MS);
  }
}

addEventListener('online', resumeSync);
