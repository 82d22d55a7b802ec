/** Word processors and chat programs swap plain dashes, digits and spaces for fancier ones. */
export function plain(text: string): string {
  return text.normalize('NFKC').replace(/[\p{Pd}−]/gu, '-');
}

const TERMINAL_COLOUR = /\p{Cc}\[[\d;]*m/gu;

/** Without what cannot be seen, and with single spaces. The joiner stays, since emoji need it. */
export function visible(text: string): string {
  return text
    .replace(TERMINAL_COLOUR, '')
    .replace(/(?!\u200d)\p{Cf}|\p{Cs}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
