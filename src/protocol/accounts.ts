// Private, like online.ts: what the client and the server say about a player's account.
import { z } from 'zod';

const USERNAME_LENGTH = { least: 3, most: 30 };
export const PASSWORD_LENGTH = { least: 8, most: 128 };

export const usernameSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(
    new RegExp(`^[a-z0-9_.-]{${USERNAME_LENGTH.least},${USERNAME_LENGTH.most}}$`),
    `A username has ${USERNAME_LENGTH.least} to ${USERNAME_LENGTH.most} characters: a to z, digits, dots, hyphens and underscores.`,
  );

export const passwordSchema = z
  .string()
  .min(PASSWORD_LENGTH.least, `A password needs at least ${PASSWORD_LENGTH.least} characters.`)
  .max(PASSWORD_LENGTH.most, `A password can have at most ${PASSWORD_LENGTH.most} characters.`);

export interface Account {
  id: string;
  name: string;
  /** Absent for a guest. */
  username?: string;
}

/** The answer of `GET /api/account`, and of every route that changes who one is. */
export interface WhoAmI {
  account: Account | null;
}

/** The answer of `GET /api/address`: where other devices reach this server, if it knows better than the page. */
export interface ShareAddress {
  origin: string | null;
}
