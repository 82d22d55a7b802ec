// A choice as one would advise it: "Play Gaara at Mission C for 4".
import type { Decision } from '../../../core/rules.ts';
import { type Label, messages, t } from '../../../words/messages.ts';
import type { CardId } from '../cards/card.ts';
import { cardById, deckCard } from '../cards/catalogue.ts';
import type { CharacterId } from '../rules/basics.ts';
import { type CharacterVerb, type Choice, type ChoiceOf, type Prompt, sameChoice } from '../rules/choices.ts';
import type { View } from '../rules/view-types.ts';
import type { Mythos } from '../types.ts';
import { passNote } from './labels.ts';
import { plain } from './phrase.ts';
import { alteringLine, lineWords } from './prompts.ts';

const TARGETS: Record<CharacterVerb, Label> = messages({
  powerup: 'Power up {character}',
  removeTokens: 'Remove Power tokens from {character}',
  takeTokens: 'Take Power tokens from {character}',
  hide: 'Hide {character}',
  defeat: 'Defeat {character}',
  move: 'Move {character}',
  takeControl: 'Take control of {character}',
  returnToHand: 'Return {character} to hand',
  lookAt: 'Look at {character}',
  discardTop: 'Discard the top card of {character}',
  discardFromStack: 'Discard stacked cards from {character}',
  reclaim: 'Take back {character}',
  graft: 'Attach this card to {character}',
  forceReveal: 'Have {character} revealed or defeated',
  suppress: 'Set {character} to 0 Power',
});

const CARDS = messages({
  discard: 'Discard {card}',
  putOnDeck: 'Put {card} on your deck',
  takeIntoHand: 'Take {card} into your hand',
  show: 'Show {card}',
});

const AMOUNTS = messages({
  chakra: 'Spend {amount} Chakra',
  tokens: 'Choose {amount} of the Power tokens',
  declared: 'Name the number {amount}',
  cardsShuffled: 'Shuffle {amount} from your discard pile into your deck',
});

export function withVersion(id: CardId): string {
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
  if (!character) return t('that Character');
  const { stack, hidden, mission, controller } = character;
  const card = stack.at(-1)?.card;
  const values = { name: card ? cardName(card) : t('Character'), mission };
  if (controller === view.decider)
    return t(hidden ? 'your hidden {name} at Mission {mission}' : 'your {name} at Mission {mission}', values);
  return t(hidden ? 'the enemy hidden {name} at Mission {mission}' : 'the enemy {name} at Mission {mission}', values);
}

function attachmentName(view: View, id: number): string {
  const attachment = view.attachments.find((each) => each.id === id);
  if (!attachment) return t('that Attachment');
  const { card, host } = attachment;
  return t('{card} on {host}', {
    card: cardName(card),
    host: typeof host === 'string' ? t('Mission {mission}', { mission: host }) : characterName(view, host),
  });
}

function priced(move: string, { price }: Choice): string {
  return price === undefined ? move : t('{move} for {price} // a price in Chakra', { move, price });
}

function playText(view: View, options: Choice[], { card: id, mission, onto }: ChoiceOf<'play'>): string {
  const card = cardName(id, options);
  const isAttachment = deckCard(id).type === 'attachment';
  if (onto === undefined)
    return t(isAttachment ? 'Attach {card} to Mission {mission}' : 'Play {card} at Mission {mission}', {
      card,
      mission,
    });
  const host = characterName(view, onto);
  return isAttachment
    ? t('Attach {card} to {host}', { card, host })
    : t('Upgrade {host} to {card}', { host, card: withVersion(id) });
}

