import { useEffect, useEffectEvent, useState } from 'react';
import type { Decision, Seat } from '../../../../core/rules.ts';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import type { CardId } from '../../../../games/shippuden/cards/card.ts';
import { DECLINE, playerAt } from '../../../../games/shippuden/public/queries.ts';
import type { Choice } from '../../../../games/shippuden/public/types.ts';
import type { Shippuden } from '../../../../games/shippuden/types.ts';
import { wentWrong } from '../../../play/table/playback.ts';
import { isAlone } from '../../../play/table/sitting-context.ts';
import type { Followed } from '../../../play/table/use-follow.ts';
import { isRoutine } from './pace.ts';
import type { Controls } from './scene.ts';

/** Answers that the shared question has given for people whom the attack has yet to reach. */
interface Promised {
  /** The attack's place in the log. */
  attack: number;
  answers: Map<Seat, Choice>;
}

function defending(card: CardId): Choice {
  return { kind: 'card', card, from: 'hand' };
}

/** A lone answer is asked for only to keep a secret, and a bot reads nothing into haste. */
function loneAnswer({ prompt, options }: Decision<Shippuden>): Choice | undefined {
  return prompt.kind !== 'turn' && options.length === 1 ? options[0] : undefined;
}

export function useControls(shown: Followed<Shippuden>, people: readonly Seat[]): Controls | undefined {
  const { seats, status, question, beats, log, remark, sending } = shown;
  const { seq, view } = status;
  const [set, setMode] = useState<{ question: number; mode?: 'outside' | 'confirming' }>();
  const [promised, setPromised] = useState<Promised>();
  const decision = !sending && beats.every((beat) => isRoutine(beat, view.decider)) ? status.decision : undefined;
  const choose = (choice: Choice): void => shown.send({ type: 'choose', seq, choice });

  const attack = log.findLastIndex(({ type }) => type === 'attack');
  const answers = decision?.prompt.kind === 'defend' && promised?.attack === attack ? promised.answers : undefined;
  const known = decision && (isAlone(seats) ? loneAnswer(decision) : answers?.get(view.decider));
  const unasked = wentWrong(remark) ? undefined : known;
  const answer = useEffectEvent((_asked: Decision<Shippuden>, choice: Choice): void => choose(choice));
  useEffect(() => {
    if (decision && unasked) answer(decision, unasked);
  }, [decision, unasked]);
  if (!decision || unasked) return undefined;

  const mode = set?.question === question ? set.mode : undefined;
  const controls: Controls = {
    ...decision,
    choose,
    outside: mode === 'outside',
    confirming: mode === 'confirming',
    setMode: (next) => setMode({ question, mode: next }),
  };
  if (decision.prompt.kind !== 'defend' || !view.options.openHands || people.length === 1) return controls;

  const asked = [view.decider, ...decision.prompt.later.filter((seat) => people.includes(seat))];
  const defenses = asked.flatMap((seat) =>
    [...new Set(playerAt(view, seat).hand)].flatMap((card) =>
      cardOf(view, card).design.defense ? [{ seat, card }] : [],
    ),
  );
  const answerAll = (defense?: { seat: Seat; card: CardId }): void => {
    const passing = defense ? asked.slice(0, asked.indexOf(defense.seat)) : asked;
    const all = new Map(passing.map((seat) => [seat, DECLINE]));
    if (defense) all.set(defense.seat, defending(defense.card));
    choose(all.get(view.decider) ?? DECLINE);
    all.delete(view.decider);
    setPromised({ attack, answers: all });
  };
  return { ...controls, anyone: { defenses, answer: answerAll } };
}
