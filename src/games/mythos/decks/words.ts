/** Word processors and chat programs swap plain dashes, digits and spaces for fancier ones. */
export function plain(text: string): string {
  return text.normalize('NFKC').replace(/[\p{Pd}−]/gu, '-');
}
