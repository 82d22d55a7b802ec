import { useMemo } from 'react';
import { z } from 'zod';
import { newSecret } from '../../../../core/deal.ts';
import { BUILT_IN } from '../../../../games/shippuden/cards/built-in.ts';
import type { CardId } from '../../../../games/shippuden/cards/card.ts';
import { draftOf, draftSchema } from '../../../../games/shippuden/packs/draft.ts';
import { packSchema } from '../../../../games/shippuden/packs/schema.ts';
import { idFrom } from '../../../../games/shippuden/packs/tidy.ts';
import { MAX_PACKS } from '../../../../games/shippuden/public/constants.ts';
import { t } from '../../../../words/messages.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { askOnceForPersistence } from '../../../platform/storage/persistence.ts';
import { listSchema, readEntries } from '../../../platform/storage/readable-entries.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { useOfferUndo } from '../../../ui/kit/undo-notice.tsx';

/** The id is the editor's, and outlasts a change of name. */
const switchSchema = z.object({ id: z.string(), on: z.boolean().default(true) });

/** While a pack has problems it is a `draft`, and no game uses it. The first release also kept an earlier `pack`. */
const keptSchema = z.union([
  switchSchema.extend({ draft: draftSchema, pack: packSchema.optional() }),
  switchSchema.extend({ draft: z.undefined().optional(), pack: packSchema }),
]);
export type KeptPack = z.infer<typeof keptSchema>;
type PlayablePack = Extract<KeptPack, { draft?: undefined }>;

/** In the order of loading, which is the order in which they replace one another's cards. */
export const keptPacks = storedValue(
  'shippuden-packs',
  listSchema.transform((stored) => readEntries(stored, keptSchema)),
  { entries: [], unreadable: [] },
);

export function isPlayable(kept: KeptPack): kept is PlayablePack {
  return kept.draft === undefined;
}

export function nameOf(kept: KeptPack): string {
  return (isPlayable(kept) ? kept.pack.name : kept.draft.name) ?? t('Unnamed pack');
}

export function usePlayablePacks(): PlayablePack[] {
  const { entries } = useObservable(keptPacks);
  return useMemo(() => entries.filter(isPlayable), [entries]);
}

/** The packs that are switched on. */
export function useChosenPacks(): PlayablePack['pack'][] {
  const kept = usePlayablePacks();
  return useMemo(() => kept.filter(({ on }) => on).map(({ pack }) => pack), [kept]);
}

export function changePacks(change: (packs: KeptPack[]) => KeptPack[]): void {
  keptPacks.update((stored) => ({ ...stored, entries: change(stored.entries) }));
  askOnceForPersistence();
}

/** What keeps a sound pack from play: a game takes only so many, and tells them apart by name. */
export function obstacleTo(packs: KeptPack[], id: string, name: string | undefined): 'name' | 'room' | undefined {
  const others = packs.filter((each) => each.id !== id && isPlayable(each));
  if (others.some((each) => nameOf(each).trim() === name?.trim())) return 'name';
  return others.length >= MAX_PACKS ? 'room' : undefined;
}

/** Replaces the pack with its id, or else goes in at `place`. One that meets an obstacle is kept as a draft. */
export function withPack(packs: KeptPack[], kept: KeptPack, place = packs.length): KeptPack[] {
  const { id, on } = kept;
  const next = isPlayable(kept) && obstacleTo(packs, id, kept.pack.name) ? { id, on, draft: draftOf(kept.pack) } : kept;
  const at = packs.findIndex((each) => each.id === id);
  return at < 0 ? packs.toSpliced(place, 0, next) : packs.with(at, next);
}

export function switchPack(id: string, on: boolean): void {
  changePacks((packs) => packs.map((each) => (each.id === id ? { ...each, on } : each)));
}

/** Gives a function that deletes a pack and offers it back. */
export function useDeletePack(): (kept: KeptPack) => void {
  const offerUndo = useOfferUndo();
  return (kept) => {
    const place = keptPacks.get().entries.findIndex(({ id }) => id === kept.id);
    changePacks((packs) => packs.filter(({ id }) => id !== kept.id));
    offerUndo(t('Deleted {pack}.', { pack: nameOf(kept) }), () => changePacks((packs) => withPack(packs, kept, place)));
  };
}

export function newPackId(): string {
  return newSecret().slice(0, 12);
}

/** The built-in or kept card whose id this is, as typed: `Rock Lee` will do for `rock-lee`. */
export function knownCardId(typed: string): CardId | undefined {
  const designs = [...BUILT_IN, ...keptPacks.get().entries.flatMap(({ pack }) => pack?.cards ?? [])];
  return designs.find(({ id }) => id === idFrom(typed))?.id;
}
