// Private, like online.ts: the search for an opponent.
import type { TableSettings } from './online.ts';

/**
 * The chess clock, since between strangers one player's delay should cost only that player. Not in the lobby, which
 * would tell everyone who is playing.
 */
export const QUICK_MATCH: TableSettings = {
  game: 'mythos',
  seats: 2,
  listed: false,
  rated: true,
  terms: { clock: { kind: 'chess', seconds: 15 * 60 }, bestOf: 1, takeBacks: 'never' },
  variant: { layout: 'slots', cards: { format: 'constructed' } },
};

export const RENEW_MS = 1000;

export type SearchStatus =
  /** `lost` says why the last search ended: it was not renewed, or its game was not confirmed in time. */
  | { state: 'idle'; lost?: 'away' | 'unconfirmed' }
  /** `waited` is in milliseconds. `letDown` is set once a pairing has fallen through and the search has gone on. */
  | { state: 'searching'; deck: string; waited: number; letDown: boolean }
  /** `paired` is a table that waits for both players to confirm. */
  | { state: 'paired' | 'playing'; code: string };