function answerText(view: View, prompt: Prompt, accepted: boolean): string {
  const effect = prompt.cause ? t('the effect of {card}', { card: cardName(prompt.cause.card) }) : t('the effect');
  switch (prompt.kind) {
    case 'mulligan':
      return t(accepted ? 'Take a mulligan' : 'Keep this hand');
    case 'alter': {
      const { tag, alters } = alteringLine(view, prompt);
      return accepted
        ? t('Use the {tag} line to alter {effect}', { tag, effect })
        : t('Use only the {tag} line for {effect}', { tag: alters, effect });
    }
    case 'pay':
      return t(accepted ? 'Pay {amount} Chakra for {effect}' : 'Do not pay {amount} Chakra for {effect}', {
        amount: prompt.amount,
        effect,
      });
    case 'topToBottom':
      return t(accepted ? 'Put that card on the bottom of the deck' : 'Leave that card on top of the deck');
    case 'pileOrder':
      return t('Keep the order of the discard pile');
    case 'revealOrDefeat':
      return t('Let {character} be defeated', { character: characterName(view, prompt.character) });
    case 'replace':
      return t('Use no effect to protect {character}', { character: characterName(view, prompt.character) });
    case 'target':
      return prompt.picked.length > 0 ? t('Choose no more Characters') : t('Skip {effect}', { effect });
    default:
      return t(accepted ? 'Use {effect}' : 'Skip {effect}', { effect });
  }
}

function characterText(view: View, prompt: Prompt, id: CharacterId): string {
  const character = characterName(view, id);
  if (prompt.kind === 'target') return t(TARGETS[prompt.verb], { character });
  if (prompt.kind !== 'host') return t('Use the effect of {character} instead', { character });
  return t('Move {attachment} to {character}', { attachment: attachmentName(view, prompt.attachment), character });
}

function missionText(view: View, prompt: Prompt, { mission }: ChoiceOf<'mission'>): string {
  if (prompt.kind !== 'destination' && prompt.kind !== 'host') return t('Choose Mission {mission}', { mission });
  const moved =
    prompt.kind === 'host' ? attachmentName(view, prompt.attachment) : characterName(view, prompt.character);
  return t('Move {moved} to Mission {mission}', { moved, mission });
}

function lineText(view: View, { kind }: Prompt, choice: ChoiceOf<'line'>): string {
  const { character, attachment } = choice;
  const card = character === undefined || attachment ? cardName(choice.card) : characterName(view, character);
  const values = { card, line: plain(lineWords(view, choice)) };
  if (kind === 'order') return t('Resolve first the effect of {card}: “{line}”', values);
  return t(kind === 'copy' ? 'Copy the effect of {card}: “{line}”' : 'Use the effect of {card}: “{line}”', values);
}

/** Spoken to the player who decides, from that player's view. It has no full stop. */
export function describeChoice(view: View, { prompt, options }: Decision<Mythos>, made: Choice): string {
  // A recorded choice has lost its price.
  const choice = options.find((option) => sameChoice(option, made)) ?? made;
  switch (choice.kind) {
    case 'play':
      return priced(playText(view, options, choice), choice);
    case 'playHidden': {
      const values = { card: cardName(choice.card, options), mission: choice.mission };
      if (prompt.kind !== 'turn') return t('Put {card} hidden at Mission {mission}', values);
      return priced(t('Play {card} hidden at Mission {mission}', values), choice);
    }
    case 'reveal': {
      const character = characterName(view, choice.character);
      if (choice.onto === undefined) return priced(t('Reveal {character}', { character }), choice);
      return priced(t('Reveal {character} onto {host}', { character, host: characterName(view, choice.onto) }), choice);
    }
    case 'pass':
      return t('Pass ({note})', { note: passNote(view) });
    case 'accept':
    case 'decline':
      return answerText(view, prompt, choice.kind === 'accept');
    case 'character':
      return characterText(view, prompt, choice.character);
    case 'attachment':
      return t(prompt.kind === 'attachment' && prompt.verb === 'discard' ? 'Discard {card}' : 'Move {card}', {
        card: attachmentName(view, choice.attachment),
      });
    case 'mission':
      return missionText(view, prompt, choice);
    case 'card': {
      const card = cardName(choice.card, options);
      if (prompt.kind === 'card') return t(CARDS[prompt.verb], { card });
      return t('Put {card} on top of the discard pile', { card });
    }
    case 'amount':
      return t(AMOUNTS[prompt.kind === 'amount' ? prompt.of : 'declared'], { amount: choice.amount });
    case 'line':
      return lineText(view, prompt, choice);
  }
}
