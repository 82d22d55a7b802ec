import { Refusal } from './services.ts';

/** Stated in docs/hosting.md. Limits by address leave room for a hall of 2,048 players who share one address. */
export const LIMITS = {
  bodyBytes: 1024 * 1024,
  requestSeconds: 60,
  requestsAMinute: { byPlayer: 600, byAddress: 20_000, byHall: 120_000 },
  connectionsPerAddress: 10_000,
  handshakesPerMinute: 30_000,
  guestsAnHourByAddress: 6000,
  recordsAMinute: 600,
  exportsAnHour: 10,
  passwordChangesAnHour: 20,
  passwordAttempts: { minutes: 15, byAccountAndAddress: 10, byAccount: 100, byAddress: 5000 },
};

export function tooOften(code: 'tooManyRequests' | 'tooManyPasswordAttempts', waitMs: number): Refusal {
  return new Refusal(429, { code, params: { minutes: Math.max(1, Math.ceil(waitMs / 60_000)) } });
}
