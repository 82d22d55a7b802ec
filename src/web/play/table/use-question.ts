import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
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

/** A choice made while the host had yet to answer others. */
export interface EarlyPress<G extends GameTypes> {
  choice: G['choice'];
  /** What the player saw. */
  view: G['view'];
  /** The choices made before it on the same sight. */
  after: G['choice'][];
}

export interface AnswerRules<G extends GameTypes, Staged> {
  /** Whether the player may answer while this beat is still being shown. */
  answersDuring?(beat: Beat<G>): boolean;
  /** The choice to send without asking, if there is one. */
  automaticChoice(decision: Decision<G>): G['choice'] | undefined;
  /** What the table picks up for the player. */
  stagedAtFirst?(state: QuestionState<G, Staged>): Staged | undefined;
  needsConfirming(state: QuestionState<G, Staged>, choice: G['choice']): boolean;
  /**
   * For a control that takes quick taps: what a press that came before the last was answered chooses at the
   * question that follows. Any other such press is lost, since it was made without seeing that question.
   */
  carriedOver?(press: EarlyPress<G>, next: Decision<G>): G['choice'] | undefined;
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
  const { status, question: questionSeq, beats, remark, sending, messages } = shown;
  const [progress, setProgress] = useState<Progress<G, Staged>>();
  const decision = !sending && beats.every((beat) => rules.answersDuring?.(beat)) ? status.decision : undefined;
  const unanswered = useRef<{ messages: number; choices: G['choice'][] }>(undefined);
  const early = useRef<EarlyPress<G>[]>([]);
  const send = (asked: Decision<G>, choice: G['choice'], isAutomatic = false): void => {
    unanswered.current = { messages, choices: [choice, ...early.current.map((press) => press.choice)] };
    rules.onSent?.(asked, choice, isAutomatic);
    shown.send({ type: 'choose', seq: status.seq, choice });
  };

  const sendOrHold = (asked: Decision<G>, choice: G['choice']): void => {
    if (unanswered.current?.messages === messages) {
      early.current.push({ choice, view: status.view, after: [...unanswered.current.choices] });
      unanswered.current.choices.push(choice);
    } else send(asked, choice);
  };
  // Before any newer press can be heard.
  useLayoutEffect(() => {
    if (unanswered.current?.messages === messages) return;
    const press = early.current.shift();
    const choice = press && decision && !remark ? rules.carriedOver?.(press, decision) : undefined;
    if (decision && choice) send(decision, choice);
    else early.current = [];
  });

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
      else sendOrHold(decision, choice);
    },
    confirm: () => unconfirmed && sendOrHold(decision, unconfirmed),
    cancel: staged || unconfirmed ? () => stage(unconfirmed ? staged : undefined) : undefined,
  };
}
