// The editor's side of the kept packs. A pack is fit for play whenever it has no problems, and a draft until then.

import { checkDraft, type Draft, draftOf } from '../../../../games/shippuden/packs/draft.ts';
import type { Path } from '../../../../games/shippuden/packs/faults.ts';
import { MAX_PACKS } from '../../../../games/shippuden/public/constants.ts';
import { t } from '../../../../words/messages.ts';
import { changePacks, isPlayable, type KeptPack, keptPacks, obstacleTo, withPack } from '../shelf/kept-packs.ts';
import { faultText } from './labels.ts';

export interface FormProblem {
  path: Path;
  message: string;
}

function obstacleProblems(): Record<'name' | 'room', FormProblem> {
  return {
    name: { path: ['name'], message: t('Another of your packs has this name.') },
    room: {
      path: [],
      message: t('This browser keeps {most} packs for play. Delete one to make room.', { most: MAX_PACKS }),
    },
  };
}

export function editable(kept: KeptPack): Draft {
  return isPlayable(kept) ? draftOf(kept.pack) : kept.draft;
}

export function problemsOf(id: string, draft: Draft): FormProblem[] {
  const checked = checkDraft(draft);
  const faults = Array.isArray(checked) ? checked : [];
  const problems = faults.map((fault) => ({ path: fault.path, message: faultText(fault) }));
  const obstacle = obstacleTo(keptPacks.get().entries, id, draft.name);
  return obstacle ? [obstacleProblems()[obstacle], ...problems] : problems;
}

export function storePack(id: string, draft: Draft): void {
  const pack = checkDraft(draft);
  changePacks((packs) => {
    const on = packs.find((each) => each.id === id)?.on ?? true;
    const isDraft = Array.isArray(pack) || obstacleTo(packs, id, draft.name);
    return withPack(packs, isDraft ? { id, on, draft } : { id, on, pack });
  });
}
