// A pack file, in YAML or JSON, as people write it. See docs/card-packs.md.

import { type Document, isNode, isScalar, isSeq, type Pair, visit } from 'yaml';
import { textIn } from '../../../text/text-file.ts';
import { parseYaml } from '../../../text/yaml.ts';
import { t } from '../../../words/messages.ts';
import type { Pack } from '../cards/card.ts';
import { CARD_TYPES } from '../effects/vocabulary.ts';
import { problemText } from '../wording/pack-problems.ts';
import { checkPack } from './check.ts';
import { bulkFault, type Fault, isMapping, PACK_LIMITS, type Path, type Problem } from './faults.ts';
import { termSetOf, tidyPack } from './tidy.ts';
import { fieldNamed, isForeign, type TermSet } from './words.ts';

export const PACK_FILE_BYTES = PACK_LIMITS.fileKilobytes * 1024;

export interface PackProblem {
  line: number | null;
  /** Its name, or its place in the list if it has none. */
  card: string | null;
  /** Such as `play[2].amount`, counting from 1. */
  field: string | null;
  code: Problem['code'];
  message: string;
}

/** A pack with any problem is not a pack. */
export type PackReading = { pack: Pack; problems: [] } | { pack: undefined; problems: PackProblem[] };

function located(problem: Problem, line: number | null = null): PackProblem {
  return { line, card: null, field: null, code: problem.code, message: problemText(problem) };
}

function refused(...problems: PackProblem[]): PackReading {
  return { pack: undefined, problems };
}

interface Keys {
  /** Each mapping's entries, by the field that they name. */
  fields: Map<unknown, Map<string | number, Pair>>;
  repeats: { field: string; offset: number }[];
}

/** The library's own check for repeats compares every pair of keys, and knows nothing of other spellings. */
function keysOf(document: Document, terms: TermSet): Keys {
  const keys: Keys = { fields: new Map(), repeats: [] };
  visit(document, {
    Map(_, node) {
      const pairs = new Map<string | number, Pair>();
      keys.fields.set(node, pairs);
      for (const pair of node.items) {
        if (!isScalar(pair.key)) continue;
        const field = fieldNamed(String(pair.key.value), terms);
        if (pairs.has(field)) keys.repeats.push({ field, offset: pair.key.range?.[0] ?? 0 });
        pairs.set(field, pair);
      }
    },
  });
  return keys;
}

/** Where in the text a path leads, or as near as the file goes. The path is of the tidied pack. */
function offsetOf(document: Document, path: Path, { fields }: Keys): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of path) {
    const pair = fields.get(node)?.get(key);
    const item = isSeq(node) && typeof key === 'number' && node.items[key];
    const place = pair ? pair.key : item;
    if (!isNode(place)) continue;
    offset = place.range?.[0] ?? offset;
    node = pair ? pair.value : item;
  }
  return offset;
}

function cardNamed(pack: unknown, index: number): string {
  const card = isMapping(pack) && Array.isArray(pack.cards) && pack.cards[index];
  return isMapping(card) && typeof card.name === 'string'
    ? card.name.slice(0, PACK_LIMITS.nameLength)
    : t('Card {number}', { number: index + 1 });
}

function fieldAt(path: Path): string | null {
  const parts = path.map((key) => (typeof key === 'number' ? `[${key + 1}]` : `.${key.slice(0, 40)}`));
  return parts.join('').slice(1) || null;
}

/** Some faults read better in the words of a file than in those of the normal form. */
function asWritten(fault: Fault): Fault {
  if (fault.code !== 'unknownWord') return fault;
  const { found, path } = fault;
  if (typeof found === 'string' && isForeign(found)) return { code: 'foreignTerm', found, path };
  return path.at(-1) === 'type' && fault.allowed.length > 1
    ? { ...fault, allowed: [...CARD_TYPES, 'Character', 'Archenemy'] }
    : fault;
}

function dataIn(document: Document): { data: unknown } | Problem {
  let aliases = 0;
  visit(document, { Alias: () => void aliases++ });
  if (aliases > PACK_LIMITS.aliases) return { code: 'tooManyAliases' };
  try {
    const data: unknown = document.toJS({ maxAliasCount: PACK_LIMITS.aliases + 1 });
    return data === null || data === '' ? { code: 'empty' } : (bulkFault(data) ?? { data });
  } catch (error) {
    if (error instanceof RangeError) return { code: 'tooDeep' };
    const { message } = error as Error;
    return message.startsWith('Excessive alias') ? { code: 'tooManyAliases' } : { code: 'syntax', detail: message };
  }
}

/** `written` is the pack in the normal form's words, faults and all, if the text could be parsed. */
export function examinePack(text: string): PackReading & { written?: unknown } {
  const garbled = text.indexOf('\ufffd');
  if (garbled >= 0) return refused(located({ code: 'notUtf8' }, text.slice(0, garbled).split('\n').length));
  const { document, lineAt } = parseYaml(text);
  // One syntax error causes many more, so only the first is reported.
  const [slip] = [...document.errors, ...document.warnings];
  if (slip?.code === 'RESOURCE_EXHAUSTION') return refused(located({ code: 'tooDeep' }));
  if (slip) {
    const detail = slip.code === 'MULTIPLE_DOCS' ? t('A file holds one pack, and a second starts here') : slip.message;
    return refused(located({ code: 'syntax', detail }, lineAt(slip.pos[0])));
  }
  const parsed = dataIn(document);
  if (!('data' in parsed)) return refused(located(parsed));
  const terms = termSetOf(parsed.data);
  const faults: Fault[] = [];
  const tidy = tidyPack(parsed.data, faults);
  const bulk = bulkFault(tidy);
  const checked = bulk ? [bulk] : checkPack(tidy);
  if (Array.isArray(checked)) faults.push(...checked);
  const keys = keysOf(document, terms);
  const problems = faults.map((fault): PackProblem => {
    const { path } = fault;
    const [first, index, ...inCard] = path;
    const problem = located(asWritten(fault), path.length > 0 ? lineAt(offsetOf(document, path, keys)) : null);
    return first === 'cards' && typeof index === 'number'
      ? { ...problem, card: cardNamed(tidy, index), field: fieldAt(inCard) }
      : { ...problem, field: fieldAt(path) };
  });
  for (const { field, offset } of keys.repeats) {
    problems.push({ ...located({ code: 'givenTwice' }, lineAt(offset)), field: fieldAt([field]) });
  }
  if (!Array.isArray(checked) && problems.length === 0) return { pack: checked, problems: [], written: checked };
  problems.sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
  // Of a field that is given twice, `tidy` holds only one.
  return { pack: undefined, problems, written: bulk || keys.repeats.length > 0 ? undefined : tidy };
}

export function readPack(text: string): PackReading {
  const { written: _written, ...reading } = examinePack(text);
  return reading;
}

export async function readPackFile(file: Blob): Promise<PackReading> {
  const text = await textIn(file, PACK_FILE_BYTES);
  return typeof text === 'string' ? readPack(text) : refused(located(text));
}
