import { Refusal } from './services.ts';

/** Stated in docs/hosting.md. Those by address leave room for a hall of 2,048 players behind one. */
export const LIMITS = {
  bodyBytes: 1024 * 1024,
  requestSeconds: 60,
  requestsAMinute: { byPlayer: 600, byAddress: 20_000 },
  guestsAnHourByAddress: 6000,
  recordsAMinute: 600,
  exportsAnHour: 10,
  passwordChangesAnHour: 20,
  passwordAttempts: { minutes: 15, byAccountAndAddress: 10, byAccount: 100, byAddress: 5000 },
};

export function tooOften(what: string, waitMs: number): Refusal {
  const minutes = Math.ceil(waitMs / 60_000);
  return new Refusal(429, `Too many ${what}. Try again in ${minutes > 1 ? `${minutes} minutes` : 'a minute'}.`);
}
