import { codeSchema } from '../../protocol/online.ts';

/** The table's code in what someone typed or pasted: the code itself, or a link with whatever a messenger left on it. */
export function codeIn(typed: string): string | undefined {
  const linked = /\/t\/([\w-]+)/i.exec(typed)?.[1];
  // Phones turn a hyphen into a dash, and end a word with a full stop.
  return codeSchema.safeParse((linked ?? typed).replaceAll(/\p{P}/gu, '').trim()).data;
}
