import { CODE_LENGTH, codeSchema } from '../../../protocol/online.ts';

const LINK = /\/([tec])\/([\w-]+)/i;

/** A table's, an event's or a club's code in what someone typed or pasted: the code itself, or a link with whatever a messenger left on it. */
export function codeIn(typed: string): string | undefined {
  const linked = LINK.exec(typed)?.[2];
  // Phones turn a hyphen into a dash, and end a word with a full stop.
  return codeSchema.safeParse((linked ?? typed).replaceAll(/\p{P}/gu, '').trim()).data;
}

/** Where it leads. A link says to which kind, and a bare code is of the `usual` kind. */
export function pathIn(typed: string, usual: 't' | 'e' | 'c'): string | undefined {
  const code = codeIn(typed);
  return code && `/${LINK.exec(typed)?.[1]?.toLowerCase() ?? usual}/${code}`;
}

/** In two halves, to be read aloud. */
export function spokenCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}
