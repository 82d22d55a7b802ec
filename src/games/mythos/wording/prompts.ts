import type { CardId } from '../cards/card.ts';
import { cardById } from '../cards/catalogue.ts';
import type { Cause, CharacterVerb, Choice, Prompt } from '../rules/choices.ts';
import { ROUNDS, type Side } from '../rules/terms.ts';
import type { View } from '../rules/view-types.ts';
import { cardLines } from './card-text.ts';
import { FATES, type Part, type Phrase, phrase, sentence, type Voice } from './phrase.ts';

const VERBS: Record<CharacterVerb, string> = {
  powerup: 'to power up',
  removeTokens: 'to remove Power tokens from',
  takeTokens: 'to take Power tokens from',
  hide: 'to hide',
  defeat: 'to defeat',
  move: 'to move',
  takeControl: 'to take control of',
  returnToHand: 'to return to hand',
  lookAt: 'to look at',
  discardTop: 'to discard the top card of',
  forceReveal: 'to be revealed or defeated',
  suppress: 'to set to 0 Power',
};

const ZONES = {
  hand: 'from your hand',
  opponentHand: 'from your opponent’s hand',
  discard: 'from your discard pile',
  deckTop: 'from the top of your deck',
};

const CARD_VERBS = { discard: 'Discard', putOnDeck: 'Put on your deck', takeIntoHand: 'Take into hand' };

export function lineText({ card, line }: Cause): string {
  return cardLines(cardById(card))[line]?.text ?? '';
}

function characterName(view: View, id: number): Part {
  const card = view.characters.find((character) => character.id === id)?.stack.at(-1)?.card;
  return card ? { card } : 'the hidden Character';
}

function question(prompt: Prompt, view: View): Phrase {
  switch (prompt.kind) {
    case 'mulligan':
      return ['keep this hand, or shuffle it back and draw five new cards?'];
    case 'turn':
      return ['your turn: pick a card to play, or pass.'];
    case 'use':
      return [`use this effect? ${prompt.cause ? lineText(prompt.cause) : ''}`.trim()];
    case 'target':
      return phrase`choose ${prompt.picked.length > 0 ? 'another' : 'a'} Character ${VERBS[prompt.verb]}.`;
    case 'destination':
      return phrase`choose the Mission to move ${characterName(view, prompt.character)} to.`;
    case 'mission':
      return prompt.verb === 'putHidden'
        ? ['choose the Mission for the hidden card.']
        : phrase`choose a Mission in which ${VERBS[prompt.verb]} Characters.`;
    case 'card':
      return phrase`choose a card ${ZONES[prompt.zone]} to ${CARD_VERBS[prompt.verb].toLowerCase()}.`;
    case 'play':
      return prompt.zone === 'hidden'
        ? ['choose one of your hidden Characters to reveal.']
        : phrase`choose a Character to play ${ZONES[prompt.zone]}.`;
    case 'putHidden':
      return ['choose a card from your hand to put hidden at a Mission.'];
    case 'revealOrDefeat':
      return phrase`reveal ${characterName(view, prompt.character)}, or it is defeated.`;
    case 'amount':
      return [prompt.of === 'chakra' ? 'how much Chakra will you spend?' : 'how many Power tokens?'];
    case 'copy':
      return ['choose an effect to copy.'];
    case 'order':
      return ['choose the effect to resolve next.'];
    case 'replace':
      return phrase`${characterName(view, prompt.character)} would be ${FATES[prompt.fate]}. Choose whose effect applies instead.`;
    case 'pileOrder':
      return ['choose the card to lie uppermost in the discard pile.'];
  }
}

export function promptLine(prompt: Prompt, view: View): Phrase {
  const asked = phrase`${question(prompt, view)}${prompt.futile ? ' Nothing would be affected.' : ''}`;
  return prompt.cause ? phrase`${{ card: prompt.cause.card }}: ${asked}` : sentence(asked);
}

/** Follows the card that a player has picked up but not yet committed. */
export function stagedLine(prompt: Prompt, card: CardId, isHidden: boolean, playable: boolean): Phrase {
  if (prompt.kind === 'card') return phrase`${CARD_VERBS[prompt.verb]}: ${{ card }}?`;
  if (!playable) return phrase`${{ card }} cannot be ${isHidden ? 'revealed' : 'played'} now.`;
  return isHidden ? phrase`Reveal ${{ card }}?` : phrase`Choose where ${{ card }} goes.`;
}

export function waitingLine(side: Side, view: View, voice: Voice): Phrase {
  const name = voice.name(side);
  if (view.phase === 'mulligan') return phrase`Waiting for ${name} to keep or mulligan.`;
  if (view.resolving) return phrase`Waiting for ${name} to resolve ${{ card: view.resolving.card }}.`;
  return phrase`Waiting for ${name} to ${view.phase === 'action' ? 'play or pass' : 'choose'}.`;
}

export function skippedLine({ cause }: Prompt): Phrase {
  return phrase`${cause ? { card: cause.card } : 'The effect'} had nothing to choose from.`;
}

export function passNote(view: View): string {
  if (view.players.some(({ passed }) => passed)) return view.round === ROUNDS ? 'ends the game' : 'ends the round';
  if (view.edge === view.decider) return 'keeps the Edge';
  return view.figures.passTakesEdge ? 'takes the Edge' : 'Edge is locked';
}

function declineLabel(prompt: Prompt): string {
  if (prompt.kind === 'mulligan') return 'Keep hand';
  if (prompt.kind === 'revealOrDefeat') return 'Let it be defeated';
  if (prompt.kind === 'replace') return 'Let it happen';
  return prompt.kind === 'target' && prompt.picked.length > 0 ? 'Done' : 'Skip effect';
}

/** A word or two for the control that makes this choice. */
export function optionLabel(choice: Choice, prompt: Prompt): string {
  switch (choice.kind) {
    case 'play':
    case 'reveal':
      if (choice.onto !== undefined) return 'Upgrade';
      return choice.kind === 'play' ? 'Play' : 'Reveal';
    case 'playHidden':
      return 'Hidden';
    case 'pass':
      return 'Pass';
    case 'accept':
      if (prompt.kind === 'mulligan') return 'Mulligan';
      return prompt.kind === 'pileOrder' ? 'Keep order' : 'Use effect';
    case 'decline':
      return declineLabel(prompt);
    case 'mission':
      return prompt.kind === 'destination' ? 'Move here' : 'Choose';
    case 'card':
      return prompt.kind === 'card' ? CARD_VERBS[prompt.verb] : 'Put on top';
    case 'amount':
      return String(choice.amount);
    case 'character':
    case 'line':
      return 'Choose';
  }
}
