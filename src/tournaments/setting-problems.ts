import { messages } from '../words/messages.ts';

export const SETTING_PROBLEMS = messages({
  textTooLong: 'That text can have at most {most} characters.',
  textUnsafe: 'A text cannot hold control characters or marks that turn text around.',
  timeNeedsDate: 'A start time needs a date and a time zone.',
  listedNeedsDate: 'A listed event needs a date.',
  listedNeedsTown: 'A listed event with paper cards needs its town.',
});
