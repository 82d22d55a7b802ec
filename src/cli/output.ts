export const EXIT = { negativeVerdict: 1, unusableInput: 2 };

/** Its message is written for the person at the terminal. */
export class InputError extends Error {}

/** File names and contents must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, '\ufffd');
}

export function print(json: boolean | undefined, data: unknown, lines: string[]): void {
  console.log(json ? JSON.stringify(data, null, 2) : printable(lines.join('\n')));
}

export function examples(...commands: string[]): string {
  return ['', commands.length > 1 ? 'Examples:' : 'Example:', ...commands.map((line) => `  shinobi ${line}`)].join(
    '\n',
  );
}
