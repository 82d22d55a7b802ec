// The session's cookie is hidden from scripts, and a visitor's page must ask the server nothing. So the browser notes
// what the server last said of the account, for its other tabs and its next visit.
import { queries } from '../api/api.ts';
import { readKey } from '../api/reads.ts';
import { LOCAL_KEYS } from '../storage/local-keys.ts';
import { observable } from '../storage/observable.ts';

const KEY = LOCAL_KEYS.signedIn;

function noted(): string | undefined {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch (error) {
    console.warn(`Could not read ${KEY}`, error);
    return undefined;
  }
}

/** The account's id. It is set again whenever the server says who this is, even if that has not changed. */
export const signedInAs = observable(noted());

export function noteSignedIn(id: string | undefined): void {
  signedInAs.set(id);
  try {
    if (id === undefined) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, id);
  } catch (error) {
    console.warn('Only pages that ask who is signed in will show alerts', error);
  }
}

addEventListener('storage', ({ key }) => {
  if (key === KEY) signedInAs.set(noted());
});

queries.getQueryCache().subscribe((change) => {
  const queryKey = readKey('account');
  if (change.type !== 'updated' || change.action.type !== 'success' || change.query.queryKey[0] !== queryKey[0]) return;
  noteSignedIn(queries.getQueryData(queryKey)?.account?.id);
});
