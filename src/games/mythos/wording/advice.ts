// A choice as one would advise it: "Play Gaara at Mission C for 4".
import { capitalised } from '../../../core/phrase.ts';
import type { Decision } from '../../../core/rules.ts';
import type { CardId } from '../cards/card.ts';
import { cardById, deckCard } from '../cards/catalogue.ts';
import type { CharacterId } from '../rules/basics.ts';
import { type Choice, type ChoiceOf, type Prompt, sameChoice } from '../rules/choices.ts';
import type { View } from '../rules/view-types.ts';
import type { Mythos } from '../types.ts';
import { alteringLine, lineText, passNote, VERBS } from './prompts.ts';

function withVersion(id: CardId): string {
  const { name, version } = deckCard(id);
  return `${name} (${version})`;
}

/** With its version, if a namesake is on offer too. */
function cardName(id: CardId, options: readonly Choice[] = []): string {
  const { name } = cardById(id);
  const isShared = options.some(
    (option) => 'card' in option && option.card !== id && cardById(option.card).name === name,
  );
  return isShared && cardById(id).type === 'character' ? withVersion(id) : name;
}

function characterName(view: View, id: CharacterId): string {
  const character = view.characters.find((each) => each.id === id);
  if (!character) return 'that Character';
  const card = character.stack.at(-1)?.card;
  const whose = character.controller === view.decider ? 'your' : 'the enemy';
  return `${whose} ${character.hidden ? 'hidden ' : ''}${card ? cardName(card) : 'Character'} at Mission ${character.mission}`;
}

function attachmentName(view: View, id: number): string {
  const attachment = view.attachments.find((each) => each.id === id);
  if (!attachment) return 'that Attachment';
  const { card, host } = attachment;
  return `${cardName(card)} on ${typeof host === 'string' ? `Mission ${host}` : characterName(view, host)}`;
}

function priced(text: string, { price }: Choice): string {
  return price === undefined ? text : `${text} for ${price}`;
}

function playText(view: View, options: Choice[], { card, mission, onto }: ChoiceOf<'play'>): string {
  const name = cardName(card, options);
  const isAttachment = deckCard(card).type === 'attachment';
  if (onto === undefined)
    return isAttachment ? `Attach ${name} to Mission ${mission}` : `Play ${name} at Mission ${mission}`;
  const host = characterName(view, onto);
  return isAttachment ? `Attach ${name} to ${host}` : `Upgrade ${host} to ${withVersion(card)}`;
}

function answerText(view: View, prompt: Prompt, accepted: boolean): string {
  const effect = prompt.cause ? `the effect of ${cardName(prompt.cause.card)}` : 'the effect';
  switch (prompt.kind) {
    case 'mulligan':
      return accepted ? 'Take a mulligan' : 'Keep this hand';
    case 'alter': {
      const { tag, alters } = alteringLine(view, prompt);
      return accepted ? `Use the ${tag} line to alter ${effect}` : `Use only the ${alters} line for ${effect}`;
    }
    case 'pay':
      return `${accepted ? 'Pay' : 'Do not pay'} ${prompt.amount} Chakra for ${effect}`;
    case 'topToBottom':
      return accepted ? 'Put that card on the bottom of the deck' : 'Leave that card on top of the deck';
    case 'pileOrder':
      return 'Keep the order of the discard pile';
    case 'revealOrDefeat':
      return `Let ${characterName(view, prompt.character)} be defeated`;
    case 'replace':
      return `Use no effect to protect ${characterName(view, prompt.character)}`;
    case 'target':
      return prompt.picked.length > 0 ? 'Choose no more Characters' : `Skip ${effect}`;
    default:
      return `${accepted ? 'Use' : 'Skip'} ${effect}`;
  }
}

function characterText(view: View, prompt: Prompt, id: CharacterId): string {
  const name = characterName(view, id);
  if (prompt.kind === 'host') return `Move ${attachmentName(view, prompt.attachment)} to ${name}`;
  if (prompt.kind !== 'target') return `Use the effect of ${name} instead`;
  if (prompt.verb === 'returnToHand') return `Return ${name} to hand`;
  if (prompt.verb === 'suppress') return `Set ${name} to 0 Power`;
  if (prompt.verb === 'forceReveal') return `Have ${name} revealed or defeated`;
  return `${capitalised(VERBS[prompt.verb].replace('to ', ''))} ${name}`;
}

function missionText(view: View, prompt: Prompt, { mission }: ChoiceOf<'mission'>): string {
  if (prompt.kind === 'destination') return `Move ${characterName(view, prompt.character)} to Mission ${mission}`;
  if (prompt.kind === 'host') return `Move ${attachmentName(view, prompt.attachment)} to Mission ${mission}`;
  return `Choose Mission ${mission}`;
}

function cardText(prompt: Prompt, name: string): string {
  if (prompt.kind !== 'card') return `Put ${name} on top of the discard pile`;
  return {
    discard: `Discard ${name}`,
    putOnDeck: `Put ${name} on your deck`,
    takeIntoHand: `Take ${name} into your hand`,
    show: `Show ${name}`,
  }[prompt.verb];
}

function amountText(prompt: Prompt, amount: number): string {
  const of = prompt.kind === 'amount' ? prompt.of : 'declared';
  return {
    chakra: `Spend ${amount} Chakra`,
    tokens: `Choose ${amount} of the Power tokens`,
    declared: `Name the number ${amount}`,
    cardsShuffled: `Shuffle ${amount} from your discard pile into your deck`,
  }[of];
}

/** Spoken to the player who decides, from that player's view. It has no full stop. */
export function describeChoice(view: View, { prompt, options }: Decision<Mythos>, made: Choice): string {
  // A recorded choice has lost its price.
  const choice = options.find((option) => sameChoice(option, made)) ?? made;
  switch (choice.kind) {
    case 'play':
      return priced(playText(view, options, choice), choice);
    case 'playHidden': {
      const where = `${cardName(choice.card, options)} hidden at Mission ${choice.mission}`;
      return prompt.kind === 'turn' ? priced(`Play ${where}`, choice) : `Put ${where}`;
    }
    case 'reveal': {
      const onto = choice.onto === undefined ? '' : ` onto ${characterName(view, choice.onto)}`;
      return priced(`Reveal ${characterName(view, choice.character)}${onto}`, choice);
    }
    case 'pass':
      return `Pass (${passNote(view)})`;
    case 'accept':
    case 'decline':
      return answerText(view, prompt, choice.kind === 'accept');
    case 'character':
      return characterText(view, prompt, choice.character);
    case 'attachment':
      return `${prompt.kind === 'attachment' && prompt.verb === 'discard' ? 'Discard' : 'Move'} ${attachmentName(view, choice.attachment)}`;
    case 'mission':
      return missionText(view, prompt, choice);
    case 'card':
      return cardText(prompt, cardName(choice.card, options));
    case 'amount':
      return amountText(prompt, choice.amount);
    case 'line': {
      const whose =
        choice.character === undefined || choice.attachment
          ? cardName(choice.card)
          : characterName(view, choice.character);
      const verb = prompt.kind === 'order' ? 'Resolve first' : prompt.kind === 'copy' ? 'Copy' : 'Use';
      return `${verb} the effect of ${whose}: “${lineText(view, choice)}”`;
    }
  }
}
