import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { deckCard } from '../../../../games/mythos/cards/catalogue.ts';
import { only } from '../../../../games/mythos/public/queries.ts';
import type {
  Attachment,
  CardView,
  CharacterId,
  CharacterView,
  Choice,
  Prompt,
  Rank,
  View,
} from '../../../../games/mythos/public/types.ts';
import type { Mythos } from '../../../../games/mythos/types.ts';
import { offerOf, type Offer as TableOffer } from '../../../play/table/offer.ts';
import type { QuestionState, Staged } from './scene.ts';

export type Offer = TableOffer<Mythos>;

export function faceOf(character: CharacterView): CardId | null {
  return character.stack.at(-1)?.card ?? null;
}

export function knownCards(cards: CardView[]): CardId[] {
  return cards.flatMap(({ card }) => (card ? [card] : []));
}

/** What a card goes on, if it is an Attachment. */
export function goesOn(id: CardId): 'character' | 'mission' | undefined {
  const card = deckCard(id);
  if (card.type !== 'attachment') return undefined;
  return card.host === 'mission' ? 'mission' : 'character';
}

export function attachmentsOn(view: View, host: Attachment['host']): Attachment[] {
  return view.attachments.filter((attachment) => attachment.host === host);
}

/** Something in play is to be picked, so whatever cannot be is dimmed. */
export function isAiming({ options, staged }: QuestionState): boolean {
  if (staged) return goesOn(staged.card) === 'character';
  return options.some(({ kind }) => kind === 'character' || kind === 'line' || kind === 'attachment');
}

export function drawsOnHand(prompt: Prompt): boolean {
  return prompt.kind === 'turn' || prompt.kind === 'putHidden' || ('zone' in prompt && prompt.zone === 'hand');
}

export function optionsFor({ options }: QuestionState, staged: Staged): Choice[] {
  return options.filter((option) =>
    staged.from === 'board'
      ? option.kind === 'reveal' && option.character === staged.character
      : 'card' in option && option.card === staged.card,
  );
}

/** A hidden Character of the decider's, when the question is one that a reveal can answer. */
export function stageable({ prompt, view }: QuestionState, character: CharacterView): Staged | undefined {
  const card = faceOf(character);
  const revealing =
    prompt.kind === 'turn' ||
    (prompt.kind === 'play' && (prompt.zone === 'hand' || prompt.zone === 'hidden')) ||
    (prompt.kind === 'revealOrDefeat' && prompt.character === character.id);
  if (!revealing || !card || !character.hidden || character.controller !== view.decider) return undefined;
  return { from: 'board', card, character: character.id };
}

/** When an effect leaves only one card to play or give up, the table picks it up for the player. */
export function onlyCard(question: QuestionState): Staged | undefined {
  const { prompt, options, view } = question;
  const [card, other] = new Set(options.flatMap((option) => ('card' in option ? [option.card] : [])));
  if (card && !other && 'zone' in prompt) {
    if (prompt.kind === 'play' && (prompt.zone === 'discard' || prompt.zone === 'deck')) return { from: 'tray', card };
    if (prompt.kind === 'card' && prompt.zone === 'hand')
      return { from: 'hand', card, index: knownCards(view.players[view.decider].hand).indexOf(card) };
  }
  const named = view.characters.find(({ id }) => prompt.kind === 'revealOrDefeat' && id === prompt.character);
  return named && stageable(question, named);
}

function faceUpPlay(staged: Staged, mission: Rank, onto?: CharacterId): Choice {
  const host = onto === undefined ? {} : { onto };
  return staged.from === 'board'
    ? { kind: 'reveal', character: staged.character, ...host }
    : { kind: 'play', card: staged.card, mission, ...host };
}

function faceUpOffer(question: QuestionState, staged: Staged, mission: Rank): Offer {
  const alone = offerOf<Mythos>(question, faceUpPlay(staged, mission));
  const { name } = deckCard(staged.card);
  const namesake = question.view.characters.find((character) => {
    const face = faceOf(character);
    const isBeside = character.mission === mission && character.controller === question.view.decider;
    return isBeside && !character.hidden && face !== null && face !== staged.card && deckCard(face).name === name;
  });
  return alone.legal || !namesake || goesOn(staged.card)
    ? alone
    : offerOf<Mythos>(question, faceUpPlay(staged, mission, namesake.id));
}

