/** "1 card", "30 cards". For the command line, which speaks only English. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
