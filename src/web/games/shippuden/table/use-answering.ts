import { useEffect, useState } from 'react';
import type { Decision, Seat } from '../../../../core/rules.ts';
import { isSameChoice } from '../../../../core/same-choice.ts';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import { DECLINE, playerAt } from '../../../../games/shippuden/public/queries.ts';
import type { Choice } from '../../../../games/shippuden/public/types.ts';
import type { Shippuden } from '../../../../games/shippuden/types.ts';
import { wasteLine } from '../../../../games/shippuden/wording/prompts.ts';
import { isAlone } from '../../../play/table/live-table.ts';
import type { LiveTable } from '../../../play/table/use-connected-table.ts';
import { type EarlyPress, useQuestion } from '../../../play/table/use-question.ts';
import { isRoutine } from './pace.ts';
import type { Defense, Question, Staged } from './scene.ts';

/** Answers given in advance, for people whom the attack has yet to reach. */
interface EarlyAnswers {
  /** The attack's place in the log. */
  attack: number;
  bySeat: Map<Seat, Choice>;
}

/** Quick taps play the cards that were in the hand, never one that a play has just drawn, and work the manual controls. */
function carriedOver(
  { choice, view, after }: EarlyPress<Shippuden>,
  { options }: Decision<Shippuden>,
): Choice | undefined {
  if (choice.kind === 'manual') return options.find((option) => isSameChoice(option, choice));
  if (choice.kind !== 'play') return undefined;
  const isOfPile = (other: Choice): boolean => other.kind === 'play' && other.card === choice.card;
  const copies = playerAt(view, view.decider).hand.filter((card) => card === choice.card);
  return after.filter(isOfPile).length < copies.length ? options.find(isOfPile) : undefined;
}

export function useAnswering({ shown, people, voice, awaited, takeDevice }: LiveTable<Shippuden>): {
  question?: Question;
} {
  const { view } = shown.status;
  const [early, setEarly] = useState<EarlyAnswers>();
  const attack = shown.log.findLastIndex(({ type }) => type === 'attack');
  const question = useQuestion<Shippuden, Staged>(shown, {
    answersDuring: (beat) => isRoutine(beat, view.decider),
    automaticChoice: ({ prompt, options }) => {
      // A lone answer is asked for only to keep a secret, and a bot learns nothing from a quick answer.
      if (isAlone(shown.seats)) return prompt.kind !== 'turn' && options.length === 1 ? options[0] : undefined;
      return prompt.kind === 'defend' && early?.attack === attack ? early.bySeat.get(view.decider) : undefined;
    },
    carriedOver,
    needsConfirming: ({ options }, { kind }) =>
      kind === 'endTurn' && wasteLine(options, { ...voice, revision: view.revision, packs: view.packs }) !== undefined,
  });
  // Characters are chosen before anyone has a card to hide.
  useEffect(() => {
    if (awaited !== undefined && view.phase === 'characters') takeDevice(awaited);
  });
  if (question?.prompt.kind !== 'defend' || !view.options.openHands || people.length === 1) return { question };

  const asked = [view.decider, ...question.prompt.later.filter((seat) => people.includes(seat))];
  const defenses = asked.flatMap((seat) =>
    [...new Set(playerAt(view, seat).hand)].flatMap((card) =>
      cardOf(view, card).design.defense ? [{ seat, card }] : [],
    ),
  );
  const answer = (defense?: Defense): void => {
    const declining = defense ? asked.slice(0, asked.indexOf(defense.seat)) : asked;
    const bySeat = new Map(declining.map((seat) => [seat, DECLINE]));
    if (defense) bySeat.set(defense.seat, { kind: 'card', card: defense.card, from: 'hand' });
    question.choose(bySeat.get(view.decider) ?? DECLINE);
    bySeat.delete(view.decider);
    setEarly({ attack, bySeat });
  };
  return { question: { ...question, anyone: { defenses, answer } } };
}
