// Private, like online.ts: what the client and the server say about a player's account.

import { z } from 'zod';
import { fieldRules } from '../text/field-rule.ts';
import { messages } from '../words/messages.ts';

const USERNAME_LENGTH = { least: 3, most: 30 };
export const PASSWORD_LENGTH = { least: 8, most: 128 };

export const RECOVERY_CODE_LENGTH = 20;
const LONGEST_TYPED_CODE = 1000;
const CODE_AS_SHOWN = /\b\w{4}(?:-\w{4}){4}\b/;
const USERNAME = new RegExp(`^[a-z0-9_.-]{${USERNAME_LENGTH.least},${USERNAME_LENGTH.most}}$`);

export const SIGN_IN_PROBLEMS = messages({
  badUsername: 'A username has {least} to {most} characters: a to z, digits, dots, hyphens and underscores.',
  newPasswordTooShort: 'A password needs at least {least} characters.',
  newPasswordTooLong: 'A password can have at most {most} characters.',
  passwordMissing: 'Give your password.',
  passwordTooLong: 'That password is too long.',
  recoveryCodeTooLong: 'That is too long for a recovery code.',
  recoveryCodeLength: 'A recovery code has {length} letters and digits.',
  recoveryCodeLookalike: 'A recovery code has no 0, 1, I, L or O. Look at those again.',
});

const rule = fieldRules(SIGN_IN_PROBLEMS);

export const usernameSchema = z
  .string()
  .trim()
  .toLowerCase()
  .check(rule({ code: 'badUsername', params: USERNAME_LENGTH }, (typed) => USERNAME.test(typed)));

export const passwordSchema = z.string().check(
  rule({ code: 'newPasswordTooShort', params: PASSWORD_LENGTH }, ({ length }) => length >= PASSWORD_LENGTH.least),
  rule({ code: 'newPasswordTooLong', params: PASSWORD_LENGTH }, ({ length }) => length <= PASSWORD_LENGTH.most),
);

/** A password typed in to be checked. It may be shorter than a new one must be. */
export const typedPasswordSchema = z.string().check(
  rule('passwordMissing', ({ length }) => length > 0),
  rule('passwordTooLong', ({ length }) => length <= PASSWORD_LENGTH.most),
);

const bareCodeSchema = z.string().check(
  rule(
    { code: 'recoveryCodeLength', params: { length: RECOVERY_CODE_LENGTH } },
    ({ length }) => length === RECOVERY_CODE_LENGTH,
  ),
  rule('recoveryCodeLookalike', (code) => !/[01ILO]/.test(code)),
);

/**
 * Takes a code as people type or paste it: in either case, whatever stands between its letters and digits, or among
 * the other words of the file that it was saved in.
 */
export const recoveryCodeSchema = z
  .string()
  .check(rule('recoveryCodeTooLong', ({ length }) => length <= LONGEST_TYPED_CODE))
  .transform((typed) =>
    (CODE_AS_SHOWN.exec(typed)?.[0] ?? typed)
      .normalize('NFKC')
      .replaceAll(/[^\p{L}\p{N}]/gu, '')
      .toUpperCase(),
  )
  .pipe(bareCodeSchema);

export interface Account {
  id: string;
  name: string;
  /** Absent for a guest. */
  username?: string;
  /** Its password was set before recovery codes existed. */
  lacksRecoveryCode?: true;
}

export interface WhoAmI {
  account: Account | null;
}

export interface WithRecoveryCode extends WhoAmI {
  recoveryCode: string;
}

/** Why a browser is no longer signed in. `newPassword` is a change, a recovery or the operator's reset. */
export type SessionEnd = 'signedOut' | 'newPassword' | 'banned' | 'deleted';

/** Where other devices reach this server, if it knows better than the page. */
export interface ShareAddress {
  origin: string | null;
}
