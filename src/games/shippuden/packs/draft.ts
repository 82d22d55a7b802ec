// A pack while it is being edited: in the normal form's words, but free to have faults.

import { z } from 'zod';
import { t } from '../../../words/messages.ts';
import { type Card, cardOf } from '../cards/box.ts';
import { type CardDesign, KINDS, type Pack } from '../cards/card.ts';
import { checkPack } from './check.ts';
import { bulkFault, type Fault, isMapping, type Path } from './faults.ts';
import { unvouched } from './provenance.ts';
import type { PackProblem } from './read.ts';
import { KIND_FIELDS } from './sense.ts';
import { cardShape, PACK_FORMAT } from './shapes.ts';
import { idByName } from './tidy.ts';

export const draftSchema = z.object({
  name: z.string().optional(),
  dropStandIns: z.boolean().optional(),
  cards: z.array(z.record(z.string(), z.unknown())),
});
export type Draft = z.infer<typeof draftSchema>;
export type DraftCard = Draft['cards'][number];

export function draftOf({ name, dropStandIns, cards }: Pack): Draft {
  return { name, dropStandIns, cards: cards.map((card) => ({ ...card })) };
}

/** A file can be mended in the forms if they have a place for each of its problems. */
export function draftIn(written: unknown, problems: PackProblem[]): Draft | undefined {
  const mendable = problems.every(({ card, field }) => card !== null || field === 'name');
  return mendable ? draftSchema.safeParse(written).data : undefined;
}

export function checkDraft(draft: Draft): Pack | Fault[] {
  const data = { format: PACK_FORMAT, ...draft };
  const bulk = bulkFault(data);
  return bulk ? [bulk] : checkPack(data);
}

export function fromBuiltIn(design: CardDesign): DraftCard {
  return cardShape.parse(unvouched(design));
}

export function kindOf({ kind }: DraftCard): CardDesign['kind'] {
  return KINDS.find((each) => each === kind) ?? 'main';
}

/** What a file gives as its `type`. */
export function titleOf({ kind, type }: DraftCard): unknown {
  return kind === 'character' ? 'Character' : kind === 'archenemy' ? 'Archenemy' : type;
}

export function takes(card: DraftCard, field: string): boolean {
  return KIND_FIELDS[kindOf(card)].takes.some((each) => each === field);
}

export function idByItsName(card: DraftCard): string {
  return idByName(String(card.name ?? ''), kindOf(card));
}

/** Figures that the new kind has no use for go. Effects stay, for their writer to move or remove. */
export function retitled(card: DraftCard, title: string): DraftCard {
  const { type: _type, ...rest } = card;
  const starts: Record<string, DraftCard> = {
    Character: { kind: 'character' },
    Archenemy: { kind: 'archenemy', type: 'Enemy' },
  };
  const next = { ...rest, ...(starts[title] ?? { kind: 'main', type: title }) };
  const figures = ['cost', 'vp', 'copies', 'level', 'promo'];
  return Object.fromEntries(Object.entries(next).filter(([field]) => !figures.includes(field) || takes(next, field)));
}

/** The first of "New card", "New card 2" and so on that is free. */
export function freeName(stem: string, isTaken: (name: string) => boolean): string {
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem} ${number}`;
  return name;
}

export function newCard({ cards }: Draft): DraftCard {
  const name = freeName(t('New card'), (name) => cards.some(({ id }) => id === idByName(name, 'main')));
  return { id: idByName(name, 'main'), name, kind: 'main', type: 'Ally', cost: 1 };
}

/** A copy with the value at this path replaced, or removed if it is undefined. */
export function withValue(data: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof key === 'number') {
    const list: unknown[] = Array.isArray(data) ? data : [];
    const item = withValue(list[key], rest, value);
    return item === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, item);
  }
  const mapping = isMapping(data) ? data : {};
  const entries = Object.entries({ ...mapping, [key]: withValue(mapping[key], rest, value) });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

/** The card as far as it can be drawn: without the fields that are out of shape. */
export function previewOf(card: DraftCard, packName: string): Card {
  const issues = cardShape.safeParse(card).error?.issues ?? [];
  const broken = issues.flatMap((issue) => issue.path[0] ?? (issue.code === 'unrecognized_keys' ? issue.keys : []));
  const sound = Object.fromEntries(Object.entries(card).filter(([field]) => !broken.includes(field)));
  const design = cardShape.parse({ id: 'card', name: '…', kind: 'main', ...sound });
  const holder = { packs: [{ format: PACK_FORMAT, name: packName, cards: [design] } satisfies Pack] };
  return cardOf(holder, design.id);
}
