import { type ReactNode, useRef, useState } from 'react';
import { ACCEPT, DECLINE, isBoon } from '../../../../games/mythos/public/queries.ts';
import type { Prompt } from '../../../../games/mythos/public/types.ts';
import type { Mythos } from '../../../../games/mythos/types.ts';
import { plain } from '../../../../games/mythos/wording/phrase.ts';
import { skippedLine } from '../../../../games/mythos/wording/prompts.ts';
import { useSettings } from '../../../platform/storage/settings.ts';
import { isAlone } from '../../../play/table/live-table.ts';
import { Toast } from '../../../play/table/remarks.tsx';
import type { LiveTable } from '../../../play/table/use-connected-table.ts';
import { useQuestion } from '../../../play/table/use-question.ts';
import { attachmentsLost } from './foresight.ts';
import { onlyCard } from './offers.ts';
import { showsLookedAt } from './pace.ts';
import type { Question, Staged } from './scene.ts';

/** A card line may ask several questions, and has had an effect unless all of them were skipped. */
function isSameLine({ cause }: Prompt, other: Prompt | undefined): boolean {
  return cause?.card === other?.cause?.card && cause?.line === other?.cause?.line;
}

export function useAnswering({ table, shown }: LiveTable<Mythos>): { question?: Question; toast?: ReactNode } {
  // A lesson teaches each of its questions.
  const acceptBoons = useSettings().acceptBoons && !table.judging && !table.practice && !table.guide?.strict;
  const lastAnswered = useRef<Prompt>(undefined);
  const [skipped, setSkipped] = useState<Prompt>();
  const question = useQuestion<Mythos, Staged>(shown, {
    automaticChoice: ({ prompt, options }) => {
      if (acceptBoons && isBoon(prompt) && options.some(({ kind }) => kind === 'accept')) return ACCEPT;
      // A lone `decline` is asked only to keep a secret, and a bot learns nothing from a quick answer.
      const isFormality = !showsLookedAt(prompt) && options.every(({ kind }) => kind === 'decline');
      return isFormality && isAlone(shown.seats) ? DECLINE : undefined;
    },
    stagedAtFirst: onlyCard,
    needsConfirming: (state, choice) => attachmentsLost(state, choice).length > 0,
    onSent: ({ prompt }, choice, wasAutomatic) => {
      if (!wasAutomatic) {
        lastAnswered.current = prompt;
        setSkipped(undefined);
      } else if (choice === DECLINE && !isSameLine(prompt, lastAnswered.current)) setSkipped(prompt);
    },
  });
  // The toast would lie over the slots of a card that has been picked up.
  if (skipped && question?.cancel) setSkipped(undefined);
  if (!skipped || (question && isSameLine(question.prompt, skipped))) return { question };
  return { question, toast: <Toast about={skipped}>{plain(skippedLine(skipped))}</Toast> };
}
