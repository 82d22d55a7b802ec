import { onlineManager, QueryClient } from '@tanstack/react-query';
import type { ApiProblem } from '../../../protocol/online.ts';
import { isCutOff } from '../offline/reach.ts';

const UNREACHABLE = 'This needs a connection, and the server cannot be reached.';

/** Its message is written for the player. `status` is 0 when the server was not reached. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
  }
}

// It starts out assuming a connection, and so would miss the return of one.
onlineManager.setOnline(navigator.onLine);

export const queries = new QueryClient({
  // Nothing waits for a connection: a browser calls itself offline on a LAN where the server is still in reach.
  defaultOptions: {
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      // A refusal would only be repeated.
      retry: (tries, error) => tries < 2 && error instanceof ApiError && error.status === 0 && navigator.onLine,
    },
    mutations: { networkMode: 'always' },
  },
});

/** Calls the server at `/api` + path. Every route answers with JSON. */
export async function api<T>(
  path: string,
  method = 'GET',
  body?: unknown,
  signal?: AbortSignal,
  headers: Record<string, string> = {},
): Promise<T> {
  if (await isCutOff()) throw new ApiError(0, UNREACHABLE);
  const sent =
    body === undefined
      ? {}
      : { headers: { ...headers, 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/api${path}`, { method, signal, ...sent }).catch((cause) => {
    throw new ApiError(0, UNREACHABLE, { cause });
  });
  // A proxy answers with a page of its own while the server restarts.
  if (!response.headers.get('content-type')?.includes('json')) {
    throw new ApiError(0, 'The server is not answering. Try again in a moment.');
  }
  const answer: unknown = await response.json();
  if (!response.ok) throw new ApiError(response.status, (answer as ApiProblem).message);
  return answer as T;
}
