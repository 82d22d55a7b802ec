// Shippuden choices in a position file's words, which are stored and so are English in every language.

import { boxOf, cardOf } from '../cards/box.ts';
import { type CardId, STACK_CARDS } from '../cards/card.ts';
import { CARD_TYPES, type CardType } from '../effects/vocabulary.ts';
import { abilitySources } from '../rules/actions.ts';
import type { Choice, ChoiceOf, ManualControl } from '../rules/choices.ts';
import { decision } from '../rules/engine.ts';
import { playerAt, type State } from '../rules/state.ts';
import { cardName, sourceName } from './names.ts';

const ZONES: Partial<Record<NonNullable<ChoiceOf<'card'>['from']>, string>> = {
  hand: ' from hand',
  discard: ' from the discard pile',
  locations: ' from the Locations',
  lineUp: ' from the Line-Up',
};

const MANUAL_MOVES: Record<ManualControl, string> = {
  power: '+1 Power',
  chakra: '+1 Chakra',
  draw: 'Draw',
  discard: 'Discard',
  destroy: 'Destroy',
  gainLineUp: 'Gain from Line-Up',
  gainMainDeck: 'Gain from main deck',
  gainKick: 'Gain Kick',
  gainHandSign: 'Gain Hand Sign',
  gainWeakness: 'Gain Weakness',
};

function pointName(type: CardType): string {
  return `${/^[AEIOU]/.test(type) ? 'an' : 'a'} ${type} point`;
}

function slotNote({ lineUp }: State, { card, slot }: { card: CardId; slot?: number }): string {
  return slot !== undefined && lineUp.indexOf(card) !== lineUp.lastIndexOf(card) ? ` in slot ${slot + 1}` : '';
}

export function spell(state: State, choice: Choice): string {
  const name = 'card' in choice ? cardName(state, choice.card) : '';
  const point = 'point' in choice && choice.point ? ` into ${pointName(choice.point)}` : '';
  switch (choice.kind) {
    case 'play':
      return `plays ${name}${point}`;
    case 'playPlain':
      return 'plays all plain Power cards';
    case 'ability': {
      const number = cardOf(state, choice.card).usables.length > 1 ? ` ${choice.ability + 1}` : '';
      return `uses ability${number} of ${sourceName(state, choice.card)}`;
    }
    case 'buy':
      return `${cardOf(state, choice.card).kind === 'archenemy' ? 'defeats' : 'buys'} ${name}${slotNote(state, choice)}`;
    case 'endTurn':
      return 'ends the turn';
    case 'card':
      if (state.frames.at(-1)?.kind === 'attack') return `defends with ${name}`;
      return `chooses ${name}${(choice.from && ZONES[choice.from]) ?? ''}${slotNote(state, choice)}`;
    case 'borrow':
      return `borrows ${name}${slotNote(state, choice)}${point}`;
    case 'option':
      return `chooses option ${choice.option + 1}`;
    case 'manual':
      return `chooses ${MANUAL_MOVES[choice.control]}`;
    case 'accept':
      return 'accepts';
    case 'decline':
      return 'declines';
  }
}

function isTurn({ phase, frames }: State): boolean {
  return phase === 'turn' && frames.length === 0;
}

function usesOf(state: State, card: CardId): Choice[] {
  return cardOf(state, card).usables.map((_, ability) => ({ kind: 'ability', card, ability }));
}

export function attempts(state: State): Choice[] {
  if (!isTurn(state)) return [];
  const plays = playerAt(state, state.decider).hand.flatMap((card): Choice[] => {
    const { type } = cardOf(state, card);
    return [{ kind: 'play', card }, ...(type ? [{ kind: 'play', card, point: type } as const] : [])];
  });
  const onStacks = [state.archenemy ?? [], STACK_CARDS.kick, STACK_CARDS.handSign].flat();
  return [
    ...plays,
    ...abilitySources(state).flatMap(({ id }) => usesOf(state, id)),
    ...state.lineUp.flatMap((card, slot): Choice[] => (card === null ? [] : [{ kind: 'buy', card, slot }])),
    ...onStacks.map((card): Choice => ({ kind: 'buy', card })),
  ];
}

export function slips(state: State): Choice[] {
  if (!isTurn(state)) return [];
  const anyCard = boxOf(state).cards.flatMap(({ id: card, kind }): Choice[] => {
    const plays = [undefined, ...CARD_TYPES].map((point): Choice => ({ kind: 'play', card, point }));
    return [...usesOf(state, card), ...(kind === 'character' ? [] : [...plays, { kind: 'buy', card } as const])];
  });
  return [...anyCard, { kind: 'playPlain' }];
}

export function answerVerbs(state: State): string[] {
  const { prompt } = decision(state, state.decider);
  return prompt.kind === 'transfer' ? [prompt.step.do] : [];
}
