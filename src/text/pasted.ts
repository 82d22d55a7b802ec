// A list's lines without what chat programs and Markdown put around them. Every repetition in a pattern is bounded
// or anchored, so that time stays linear on a very long line.

export interface PastedLine {
  /** Counts from 1. */
  line: number;
  /** All that can be seen of it after a chat's time and sender, tabs included. */
  written: string;
  /** What stood between a chat's time and a colon. Where the chat names nobody, it is the message's own label. */
  sender?: string;
  /** `written`, without bullets, emphasis or struck-out words. */
  text: string;
  /** It had a bullet, a tick box or a number with a full stop or bracket. */
  isItem: boolean;
  /** Such a number, if it does not continue the numbering and so may mean something else. */
  oddNumber?: string;
  struckOut?: string;
  /** It holds only a chat's sender and time, a code fence or a rule. */
  isFrame: boolean;
}

const TERMINAL_COLOUR = /\p{Cc}\[[\d;]*m/gu;

const TIME = String.raw`\d{1,2}[:h.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?`;
const DATE = String.raw`\d{1,4}[-/.]\d{1,2}(?:[-/.]\d{1,4})?`;
const DAY = '(?:today at|yesterday at|aujourd.hui à|hier à|oggi alle|ieri alle)';
const MOMENT = `(?:(?:${DATE}|${DAY}),? (?:à )?${TIME}|${TIME}(?:, ${DATE})?)`;
/** A telephone number, or a name with nothing like a quantity in it. */
const SENDER = String.raw`(?:\+\d[\d ()-]{5,20}|(?![x×*]? ?\d)(?:(?! - | [x×*] ?\d| \d+[x×])[^:\t|()[\]]){1,40}?)`;
const MESSAGE_START = new RegExp(
  String.raw`^(?:\[${MOMENT}\] ?|${DATE},? ${TIME} - )(?:<[^\s<>]{1,40}> |(${SENDER}) ?:(?: |$))?`,
  'iu',
);
const MESSAGE_HEADING = new RegExp(String.raw`^(?:${SENDER}(?: — ${MOMENT}|, \[${MOMENT}\])|${MOMENT})$`, 'iu');
const EDITED = / ?(?:\((?:edited|modifié|modificato)\)|<(?:this message|ce message|questo messaggio)[^>]{1,30}>)$/i;

const FENCE_OR_RULE = /^(?:(?:```|~~~)[a-z]{0,12}|[-=_*~|:+—─ \t]+)$/;
const QUOTE_MARKS = /^(?:> ?)+/;
const BULLET = /^(?:[-–—*+o](?=\t)|[-–—*+](?= )|[•◦‣▪▫■●○·→➤➡\uf0b7]\ufe0f?) ?/u;
const NUMBERING = /^(\d{1,4})[.)](?: |$|(?=[\t\p{L}]))/u;
const TICK_BOX = /^(?:\[[ x]\]|[☐☑☒✅✔✓]\ufe0f?) ?/iu;
const STRUCK = /~~([^~]{1,200})~~|(?<!\S)~(?=\S)([^~\t]{1,200})~(?!\S)/g;
/** Each keeps its first group. Underscores around one word stay, since a nickname may have them. */
const MARKUP = [
  /\[([^[\]]{1,200})\]\(https?:[^\s)]{1,2000}\)/g,
  /\*\*([^*]{1,2000})\*\*/g,
  /(?<![^\s|(])\*(?=[^\s*])([^*]{1,2000})(?<=\S)\*(?![\p{L}\p{N}])/gu,
  /(?<![^\s|(])__?([^_\s]{1,200} [^_]{1,200})__?(?![\p{L}\p{N}])/gu,
  /^\|\|(.+)\|\|$/g,
  /(?<!`)`{1,3}([^`]{1,2000})`{1,3}/g,
];
const ESCAPE = /\\([-.()[\]#!_*>+])/g;

function withoutInvisible(text: string): string {
  // The joiner stays, since emoji need it.
  return text.replace(TERMINAL_COLOUR, '').replace(/(?!\u200d)\p{Cf}|\p{Cs}/gu, '');
}

/** Without what cannot be seen, and with single spaces. */
export function visible(text: string): string {
  return withoutInvisible(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function withoutMarkup(text: string): string {
  return MARKUP.reduce((rest, markup) => rest.replace(markup, '$1'), text).replace(ESCAPE, '$1');
}

/** One for each line of the text, blank ones too. */
export function pastedLines(pasted: string): PastedLine[] {
  let last = { number: 0, line: -1, isRepeat: false };
  return pasted.split(/\r\n|[\r\n\u2028\u2029]/).map((raw, index): PastedLine => {
    const line = index + 1;
    const seen = withoutInvisible(raw).split('\t').map(visible).join('\t');
    const [start = '', sender] = MESSAGE_START.exec(seen) ?? [];
    const written = seen.slice(start.length);
    const unquoted = written.replace(QUOTE_MARKS, '').replace(EDITED, '');
    const struckOut = unquoted.match(STRUCK)?.join(' ').replaceAll('~', '');
    const plain = withoutMarkup(unquoted.replace(STRUCK, ''));
    if (FENCE_OR_RULE.test(unquoted) || MESSAGE_HEADING.test(plain)) {
      return { line, written, text: '', isItem: false, isFrame: true };
    }
    const indented = plain.trimStart();
    const [, digits] = NUMBERING.exec(indented) ?? [];
    const item = indented.replace(digits ? NUMBERING : BULLET, '').replace(TICK_BOX, '');
    const number = Number(digits);
    // Markdown lets every item be numbered 1, and a list may start again after a gap.
    const follows =
      (number === last.number + 1 && !last.isRepeat) || (number === 1 && (last.number === 1 || last.line < index));
    if (digits) last = { number, line, isRepeat: number === last.number && last.line === index };
    const isItem = item !== indented;
    const oddNumber = follows ? undefined : digits;
    // The tabs stay, or the cells of a table would shift.
    const text = plain.slice(0, plain.length - indented.length) + item;
    return { line, written, sender, text, isItem, oddNumber, struckOut, isFrame: false };
  });
}
