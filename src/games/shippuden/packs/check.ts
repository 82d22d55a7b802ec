import type { z } from 'zod';
import type { CardDesign, Pack } from '../cards/card.ts';
import { type Fault, isMapping, PACK_LIMITS, type Path, type Problem } from './faults.ts';
import { senseFaults } from './sense.ts';
import { cardShape, coverShape, PACK_FORMAT } from './shapes.ts';
import { nearestField } from './words.ts';

type Issue = z.core.$ZodIssue;

function problemOf(issue: Issue): Problem {
  const found = issue.input;
  if (found === undefined) return { code: 'missing' };
  switch (issue.code) {
    case 'invalid_type':
      return { code: 'wrongShape', expected: issue.expected, found };
    case 'invalid_value':
      return { code: 'unknownWord', allowed: issue.values, found };
    case 'too_small':
      return { code: 'outOfRange', of: issue.origin, side: 'least', limit: Number(issue.minimum) };
    case 'too_big':
      return { code: 'outOfRange', of: issue.origin, side: 'most', limit: Number(issue.maximum) };
    default:
      return { code: issue.code === 'invalid_format' ? 'badId' : 'controlCharacter' };
  }
}

function faultsOf(issue: Issue, from: Path): Fault[] {
  const path = [...from, ...(issue.path as Path)];
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ code: 'unknownField', near: nearestField(key), path: [...path, key] }));
  }
  if (issue.code !== 'invalid_union') return [{ ...problemOf(issue), path }];
  if (!issue.discriminator) {
    // An amount, which is a number or else a count.
    return (issue.errors[isMapping(issue.input) ? 1 : 0] ?? []).flatMap((inner) => faultsOf(inner, path));
  }
  const found = isMapping(issue.input) ? issue.input.do : undefined;
  const allowed = ('options' in issue && issue.options) || [];
  return [found === undefined ? { code: 'missing', path } : { code: 'unknownWord', allowed, found, path }];
}

function parse<T>(shape: z.ZodType<T>, data: unknown, path: Path, faults: Fault[]): T | undefined {
  const result = shape.safeParse(data, { reportInput: true });
  faults.push(...(result.error?.issues ?? []).flatMap((issue) => faultsOf(issue, path)));
  return result.data;
}

export function isTooMuch(packs: readonly Pack[]): boolean {
  return packs.reduce((sum, pack) => sum + JSON.stringify(pack).length, 0) > PACK_LIMITS.storedKilobytes * 1024;
}

/** Takes data that has passed `bulkFault`. Gives the pack in its normal form, or else all that is wrong with it. */
export function checkPack(data: unknown): Pack | Fault[] {
  const { format, cards: listed } = isMapping(data) ? data : {};
  if (Number.isInteger(format) && Number(format) > PACK_FORMAT) return [{ code: 'newerFormat', path: ['format'] }];
  const faults: Fault[] = [];
  const cover = parse(coverShape, data, [], faults);
  const cards: CardDesign[] = [];
  for (const [index, entry] of (Array.isArray(listed) ? listed.slice(0, PACK_LIMITS.cards) : []).entries()) {
    const card = parse(cardShape, entry, ['cards', index], faults);
    if (!card) continue;
    const found = [...senseFaults(card)];
    if (cards.some(({ id }) => id === card.id)) found.push({ code: 'sameId', id: card.id, path: ['id'] });
    faults.push(...found.map((fault) => ({ ...fault, path: ['cards', index, ...fault.path] })));
    cards.push(card);
  }
  if (!cover || faults.length > 0) return faults;
  const pack = { ...cover, cards };
  return isTooMuch([pack]) ? [{ code: 'tooMuch', path: [] }] : pack;
}
