import { z } from 'zod';
import { messages } from '../words/messages.ts';
import { fieldRules } from './field-rule.ts';

export const LONGEST_NAME = 40;

const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

export function isUnsafe(text: string): boolean {
  return UNSAFE.test(text);
}

export const NAME_PROBLEMS = messages({
  nameTooLong: 'A name can have at most {most} characters.',
  nameMissing: 'Give a name.',
  nameUnsafe: 'A name cannot hold control characters or marks that turn text around.',
  nameIsAddress: 'Everyone can see a player’s name, so it cannot be an e-mail address.',
});

const rule = fieldRules(NAME_PROBLEMS);

export const nameSchema = z
  .string()
  .trim()
  .normalize()
  .check(
    rule({ code: 'nameTooLong', params: { most: LONGEST_NAME } }, (name) => name.length <= LONGEST_NAME),
    rule('nameMissing', (name) => VISIBLE.test(name)),
    rule('nameUnsafe', (name) => !isUnsafe(name)),
  );

const DOMAIN = String.raw`[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){0,4}\.\p{L}{2,24}`;
/** At one of these, an address can be made out however it is mistyped. */
const PROVIDER = String.raw`(?:gmail|hotmail|outlook|yahoo|icloud|libero)(?:[.,] ?(?:com|fr|it)\b)?`;
const ADDRESS = new RegExp(
  String.raw`[<(\[]?(?:mailto:)?[^\s@＠,;:<>()\[\]]{1,64}(?:[@＠]${DOMAIN}| ?[@＠] ?${PROVIDER})[>)\]]?`,
  'iu',
);

export function holdsAddress(text: string): boolean {
  return /[@＠]/.test(text) && ADDRESS.test(text);
}

/** Without any e-mail address, or the punctuation that set it apart. */
export function withoutAddress(text: string): string {
  return holdsAddress(text) ? withoutPart(text, ADDRESS) : text;
}

/** Without what a pattern finds, or the punctuation around that. */
export function withoutPart(text: string, pattern: RegExp): string {
  const pieces = text.split(pattern);
  if (pieces.length === 1) return text;
  const bare = pieces.map((piece) => piece.replace(/^[\s,;:|/–—-]+|[\s,;:|/–—-]{1,20}$/g, ''));
  return bare.filter(Boolean).join(' ');
}

/** Never between the halves of one character. */
export function cutTo(most: number, text: string): string {
  return text.slice(0, most).replace(/\p{Cs}$/u, '');
}

export const entrantNameSchema = nameSchema.check(rule('nameIsAddress', (name) => !holdsAddress(name)));
