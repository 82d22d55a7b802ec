// Shippuden choices in a position file's words.
import { inEnglish } from '../../../words/messages.ts';
import { boxOf, cardOf } from '../cards/box.ts';
import { type CardId, STACK_CARDS } from '../cards/card.ts';
import { CARD_TYPES } from '../effects/vocabulary.ts';
import { abilitySources } from '../rules/actions.ts';
import type { Choice, ChoiceOf } from '../rules/choices.ts';
import { playerAt, type State } from '../rules/state.ts';
import { pointText } from '../wording/log.ts';
import { MANUAL_LABELS } from '../wording/prompts.ts';
import { cardName, sourceName } from './names.ts';

const ZONES: Partial<Record<NonNullable<ChoiceOf<'card'>['from']>, string>> = {
  hand: ' from hand',
  discard: ' from the discard pile',
  locations: ' from the Locations',
  lineUp: ' from the Line-Up',
};

function slotNote({ lineUp }: State, { card, slot }: { card: CardId; slot?: number }): string {
  return slot !== undefined && lineUp.indexOf(card) !== lineUp.lastIndexOf(card) ? ` in slot ${slot + 1}` : '';
}

export function spell(state: State, choice: Choice): string {
  const name = 'card' in choice ? cardName(state, choice.card) : '';
  const point = 'point' in choice && choice.point ? ` into ${pointText(choice.point)}` : '';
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
      return `chooses ${inEnglish(MANUAL_LABELS[choice.control])}`;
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
