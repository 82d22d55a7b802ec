import { DELETED_PLAYER } from '../../text/placeholder-names.ts';

/** Not Chinese, Japanese or Thai letters, since those are written with no space around a name. */
const PART_OF_WORD = String.raw`[\p{N}\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}]`;

/** Takes these names out of what someone else wrote, in any case, wherever one is not part of a longer word. */
export function redactor(names: string[]): (text: string) => string {
  // A single letter would be found in every sentence. `DELETED_PLAYER` is listed too, so that no part of it is replaced.
  const patterns = [...new Set([DELETED_PLAYER, ...names.filter((name) => name.length > 1)])]
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replaceAll(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll(/\s+/g, '\\s+'));
  const named = new RegExp(`(?<!${PART_OF_WORD})(?:${patterns.join('|')})(?!${PART_OF_WORD})`, 'giu');
  return (text) => text.replaceAll(named, DELETED_PLAYER);
}
