// A pack is kept for play whenever it has no problems. Until then it is a draft, and games use its last good version.
import { z } from 'zod';
import { checkDraft, type Draft, draftOf, draftSchema } from '../../../../games/shippuden/packs/draft.ts';
import type { Path } from '../../../../games/shippuden/packs/faults.ts';
import { MAX_PACKS } from '../../../../games/shippuden/public/terms.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { preference } from '../../../platform/storage/preference.ts';
import { type KeptPack, keptPacks } from '../shelf/kept-packs.ts';
import { faultText } from './labels.ts';

const drafts = preference('shippuden-pack-drafts', 1, z.array(z.object({ id: z.string(), draft: draftSchema })), []);

export interface Entry {
  id: string;
  draft: Draft;
  /** The version that games use. */
  kept: KeptPack | undefined;
  unfinished: boolean;
}

export interface FormProblem {
  path: Path;
  message: string;
}

export function usePacks(): Entry[] {
  const [kept, unfinished] = [useObservable(keptPacks), useObservable(drafts)];
  const playable = kept.map((each): Entry => {
    const later = unfinished.find(({ id }) => id === each.id)?.draft;
    return { id: each.id, draft: later ?? draftOf(each.pack), kept: each, unfinished: later !== undefined };
  });
  const others = unfinished.filter(({ id }) => !kept.some((each) => each.id === id));
  return [...playable, ...others.map((each) => ({ ...each, kept: undefined, unfinished: true }))];
}

function shelfProblems(id: string, { name }: Draft): FormProblem[] {
  const others = keptPacks.get().filter((each) => each.id !== id);
  if (others.some(({ pack }) => pack.name.trim() === name?.trim())) {
    return [{ path: ['name'], message: 'Another of your packs has this name.' }];
  }
  const message = `This browser keeps ${MAX_PACKS} packs for play. Delete one to make room.`;
  return others.length >= MAX_PACKS ? [{ path: [], message }] : [];
}

export function problemsOf(id: string, draft: Draft): FormProblem[] {
  const checked = checkDraft(draft);
  const faults = Array.isArray(checked) ? checked : [];
  return [...shelfProblems(id, draft), ...faults.map((fault) => ({ path: fault.path, message: faultText(fault) }))];
}

function put<T extends { id: string }>(list: T[], item: T): T[] {
  return list.some(({ id }) => id === item.id) ? list.map((old) => (old.id === item.id ? item : old)) : [...list, item];
}

export function storePack(id: string, draft: Draft): void {
  const pack = checkDraft(draft);
  if (Array.isArray(pack) || shelfProblems(id, draft).length > 0) {
    drafts.set(put(drafts.get(), { id, draft }));
    return;
  }
  const kept = keptPacks.get();
  keptPacks.set(put(kept, { id, pack, on: kept.find((each) => each.id === id)?.on ?? true }));
  drafts.set(drafts.get().filter((each) => each.id !== id));
}

/** A preference that cannot be written only warns the console, which is too quiet for an evening's typing. */
export function isOnDisk({ unfinished }: Entry): boolean {
  const [name, store] = unfinished ? ['shippuden-pack-drafts', drafts] : ['shippuden-packs', keptPacks];
  try {
    // By length, since reading a value back reorders its fields.
    return localStorage.getItem(`shinobi-table:${name}:1`)?.length === JSON.stringify(store.get()).length;
  } catch {
    return false;
  }
}

/** Returns the way to undo it. */
export function deletePack({ id, draft, kept, unfinished }: Entry): () => void {
  const place = keptPacks.get().findIndex((each) => each.id === id);
  keptPacks.set(keptPacks.get().filter((each) => each.id !== id));
  drafts.set(drafts.get().filter((each) => each.id !== id));
  return () => {
    const fits = kept && shelfProblems(id, draftOf(kept.pack)).length === 0;
    if (fits) keptPacks.set(keptPacks.get().toSpliced(place, 0, kept));
    if (unfinished || !fits) storePack(id, draft);
  };
}