/** What can be done at a Mission. The first is what a card dropped anywhere on it does. */
export function missionOffers(question: QuestionState, mission: Rank): Offer[] {
  const { prompt, options, staged, unconfirmed, view } = question;
  if (unconfirmed) return [];
  if (prompt.kind === 'host')
    return options.some(({ kind }) => kind === 'mission')
      ? [offerOf<Mythos>(question, { kind: 'mission', mission })]
      : [];
  if (prompt.kind === 'destination' || prompt.kind === 'mission') {
    const isThere = view.characters.some(
      (character) => 'character' in prompt && character.id === prompt.character && character.mission === mission,
    );
    return isThere ? [] : [offerOf<Mythos>(question, { kind: 'mission', mission })];
  }
  if (!staged || prompt.kind === 'card') return [];
  if (staged.from === 'board') {
    const isHere = view.characters.some(
      (character) => character.id === staged.character && character.mission === mission,
    );
    return isHere ? [faceUpOffer(question, staged, mission)] : [];
  }
  const hidden = offerOf<Mythos>(question, { kind: 'playHidden', card: staged.card, mission });
  if (prompt.kind === 'putHidden') return [hidden];
  return [faceUpOffer(question, staged, mission), ...(prompt.kind === 'turn' ? [hidden] : [])];
}

/** An Attachment for a Character goes on its host, so no slot offers to play it face-up. */
export function slotOffers(question: QuestionState, mission: Rank): Offer[] {
  const needsHost = question.staged && goesOn(question.staged.card) === 'character';
  return missionOffers(question, mission).filter(({ choice }) => !needsHost || choice.kind === 'playHidden');
}

/** The options that name one of these Attachments, or one of its lines. */
export function optionsAmong({ options }: QuestionState, attachments: readonly Attachment[]): Choice[] {
  return options.filter((option) => 'attachment' in option && attachments.some(({ id }) => id === option.attachment));
}

/** The options that name this Character or what it carries. */
export function optionsAbout(question: QuestionState, id: CharacterId): Choice[] {
  const naming = question.options.filter(
    (option) => ('onto' in option && option.onto === id) || ('character' in option && option.character === id),
  );
  return [...naming, ...optionsAmong(question, attachmentsOn(question.view, id))];
}

/** The options that put something at this Mission, other than on a Character. */
export function optionsAt({ options }: QuestionState, mission: Rank): Choice[] {
  return options.filter(
    (option) => 'mission' in option && option.mission === mission && !('onto' in option && option.onto),
  );
}

export function characterOffer(question: QuestionState, character: CharacterView): Offer | undefined {
  const { prompt, options, staged, unconfirmed, view } = question;
  if (unconfirmed) return undefined;
  if (prompt.kind === 'target' || prompt.kind === 'replace' || prompt.kind === 'host') {
    return offerOf<Mythos>(question, { kind: 'character', character: character.id });
  }
  const [only, another] =
    prompt.kind === 'attachment'
      ? optionsAmong(question, attachmentsOn(view, character.id))
      : options.filter((option) => option.kind === 'line' && option.character === character.id);
  if (only && !another) return { choice: only, legal: true };
  if (!staged || prompt.kind === 'card' || prompt.kind === 'putHidden') return undefined;
  if (staged.from === 'board' && staged.character === character.id) return undefined;
  const host = goesOn(staged.card);
  if (host ? host === 'mission' : character.hidden || character.controller !== view.decider) return undefined;
  const elsewhere = view.characters.some(
    ({ id, mission }) => staged.from === 'board' && id === staged.character && mission !== character.mission,
  );
  return elsewhere ? undefined : offerOf<Mythos>(question, faceUpPlay(staged, character.mission, character.id));
}

/** Giving up the staged card, where that is what is asked. */
export function cardOffer(question: QuestionState): Offer | undefined {
  const { prompt, staged } = question;
  return staged && prompt.kind === 'card' ? offerOf<Mythos>(question, { kind: 'card', card: staged.card }) : undefined;
}

/** The cards to lay out for a question about a zone that is not on the board, top card first. */
export function trayCards({ prompt, options, view }: QuestionState): CardId[] {
  const { hand, deck } = view.players[view.decider];
  if (prompt.kind === 'mulligan') return knownCards(hand);
  if (prompt.kind === 'pileOrder') return prompt.cards;
  if (prompt.kind === 'topToBottom') return knownCards(view.players[prompt.deck].deck.slice(-1));
  if (!('zone' in prompt) || prompt.zone === 'hand' || prompt.zone === 'hidden') return [];
  const unseen = deck.findLastIndex(({ seen }) => (seen & only(view.decider)) === 0);
  const lookedAt = prompt.zone === 'deckTop' ? knownCards(deck.slice(unseen + 1)) : [];
  const offered = new Set(options.flatMap((option) => ('card' in option ? [option.card] : [])));
  return [...lookedAt.reverse(), ...[...offered].filter((card) => !lookedAt.includes(card))];
}
