// Which face-up plays are legal, and at what price.
import type { CardId, CharacterCard } from '../cards/card.ts';
import { characterCard, compiled } from '../cards/catalogue.ts';
import { unmetMust } from '../effects/must.ts';
import { HAS } from '../effects/program.ts';
import type { Cause, Choice, FaceUpPlay, Reason } from './choices.ts';
import { type Entrance, playFaceUp } from './entering.ts';
import type { Emit } from './events.ts';
import { type Active, activeRules, collectRules, costOf, hasTraits, holds, standsAs } from './queries.ts';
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
  faceUp: Character[];
}

export function termsFor(state: State, side: Side, change = 0): Terms {
  const faceUp: Character[] = [];
  for (const character of state.characters) {
    if (character.controller === side && !character.hidden) faceUp.push(character);
  }
  const revealBans = activeRules(state, 'noEnemyReveals');
  return { state, side, change, costRules: activeRules(state, 'cost'), revealBans, faceUp };
}

/** The lines of one kind that a card has about its own play (M6.9). */
function ownRules<K extends 'ownCost' | 'playOnly' | 'upgradeOver'>(
  { state, side }: Terms,
  kind: K,
  card: CharacterCard,
  mission: Rank,
  hidden: Character | undefined,
): Active<K>[] {
  return collectRules(state, kind, card.id, side, hidden?.id ?? null, mission, []);
}

function ownDiscount(terms: Terms, card: CharacterCard, mission: Rank, hidden: Character | undefined): number {
  const applying = ownRules(terms, 'ownCost', card, mission, hidden).filter(({ rule }) => hidden || !rule.revealOnly);
  return applying.reduce((discount, { rule }) => discount + rule.less, 0);
}

/** M6.5. Ours: a minimum limits a discount, and never raises what other discounts have left. */
function modifiedCost(terms: Terms, card: CharacterCard, mission: Rank, discount: number): number {
  const { side } = terms;
  let cost = card.cost + terms.change - discount;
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

function revealBan({ revealBans, side }: Terms, mission: Rank): Reason | undefined {
  const ban = revealBans.find((active) => active.mission === mission && active.side !== side);
  return ban && forbiddenBy(ban);
}

function ownBan(terms: Terms, card: CharacterCard, mission: Rank, hidden: Character | undefined): Reason | undefined {
  const ban = ownRules(terms, 'playOnly', card, mission, hidden).find(
    (active) => !holds(terms.state, active, active.rule.where),
  );
  return ban && forbiddenBy(ban);
}

/** M9.1, M9.10, M9.12. */
function upgradeFault(terms: Terms, card: CharacterCard, host: Character): Reason | undefined {
  const under = characterCard(topOf(host).card);
  if (under.name !== card.name) {
    const permissions = ownRules(terms, 'upgradeOver', card, host.mission, undefined);
    if (!permissions.some(({ rule }) => hasTraits(under, rule.host))) return { code: 'upgradeName' };
  }
  if (topOf(host).owner !== terms.side) return { code: 'upgradeNotOwned' };
  return under.cost < card.cost ? undefined : { code: 'upgradeCost', cost: card.cost, hostCost: under.cost };
}

/** The price of a play, or why it cannot be made. */
function judge(
  terms: Terms,
  card: CharacterCard,
  has: number,
  mission: Rank,
  hidden: Character | undefined,
  host: Character | undefined,
): number | Reason {
  const { state, side } = terms;
  const fault =
    (host && upgradeFault(terms, card, host)) ??
    (hidden && revealBan(terms, mission)) ??
    (has & HAS.playOnly ? ownBan(terms, card, mission, hidden) : undefined);
  if (fault) return fault;
  for (const other of terms.faceUp) {
    if (other !== host && other.name === card.name && other.mission === mission) {
      return { code: 'oneName', name: card.name, mission };
    }
  }
  const discount = has & HAS.ownCost ? ownDiscount(terms, card, mission, hidden) : 0;
  // M9.11.
  const price = Math.max(0, modifiedCost(terms, card, mission, discount) - (host ? costOf(host) : 0));
  const { chakra } = state.players[side];
  if (price > chakra) return { code: 'tooDear', price, chakra };
  const must = has & HAS.must ? unmetMust(state, side, card.id, mission, hidden, host) : undefined;
  return must === undefined ? price : forbiddenBy({ card: card.id, line: must, source: null });
}

/** Spares `judge` the hosts that it would refuse out of hand. */
function mightUpgrade(card: CharacterCard, has: number, host: Character): boolean {
  return host.name === card.name || (has & HAS.upgradeOver) !== 0;
}

export function listPlays(terms: Terms, id: CardId, options: Choice[]): void {
  const card = characterCard(id);
  const { has } = compiled(id);
  for (const mission of ranksInPlay(terms.state)) {
    const price = judge(terms, card, has, mission, undefined, undefined);
    if (typeof price === 'number') options.push({ kind: 'play', card: id, mission, price });
  }
  for (const host of terms.faceUp) {
    if (!mightUpgrade(card, has, host)) continue;
    const { mission, id: onto } = host;
    const price = judge(terms, card, has, mission, undefined, host);
    if (typeof price === 'number') options.push({ kind: 'play', card: id, mission, onto, price });
  }
}

export function listReveals(terms: Terms, hidden: Character, options: Choice[]): void {
  const card = characterCard(topOf(hidden).card);
  const { has } = compiled(card.id);
  const { id: character, mission } = hidden;
  const alone = judge(terms, card, has, mission, hidden, undefined);
  if (typeof alone === 'number') options.push({ kind: 'reveal', character, price: alone });
  for (const host of terms.faceUp) {
    if (host.mission !== mission || !mightUpgrade(card, has, host)) continue;
    const price = judge(terms, card, has, mission, hidden, host);
    if (typeof price === 'number') options.push({ kind: 'reveal', character, onto: host.id, price });
  }
}

/** Judges a play whose card, if it names one, is known to be in the right zone. */
export function priceOf(terms: Terms, play: FaceUpPlay): number | Reason {
  const { state, side } = terms;
  const hidden = play.kind === 'reveal' ? findCharacter(state, play.character) : undefined;
  const chosen = play.kind === 'play' ? play : hidden && { card: topOf(hidden).card, mission: hidden.mission };
  if (!chosen || (hidden && (!hidden.hidden || hidden.controller !== side))) return { code: 'notYourHidden' };
  if (!ranksInPlay(state).includes(chosen.mission)) return { code: 'noSuchMission' };
  const host = terms.faceUp.find(({ id }) => id === play.onto);
  if (play.onto !== undefined && host?.mission !== chosen.mission) return { code: 'upgradeHost' };
  return judge(terms, characterCard(chosen.card), compiled(chosen.card).has, chosen.mission, hidden, host);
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
