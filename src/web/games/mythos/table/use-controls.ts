import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Decision } from '../../../../core/rules.ts';
import { ACCEPT, DECLINE, isBoon } from '../../../../games/mythos/public/queries.ts';
import type { Choice, Prompt } from '../../../../games/mythos/public/types.ts';
import type { Mythos } from '../../../../games/mythos/types.ts';
import { useSettings } from '../../../platform/storage/settings.ts';
import { wentWrong } from '../../../play/table/playback.ts';
import { isAlone, useSeated } from '../../../play/table/sitting-context.ts';
import type { Followed } from '../../../play/table/use-follow.ts';
import { type Asking, onlyCard, type Staged } from './offers.ts';
import { warningFor } from './outlook.ts';
import { showsLookedAt } from './pace.ts';
import type { Controls } from './table-context.ts';

interface Answering {
  controls?: Controls;
  /** Puts down the card that the player picked up. Absent if there is none. */
  cancel?(): void;
  /** The latest question that the table declined unasked. */
  skipped?: Prompt;
}

/** A lone `decline` is asked only to keep a secret from the opponent, and a bot reads nothing into haste. */
function unaskedAnswer(
  { prompt, options }: Decision<Mythos>,
  acceptBoons: boolean,
  alone: boolean,
): Choice | undefined {
  if (acceptBoons && isBoon(prompt) && options.some(({ kind }) => kind === 'accept')) return ACCEPT;
  return alone && !showsLookedAt(prompt) && options.every(({ kind }) => kind === 'decline') ? DECLINE : undefined;
}

/** A line that asks several times has not come to nothing just because one of its questions has. */
function isSameLine({ cause }: Prompt, other: Prompt | undefined): boolean {
  return cause?.card === other?.cause?.card && cause?.line === other?.cause?.line;
}

export function useControls(shown: Followed<Mythos>): Answering {
  const { status, question, beats, seats, remark, sending } = shown;
  const { judging, guide } = useSeated().table;
  // A lesson teaches each of its questions.
  const acceptBoons = useSettings().acceptBoons && !judging && !guide?.strict;
  const [picked, setPicked] = useState<{ question: number; card?: Staged; warning?: Asking['warning'] }>();
  const lastAnswered = useRef<Prompt>(undefined);
  const [skipped, setSkipped] = useState<Prompt>();
  const { seq, view } = status;
  const decision = beats.length === 0 && !sending ? status.decision : undefined;
  const send = (choice: Choice): void => shown.send({ type: 'choose', seq, choice });

  const unasked = decision && !wentWrong(remark) ? unaskedAnswer(decision, acceptBoons, isAlone(seats)) : undefined;
  const answer = useEffectEvent((asked: Decision<Mythos>, choice: Choice): void => {
    if (choice === DECLINE && !isSameLine(asked.prompt, lastAnswered.current)) setSkipped(asked.prompt);
    send(choice);
  });
  useEffect(() => {
    if (decision && unasked) answer(decision, unasked);
  }, [decision, unasked]);

  if (!decision || unasked) return { skipped };
  const stage = (card: Staged | undefined): void => {
    setSkipped(undefined);
    setPicked({ question, card });
  };
  const { card: byPlayer, warning } = picked?.question === question ? picked : {};
  const asking = { ...decision, view };
  const commit = (choice: Choice): void => {
    lastAnswered.current = decision.prompt;
    setSkipped(undefined);
    send(choice);
  };
  const choose = (choice: Choice): void => {
    const raised = warningFor(asking, choice);
    if (raised) setPicked({ question, card: byPlayer, warning: raised });
    else commit(choice);
  };
  const confirm = (): void => warning && commit(warning.play);
  return {
    controls: { ...asking, staged: byPlayer ?? onlyCard(asking), warning, stage, choose, confirm },
    cancel: (byPlayer ?? warning) && (() => stage(warning && byPlayer)),
    skipped: isSameLine(decision.prompt, skipped) ? undefined : skipped,
  };
}
