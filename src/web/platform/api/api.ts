import { onlineManager, QueryClient } from '@tanstack/react-query';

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
