import { useEffect, useEffectEvent, useState } from 'react';
import type { Decision, GameTypes } from '../../../core/rules.ts';
import type { Beat } from '../../../protocol/messages.ts';
import { wentWrong } from './playback.ts';
import type { LivePlayback } from './use-playback.ts';

/** A decision, and how far the player has got in answering it. */
export interface QuestionState<G extends GameTypes, Staged> extends Decision<G> {
  view: G['view'];
  /** What the player has picked up. Nothing is sent until it is put somewhere. */
  staged?: Staged;
  /** A choice that is held back until `confirm`. */
  unconfirmed?: G['choice'];
}

export interface Question<G extends GameTypes = GameTypes, Staged = unknown> extends QuestionState<G, Staged> {
  stage(staged: Staged | undefined): void;
  choose(choice: G['choice']): void;
  confirm(): void;
  /** Undoes the player's last step. Absent if they have taken none. */
  cancel?(): void;
}

export interface AnswerRules<G extends GameTypes, Staged> {
  /** Whether the player may answer while this beat is still being shown. */
  answersDuring?(beat: Beat<G>): boolean;
  /** The choice to send without asking, if there is one. */
  automaticChoice(decision: Decision<G>): G['choice'] | undefined;
  /** What the table picks up for the player. */
  stagedAtFirst?(state: QuestionState<G, Staged>): Staged | undefined;
  needsConfirming(state: QuestionState<G, Staged>, choice: G['choice']): boolean;
  onSent?(decision: Decision<G>, choice: G['choice'], wasAutomatic: boolean): void;
}

interface Progress<G extends GameTypes, Staged> extends Pick<QuestionState<G, Staged>, 'staged' | 'unconfirmed'> {
  questionSeq: number;
}

/** Undefined unless someone at this screen must decide now. */
export function useQuestion<G extends GameTypes, Staged>(
  shown: LivePlayback<G>,
  rules: AnswerRules<G, Staged>,
): Question<G, Staged> | undefined {
  const { status, question: questionSeq, beats, remark, sending } = shown;
  const [progress, setProgress] = useState<Progress<G, Staged>>();
  const decision = !sending && beats.every((beat) => rules.answersDuring?.(beat)) ? status.decision : undefined;
  const send = (asked: Decision<G>, choice: G['choice'], isAutomatic = false): void => {
    rules.onSent?.(asked, choice, isAutomatic);
    shown.send({ type: 'choose', seq: status.seq, choice });
  };

  const automatic = decision && !wentWrong(remark) ? rules.automaticChoice(decision) : undefined;
  const sendLatest = useEffectEvent(send);
  useEffect(() => {
    if (decision && automatic) sendLatest(decision, automatic, true);
  }, [decision, automatic]);
  if (!decision || automatic) return undefined;

  const { staged, unconfirmed } = progress?.questionSeq === questionSeq ? progress : {};
  const asked = { ...decision, view: status.view };
  const state = { ...asked, staged: staged ?? rules.stagedAtFirst?.(asked), unconfirmed };
  const stage = (next: Staged | undefined): void => setProgress({ questionSeq, staged: next });
  return {
    ...state,
    stage,
    choose: (choice) => {
      if (rules.needsConfirming(state, choice)) setProgress({ questionSeq, staged, unconfirmed: choice });
      else send(decision, choice);
    },
    confirm: () => unconfirmed && send(decision, unconfirmed),
    cancel: staged || unconfirmed ? () => stage(unconfirmed ? staged : undefined) : undefined,
  };
}
