// From a pack as a person wrote it to the normal form. What cannot be understood is left as it is, for check.ts.
import { BASICS } from '../cards/basics.ts';
import { BUILT_IN } from '../cards/built-in.ts';
import { type CardDesign, KINDS } from '../cards/card.ts';
import { COUNTED, OWN_ZONES, type Step, SUPPLIES, TERMS } from '../effects/vocabulary.ts';
import { type Fault, isMapping, type Path } from './faults.ts';
import { among, FIELDS, fieldNamed, TERM_SETS, type TermSet } from './words.ts';

type Mapping = Record<string, unknown>;

const STEPS = Object.keys({
  power: 0,
  chakra: 0,
  draw: 0,
  discard: 0,
  destroy: 0,
  gain: 0,
  recover: 0,
  discount: 0,
  doubleChakra: 0,
  discardDeck: 0,
  borrow: 0,
  faceDown: 0,
  reveal: 0,
  if: 0,
  choose: 0,
  attack: 0,
  manual: 0,
} satisfies Record<Step['do'], 0>);
const CARD_WORDS = [...TERMS, 'Character'];
const ZONES = [...OWN_ZONES, ...SUPPLIES];
const WORDS: Record<string, readonly string[]> = {
  terms: TERM_SETS,
  kind: KINDS,
  do: STEPS,
  from: ZONES,
  to: ZONES,
  until: ['turnStart', 'turnEnd'],
  per: COUNTED,
  count: COUNTED,
};

const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

/** `Ally, Enemy` is a list too. */
const wordsIn = (value: unknown): unknown[] => (typeof value === 'string' ? value.split(',') : listed(value));

function tidyScalar(field: string, written: string, terms: TermSet): unknown {
  const text = written.normalize().replace(/\s+/g, ' ').trim();
  if (FIELDS.text.includes(field)) return text;
  if (FIELDS.number.includes(field)) {
    const figure = text.normalize('NFKC').replace(/^[−–]/, '-');
    return /^[+-]?\d+(\.0{1,2})?$/.test(figure) ? Number(figure) + 0 : text;
  }
  if (FIELDS.flag.includes(field))
    return /^(true|yes|on)$/i.test(text) || (/^(false|no|off)$/i.test(text) ? false : text);
  return among(Object.hasOwn(WORDS, field) ? (WORDS[field] ?? []) : CARD_WORDS, text, terms) ?? text;
}

function tidyValue(field: string, value: unknown, terms: TermSet): unknown {
  if (Array.isArray(value)) return value.map((each) => tidyValue(field, each, terms));
  if (isMapping(value)) return tidyMapping(value, terms);
  return typeof value === 'string' ? tidyScalar(field, value, terms) : value;
}

function unabridged(field: string, value: unknown): unknown {
  if (field === 'of') return isMapping(value) ? value : { is: value };
  if (field === 'options') return listed(value).map(listed);
  if (FIELDS.words.includes(field)) return wordsIn(value);
  return FIELDS.list.includes(field) ? listed(value) : value;
}

function tidyMapping(mapping: Mapping, terms: TermSet): Mapping {
  const given = Object.entries(mapping).filter(([, value]) => value !== null && value !== '');
  const tidy = Object.fromEntries(
    given.map(([key, value]) => {
      const field = fieldNamed(key, terms);
      return [field, tidyValue(field, unabridged(field, value), terms)];
    }),
  );
  if (tidy.do === 'destroy' && tidy.from) tidy.from = tidyValue('from', wordsIn(tidy.from), terms);
  return tidy;
}

export function idFrom(text: string): string {
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .normalize()
    .toLowerCase();
  return (plain.match(/[\p{Ll}\p{Lm}\p{Lo}\p{M}\p{N}]+/gu) ?? []).join('-');
}

/** A card with the name and kind of a built-in one replaces it. One of another kind stands beside it (S2.4). */
export function idByName(name: string, kind: unknown): string {
  const id = idFrom(name) || 'card';
  const same = BUILT_IN.find((ours) => ours.kind === kind && (ours.id === id || idFrom(ours.name) === id));
  if (same) return same.id;
  return kind === 'character' || BUILT_IN.some((ours) => ours.id === id) ? `${kind}-${id}` : id;
}

function basicFor({ id, name }: Mapping, terms: TermSet): CardDesign | undefined {
  if (typeof id === 'string') return BASICS.find((basic) => basic.id === idFrom(id));
  return BASICS.find((basic) => among([basic.name], String(name), terms));
}

/** Free text is what the card does when played, or on one that stays in play, once a turn. */
function withText({ text, ...card }: Mapping): Mapping {
  if (text === undefined) return card;
  const append = (steps: unknown = []): unknown[] => [...listed(steps), { do: 'manual', text }];
  if (card.kind !== 'character' && card.type !== 'Location') return { ...card, play: append(card.play) };
  const { ongoing = {} } = card;
  return isMapping(ongoing) ? { ...card, ongoing: { ...ongoing, steps: append(ongoing.steps) } } : card;
}

function completeCard({ type, ...written }: Mapping, terms: TermSet): Mapping {
  const basic = basicFor(written, terms);
  const titled = type === 'Character' || type === 'Archenemy';
  const kind = written.kind ?? (titled ? type.toLowerCase() : (basic?.kind ?? 'main'));
  const card: Mapping = { ...written, kind };
  card.id =
    typeof written.id === 'string'
      ? idFrom(written.id)
      : (written.id ?? basic?.id ?? idByName(String(written.name), kind));
  const plainType = titled || (basic && type === basic.name) ? undefined : type;
  const printedType = plainType ?? (kind === 'archenemy' ? 'Enemy' : basic?.type);
  if (printedType !== undefined) card.type = printedType;
  if (basic) card.copies ??= basic.copies;
  if (isMapping(card.defense)) card.defense = { steps: [], ...card.defense };
  return withText(card);
}

export function termSetOf(written: unknown): TermSet {
  const key = isMapping(written) && Object.keys(written).find((each) => fieldNamed(each, 'naruto') === 'terms');
  return (key && among(TERM_SETS, String(written[key]))) || 'naruto';
}

export function tidyPack(written: unknown, faults: Fault[]): unknown {
  if (!isMapping(written)) return written;
  const terms = termSetOf(written);
  const { $schema: _forEditors, terms: named = terms, ...pack } = tidyMapping(written, terms);
  const path: Path = ['terms'];
  if (named !== terms) faults.push({ code: 'unknownWord', allowed: TERM_SETS, found: named, path });
  if (Array.isArray(pack.cards))
    pack.cards = pack.cards.map((card) => (isMapping(card) ? completeCard(card, terms) : card));
  return pack;
}
