// better-auth keeps each call's context in AsyncLocalStorage. Before Node 24, one of those that has ever been used runs
// a hook for every promise in the process, and a move makes dozens. So they are switched off between calls.
import {
  getCurrentAuthContextAsyncLocalStorage,
  getCurrentDBAdapterAsyncLocalStorage,
  getRequestStateAsyncLocalStorage,
} from '@better-auth/core/context';

let callsUnderWay = 0;

export async function withAuthContext<T>(call: () => Promise<T>): Promise<T> {
  const storages = await Promise.all([
    getCurrentAuthContextAsyncLocalStorage(),
    getCurrentDBAdapterAsyncLocalStorage(),
    getRequestStateAsyncLocalStorage(),
  ]);
  callsUnderWay++;
  try {
    return await call();
  } finally {
    // The next `run` switches each on again.
    if (--callsUnderWay === 0) for (const storage of storages) storage.disable();
  }
}
