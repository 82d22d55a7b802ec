// Private, like online.ts: what the client and the server say about a player's account.
import { z } from 'zod';

export const LONGEST_NAME = 40;
const USERNAME_LENGTH = { least: 3, most: 30 };
export const PASSWORD_LENGTH = { least: 8, most: 128 };

const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

export const nameSchema = z
  .string()
  .trim()
  .normalize()
  .max(LONGEST_NAME, `A name can have at most ${LONGEST_NAME} characters.`)
  .regex(VISIBLE, 'Give a name.')
  .refine((name) => !UNSAFE.test(name), 'A name cannot hold control characters or marks that turn text around.');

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
