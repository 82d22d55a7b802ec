// Mythos choices in a position file's words.
import { present } from '../../../core/assert.ts';
import { playerName } from '../../../core/notation.ts';
import type { CardId } from '../cards/card.ts';
import { cardsOf } from '../cards/pinned.ts';
import { RANKS, type Rank } from '../rules/basics.ts';
import { type Choice, type ChoiceOf, PASS } from '../rules/choices.ts';
import { decision, whyNotTarget } from '../rules/engine.ts';
import { characterById, findAttachment, findCharacter, ranksInPlay, type State } from '../rules/state.ts';
import { idsOf } from '../rules/zones.ts';
import { cardName, characterName } from './names.ts';

function attachmentName(state: State, id: number): string {
  const { card, controller, host } = present(findAttachment(state, id), 'Attachment');
  const place = typeof host === 'number' ? characterName(state, characterById(state, host)) : `Mission ${host}`;
  return `${playerName(controller)}’s ${cardName(state, card)}, attached to ${place}`;
}

/** A line's source may have left play since it fired, and a copied line is not its source's own. */
function lineName(state: State, { card, line, character }: ChoiceOf<'line'>): string {
  const source = findCharacter(state, character);
  const place = source ? ` for ${playerName(source.controller)} at ${source.mission}` : '';
  return `line ${line + 1} of ${cardName(state, card)}${place}`;
}

export function spell(state: State, choice: Choice): string {
  const named = (id: number): string => characterName(state, characterById(state, id));
  const isMulligan = state.phase === 'mulligan';
  switch (choice.kind) {
    case 'play':
      return `plays ${cardName(state, choice.card)} ${choice.onto === undefined ? `at ${choice.mission}` : `onto ${named(choice.onto)}`}`;
    case 'playHidden':
      return `plays ${cardName(state, choice.card)} hidden at ${choice.mission}`;
    case 'reveal':
      return `reveals ${named(choice.character)}${choice.onto === undefined ? '' : ` onto ${named(choice.onto)}`}`;
    case 'pass':
      return 'passes';
    case 'accept':
      return isMulligan ? 'takes a mulligan' : 'accepts';
    case 'decline':
      return isMulligan ? 'keeps the hand' : 'declines';
    case 'character':
      return `chooses ${named(choice.character)}`;
    case 'attachment':
      return `chooses ${attachmentName(state, choice.attachment)}`;
    case 'mission':
      return `chooses Mission ${choice.mission}`;
    case 'card':
      return `chooses ${cardName(state, choice.card)}`;
    case 'amount':
      return `chooses ${choice.amount}`;
    case 'line':
      return `chooses ${lineName(state, choice)}`;
  }
}

function playsOf(cards: readonly CardId[], ranks: readonly Rank[]): Choice[] {
  return cards.flatMap((card) =>
    ranks.flatMap((mission): Choice[] => [
      { kind: 'play', card, mission },
      { kind: 'playHidden', card, mission },
    ]),
  );
}

function isTurn({ phase, frames }: State): boolean {
  return phase === 'action' && frames.length === 0;
}

export function attempts(state: State): Choice[] {
  if (!isTurn(state)) return [];
  const { characters, decider, players } = state;
  const hand = [...new Set(idsOf(players[decider].hand))];
  const ontoEach = characters.flatMap(({ id, mission }) =>
    hand.map((card): Choice => ({ kind: 'play', card, mission, onto: id })),
  );
  const reveals = characters
    .filter(({ hidden, controller }) => hidden && controller === decider)
    .flatMap(({ id, mission }): Choice[] => [
      { kind: 'reveal', character: id },
      ...characters
        .filter((host) => host.mission === mission && host.id !== id)
        .map((host): Choice => ({ kind: 'reveal', character: id, onto: host.id })),
    ]);
  return [...playsOf(hand, ranksInPlay(state)), ...ontoEach, ...reveals, PASS];
}

export function slips(state: State): Choice[] {
  if (!isTurn(state)) {
    const missed = state.characters.filter(({ id }) => whyNotTarget(state, id));
    return missed.map(({ id }) => ({ kind: 'character', character: id }));
  }
  const cards = [...idsOf(state.players[state.decider].hand), ...cardsOf(state).map(({ id }) => id)];
  return [...playsOf(cards, RANKS), ...state.characters.map(({ id }): Choice => ({ kind: 'reveal', character: id }))];
}

/** By what a prompt does, or else by its kind. */
const ANSWER_VERBS: Partial<Record<string, string[]>> = {
  activate: ['use'],
  copy: ['copy'],
  defeat: ['defeat'],
  destination: ['move'],
  discard: ['discard'],
  discardFromStack: ['discard'],
  discardTop: ['discard'],
  gather: ['move'],
  graft: ['attach'],
  hide: ['hide'],
  lookAt: ['look'],
  move: ['move'],
  order: ['resolve'],
  powerup: ['power'],
  putHidden: ['put'],
  putOnDeck: ['put'],
  reclaim: ['take'],
  removeTokens: ['remove'],
  returnToHand: ['return'],
  show: ['show'],
  suppress: ['set'],
  takeControl: ['take'],
  takeIntoHand: ['take'],
  takeTokens: ['take'],
};

export function answerVerbs(state: State): string[] {
  const { prompt } = decision(state, state.decider);
  return ANSWER_VERBS['verb' in prompt ? prompt.verb : prompt.kind] ?? [];
}
