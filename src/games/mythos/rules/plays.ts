// Which face-up plays are legal, and at what price.
import type { CardId, CharacterCard } from '../cards/card.ts';
import { characterCard } from '../cards/catalogue.ts';
import { unmetMust } from '../effects/must.ts';
import type { Cause, Choice, FaceUpPlay, Reason } from './choices.ts';
import { type Entrance, playFaceUp } from './entering.ts';
import type { Emit } from './events.ts';
import { type Active, activeRules, collectRules, hasTraits, holds, standsAs } from './queries.ts';
import { type Character, type Copy, characterById, findCharacter, ranksInPlay, type State, topOf } from './state.ts';
import type { Rank, Side } from './terms.ts';

/** What bears on every play that one side might make now, gathered once. */
export interface Terms {
  state: State;
  side: Side;
  /** The discount or surcharge of the effect that grants the play. */
  change: number;
  costRules: Active<'cost'>[];
  revealBans: Active<'noEnemyReveals'>[];
  faceUp: { character: Character; card: CharacterCard }[];
}

export function termsFor(state: State, side: Side, change = 0): Terms {
  const faceUp: Terms['faceUp'] = [];
  let anyHidden = false;
  for (const character of state.characters) {
    if (character.controller !== side) continue;
    if (character.hidden) anyHidden = true;
    else faceUp.push({ character, card: characterCard(topOf(character).card) });
  }
  const revealBans = anyHidden ? activeRules(state, 'noEnemyReveals', side) : [];
  return { state, side, change, costRules: activeRules(state, 'cost', side), revealBans, faceUp };
}

/** M6.5. Ours: a minimum limits a discount, and never raises what other discounts have left. */
function modifiedCost(terms: Terms, card: CharacterCard, mission: Rank, hidden: Character | undefined): number {
  const { state, side } = terms;
  let cost = card.cost + terms.change;
  for (const { rule } of collectRules(state, 'ownCost', card.id, side, hidden?.id ?? null, mission, [])) {
    if (hidden || !rule.revealOnly) cost -= rule.less;
  }
  let limited = 0;
  let minimum = 0;
  for (const active of terms.costRules) {
    const { of, change } = active.rule;
    if (!standsAs(active, of, side, mission) || (of.traits && !hasTraits(card, of.traits))) continue;
    if (active.rule.minimum === 0) cost += change;
    else limited += change;
    minimum = Math.max(minimum, active.rule.minimum);
  }
  return Math.max(cost + limited, Math.min(cost, minimum));
}

function forbiddenBy({ card, line, source }: Pick<Active<'playOnly'>, 'card' | 'line' | 'source'>): Reason {
  return { code: 'forbidden', cause: { card, line, character: source ?? undefined } };
}

function ban(terms: Terms, card: CharacterCard, mission: Rank, hidden: Character | undefined): Reason | undefined {
  const { state, side } = terms;
  const onReveals = hidden && terms.revealBans.find((active) => active.mission === mission && active.side !== side);
  if (onReveals) return forbiddenBy(onReveals);
  for (const active of collectRules(state, 'playOnly', card.id, side, hidden?.id ?? null, mission, [])) {
    if (!holds(state, active, active.rule.where)) return forbiddenBy(active);
  }
  return undefined;
}

const WRONG_NAME: Reason = { code: 'upgradeName' };

/** M9.1, M9.10, M9.12. */
function upgradeFault(terms: Terms, card: CharacterCard, host: Character, under: CharacterCard): Reason | undefined {
  if (under.name !== card.name) {
    const permissions = collectRules(terms.state, 'upgradeOver', card.id, terms.side, null, host.mission, []);
    if (!permissions.some(({ rule }) => hasTraits(under, rule.host))) return WRONG_NAME;
  }
  if (topOf(host).owner !== terms.side) return { code: 'upgradeNotOwned' };
  return under.cost < card.cost ? undefined : { code: 'upgradeCost', cost: card.cost, hostCost: under.cost };
}

