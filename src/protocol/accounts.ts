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

/** One that is given to be checked, and so may be shorter than a new one must be. */
export const typedPasswordSchema = z
  .string('Give your password.')
  .min(1, 'Give your password.')
  .max(PASSWORD_LENGTH.most, 'That password is too long.');

export const RECOVERY_CODE_LENGTH = 20;

const CODE_AS_SHOWN = /\b\w{4}(?:-\w{4}){4}\b/;

/**
 * Takes a code as people type or paste it: in either case, whatever stands between its letters and digits, or among
 * the other words of the file that it was saved in.
 */
export const recoveryCodeSchema = z
  .string('Give your recovery code.')
  .max(1000, 'That is too long for a recovery code.')
  .transform((typed) =>
    (CODE_AS_SHOWN.exec(typed)?.[0] ?? typed)
      .normalize('NFKC')
      .replaceAll(/[^\p{L}\p{N}]/gu, '')
      .toUpperCase(),
  )
  .pipe(
    z
      .string()
      .length(RECOVERY_CODE_LENGTH, `A recovery code has ${RECOVERY_CODE_LENGTH} letters and digits.`)
      .regex(/^[^01ILO]*$/, 'A recovery code has no 0, 1, I, L or O. Look at those again.'),
  );

export interface Account {
  id: string;
  name: string;
  /** Absent for a guest. */
  username?: string;
  /** Its password is from before there were recovery codes. */
  lacksRecoveryCode?: true;
}

/** The answer of `GET /api/account`, and of every route that changes who one is. */
export interface WhoAmI {
  account: Account | null;
}

/** The answer of every route that sets a password, and of `POST /api/account/recovery-code`. */
export interface WithRecoveryCode extends WhoAmI {
  recoveryCode: string;
}

/** Why a browser is no longer signed in. `newPassword` is a change, a recovery or the operator's reset. */
export type SessionEnd = 'signedOut' | 'newPassword' | 'banned' | 'deleted';

/** The answer of `GET /api/address`: where other devices reach this server, if it knows better than the page. */
export interface ShareAddress {
  origin: string | null;
}
