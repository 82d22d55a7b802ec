// The settings that an organiser types freely.
import { z } from 'zod';
import { fieldRules } from '../text/field-rule.ts';
import { cutTo, isUnsafe, LONGEST_NAME } from '../text/name.ts';
import { SETTING_PROBLEMS } from './setting-problems.ts';

/** Stated in docs/finding-events.md. */
export const LONGEST = { name: LONGEST_NAME, venue: 120, fee: 60, description: 2000 };

const rule = fieldRules(SETTING_PROBLEMS);

/** Tabs and line breaks of any kind come with pasted text. */
export function textSchema(most: number, lineBreak: '\n' | ' ') {
  return z
    .string()
    .overwrite((text) => text.replaceAll(/\r\n|[\r\n\p{Zl}\p{Zp}]/gu, lineBreak).replaceAll('\t', ' '))
    .trim()
    .normalize()
    .check(
      rule({ code: 'textTooLong', params: { most } }, (text) => text.length <= most),
      rule('textUnsafe', (text) => !isUnsafe(text.replaceAll('\n', ''))),
    )
    .optional();
}

const venuePart = textSchema(LONGEST.venue, ' ');

export const textsSchema = z.object({
  venue: z.object({ name: venuePart, address: venuePart, town: venuePart, country: venuePart }).optional(),
  description: textSchema(LONGEST.description, '\n'),
  fee: textSchema(LONGEST.fee, ' '),
});

type Texts = z.infer<typeof textsSchema> & { name: string };
export type Venue = NonNullable<Texts['venue']>;

/** On one line. Empty if there is none. */
export function venueText({ name, address, town, country }: Venue = {}): string {
  return [name, address, town, country].filter(Boolean).join(', ');
}

/** Rewrites every text, and cuts what has grown too long. */
export function withTexts<Given extends Texts>(settings: Given, rewrite: (text: string) => string): Given {
  const { name, venue, description, fee } = settings;
  const within = (most: number, text: string): string => cutTo(most, rewrite(text));
  const parts = Object.entries(venue ?? {}).map(([part, text]) => [part, text && within(LONGEST.venue, text)]);
  return {
    ...settings,
    name: within(LONGEST.name, name),
    ...(venue && { venue: Object.fromEntries(parts) }),
    ...(description && { description: within(LONGEST.description, description) }),
    ...(fee && { fee: within(LONGEST.fee, fee) }),
  };
}
