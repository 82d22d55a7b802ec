import { z } from 'zod';

export const LONGEST_NAME = 40;

const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

export const nameSchema = z
  .string()
  .trim()
  .normalize()
  .max(LONGEST_NAME, `A name can have at most ${LONGEST_NAME} characters.`)
  .regex(VISIBLE, 'Give a name.')
  .refine((name) => !UNSAFE.test(name), 'A name cannot hold control characters or marks that turn text around.');
