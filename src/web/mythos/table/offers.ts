import type { Decision } from '../../../core/rules.ts';
import type { CardId } from '../../../games/mythos/cards/card.ts';
import { characterCard } from '../../../games/mythos/cards/catalogue.ts';
import { type Choice, type Prompt, sameChoice } from '../../../games/mythos/rules/choices.ts';
import type { CharacterId, Rank } from '../../../games/mythos/rules/terms.ts';
import type { CardView, CharacterView, View } from '../../../games/mythos/rules/view-types.ts';
import type { Mythos } from '../../../games/mythos/types.ts';

/** A card that the player has picked up. Nothing is sent until it is put somewhere. */
export type Staged = { card: CardId } & (
  | { from: 'hand'; index: number }
  | { from: 'tray' }
  | { from: 'board'; character: CharacterId }
);

export interface Asking extends Decision<Mythos> {
  view: View;
  staged?: Staged;
}

/** What pressing something would choose. An illegal one is sent too, since the refusal says why. */
export interface Offer {
  choice: Choice;
  legal: boolean;
}

export function faceOf(character: CharacterView): CardId | null {
  return character.stack.at(-1)?.card ?? null;
}

export function knownCards(cards: CardView[]): CardId[] {
  return cards.flatMap(({ card }) => (card ? [card] : []));
}

function offerOf({ options }: Asking, wanted: Choice): Offer {
  const listed = options.find((option) => sameChoice(option, wanted));
  return { choice: listed ?? wanted, legal: listed !== undefined };
}

export function drawsOnHand(prompt: Prompt): boolean {
  return prompt.kind === 'turn' || prompt.kind === 'putHidden' || ('zone' in prompt && prompt.zone === 'hand');
}

export function optionsFor({ options }: Asking, staged: Staged): Choice[] {
  return options.filter((option) =>
    staged.from === 'board'
      ? option.kind === 'reveal' && option.character === staged.character
      : 'card' in option && option.card === staged.card,
  );
}

/** A hidden Character of the decider's, when the question is one that a reveal can answer. */
export function stageable({ prompt, view }: Asking, character: CharacterView): Staged | undefined {
  const card = faceOf(character);
  const revealing =
    prompt.kind === 'turn' ||
    (prompt.kind === 'play' && (prompt.zone === 'hand' || prompt.zone === 'hidden')) ||
    (prompt.kind === 'revealOrDefeat' && prompt.character === character.id);
  if (!revealing || !card || !character.hidden || character.controller !== view.decider) return undefined;
  return { from: 'board', card, character: character.id };
}

/** When an effect leaves only one card to play, the table picks it up for the player. */
export function onlyCard(asking: Asking): Staged | undefined {
  const { prompt, options, view } = asking;
  if (prompt.kind === 'play' && prompt.zone === 'discard') {
    const [card, other] = new Set(options.flatMap((option) => (option.kind === 'play' ? [option.card] : [])));
    return card && !other ? { from: 'tray', card } : undefined;
  }
  const named = view.characters.find(({ id }) => prompt.kind === 'revealOrDefeat' && id === prompt.character);
  return named && stageable(asking, named);
}

function faceUpPlay(staged: Staged, mission: Rank, onto?: CharacterId): Choice {
  const host = onto === undefined ? {} : { onto };
  return staged.from === 'board'
    ? { kind: 'reveal', character: staged.character, ...host }
    : { kind: 'play', card: staged.card, mission, ...host };
}

function faceUpOffer(asking: Asking, staged: Staged, mission: Rank): Offer {
  const alone = offerOf(asking, faceUpPlay(staged, mission));
  const { name } = characterCard(staged.card);
  const namesake = asking.view.characters.find((character) => {
    const face = faceOf(character);
    const isBeside = character.mission === mission && character.controller === asking.view.decider;
    return isBeside && !character.hidden && face !== null && face !== staged.card && characterCard(face).name === name;
  });
  return alone.legal || !namesake ? alone : offerOf(asking, faceUpPlay(staged, mission, namesake.id));
}

/** The slots that a Mission shows. The first is what a card dropped anywhere on it does. */
export function missionOffers(asking: Asking, mission: Rank): Offer[] {
  const { prompt, staged, view } = asking;
  if (prompt.kind === 'destination' || prompt.kind === 'mission') {
    const isThere = view.characters.some(
      (character) => 'character' in prompt && character.id === prompt.character && character.mission === mission,
    );
    return isThere ? [] : [offerOf(asking, { kind: 'mission', mission })];
  }
  if (!staged || prompt.kind === 'card') return [];
  if (staged.from === 'board') {
    const isHere = view.characters.some(
      (character) => character.id === staged.character && character.mission === mission,
    );
    return isHere ? [faceUpOffer(asking, staged, mission)] : [];
  }
  const hidden = offerOf(asking, { kind: 'playHidden', card: staged.card, mission });
  if (prompt.kind === 'putHidden') return [hidden];
  return [faceUpOffer(asking, staged, mission), ...(prompt.kind === 'turn' ? [hidden] : [])];
}

export function characterOffer(asking: Asking, character: CharacterView): Offer | undefined {
  const { prompt, options, staged, view } = asking;
  if (prompt.kind === 'target' || prompt.kind === 'replace') {
    return offerOf(asking, { kind: 'character', character: character.id });
  }
  const [line, another] = options.filter((option) => option.kind === 'line' && option.character === character.id);
  if (line && !another) return { choice: line, legal: true };
  if (!staged || character.hidden || character.controller !== view.decider) return undefined;
  if (prompt.kind === 'card' || prompt.kind === 'putHidden') return undefined;
  const elsewhere = view.characters.some(
    ({ id, mission }) => staged.from === 'board' && id === staged.character && mission !== character.mission,
  );
  return elsewhere ? undefined : offerOf(asking, faceUpPlay(staged, character.mission, character.id));
}

/** Giving up the staged card, where that is what is asked. */
export function cardOffer(asking: Asking): Offer | undefined {
  const { prompt, staged } = asking;
  return staged && prompt.kind === 'card' ? offerOf(asking, { kind: 'card', card: staged.card }) : undefined;
}

/** The cards to lay out for a question about a zone that is not on the board, top card first. */
export function trayCards({ prompt, options, view }: Asking): CardId[] {
  const { hand, deck } = view.players[view.decider];
  if (prompt.kind === 'mulligan') return knownCards(hand);
  if (prompt.kind === 'pileOrder') return prompt.cards;
  if (!('zone' in prompt) || prompt.zone === 'hand' || prompt.zone === 'hidden') return [];
  const lookedAt = prompt.zone === 'deckTop' ? knownCards(deck.slice(deck.findLastIndex(({ card }) => !card) + 1)) : [];
  const offered = new Set(options.flatMap((option) => ('card' in option ? [option.card] : [])));
  return [...lookedAt.reverse(), ...[...offered].filter((card) => !lookedAt.includes(card))];
}