/** The price of a play, or why it cannot be made. */
function judge(
  terms: Terms,
  card: CharacterCard,
  mission: Rank,
  hidden: Character | undefined,
  host: Terms['faceUp'][number] | undefined,
): number | Reason {
  const { state, side } = terms;
  const fault = (host && upgradeFault(terms, card, host.character, host.card)) ?? ban(terms, card, mission, hidden);
  if (fault) return fault;
  for (const other of terms.faceUp) {
    if (other !== host && other.card.name === card.name && other.character.mission === mission) {
      return { code: 'oneName', name: card.name, mission };
    }
  }
  // M9.11.
  const price = Math.max(0, modifiedCost(terms, card, mission, hidden) - (host?.card.cost ?? 0));
  const { chakra } = state.players[side];
  if (price > chakra) return { code: 'tooDear', price, chakra };
  const must = unmetMust(state, side, card.id, mission, hidden, host?.character);
  return must === undefined ? price : forbiddenBy({ card: card.id, line: must, source: null });
}

export function listPlays(terms: Terms, id: CardId, options: Choice[]): void {
  const card = characterCard(id);
  for (const mission of ranksInPlay(terms.state)) {
    const price = judge(terms, card, mission, undefined, undefined);
    if (typeof price === 'number') options.push({ kind: 'play', card: id, mission, price });
  }
  for (const host of terms.faceUp) {
    const { mission, id: onto } = host.character;
    const price = judge(terms, card, mission, undefined, host);
    if (typeof price === 'number') options.push({ kind: 'play', card: id, mission, onto, price });
  }
}

export function listReveals(terms: Terms, hidden: Character, options: Choice[]): void {
  const card = characterCard(topOf(hidden).card);
  const { id: character, mission } = hidden;
  const alone = judge(terms, card, mission, hidden, undefined);
  if (typeof alone === 'number') options.push({ kind: 'reveal', character, price: alone });
  for (const host of terms.faceUp) {
    if (host.character.mission !== mission) continue;
    const price = judge(terms, card, mission, hidden, host);
    if (typeof price === 'number') options.push({ kind: 'reveal', character, onto: host.character.id, price });
  }
}

/** Judges a play whose card, if it names one, is known to be in the right zone. */
export function priceOf(terms: Terms, play: FaceUpPlay): number | Reason {
  const { state, side } = terms;
  const hidden = play.kind === 'reveal' ? findCharacter(state, play.character) : undefined;
  const chosen = play.kind === 'play' ? play : hidden && { card: topOf(hidden).card, mission: hidden.mission };
  if (!chosen || (hidden && (!hidden.hidden || hidden.controller !== side))) return { code: 'notYourHidden' };
  if (!ranksInPlay(state).includes(chosen.mission)) return { code: 'noSuchMission' };
  const host = terms.faceUp.find(({ character }) => character.id === play.onto);
  if (play.onto !== undefined && host?.character.mission !== chosen.mission) return { code: 'upgradeHost' };
  return judge(terms, characterCard(chosen.card), chosen.mission, hidden, host);
}

/** Where a face-up play's card comes from, when it is not a reveal. */
export interface Origin {
  zone: 'hand' | 'discard' | 'deck';
  take(state: State, side: Side, card: CardId): Copy;
}

export function makePlay(terms: Terms, play: FaceUpPlay, origin: Origin, emit: Emit, cause?: Cause): Character {
  const { state, side } = terms;
  const price = priceOf(terms, play);
  if (typeof price !== 'number') throw new Error(`Illegal play: ${price.code}`);
  const host = findCharacter(state, play.onto);
  if (play.kind === 'play') {
    const entrance: Entrance = { side, mission: play.mission, entrant: origin.take(state, side, play.card), host };
    return playFaceUp(state, entrance, origin.zone, price, emit, cause);
  }
  const entrant = characterById(state, play.character);
  return playFaceUp(state, { side, mission: entrant.mission, entrant, host }, 'hidden', price, emit, cause);
}

/** Two copies of a card offer the same choices. */
export function distinct(cards: readonly CardId[]): CardId[] {
  return cards.filter((card, index) => cards.indexOf(card) === index);
}
