// Which face-up plays are legal, and at what price.
import type { CardId, DeckCard } from '../cards/card.ts';
import { compiled, deckCard } from '../cards/catalogue.ts';
import { unmetMust } from '../effects/must.ts';
import { type Compiled, HAS } from '../effects/program.ts';
import { canReceive } from './attachments.ts';
import type { Cause, Choice, FaceUpPlay, Reason } from './choices.ts';
import { type Entrance, type Placed, playFaceUp } from './entering.ts';
import type { Emit } from './events.ts';
import { type Active, activeRules, amountOf, collectRules, holds, standsAs } from './queries.ts';
import {
  type Character,
  type Copy,
  characterById,
  findCharacter,
  noteInTurn,
  ranksInPlay,
  type State,
  topOf,
} from './state.ts';
import type { Rank, Side } from './terms.ts';
import { characterHas, hasTraits } from './traits.ts';

/** What bears on every play that one side might make now, gathered once. */
export interface Terms {
  state: State;
  side: Side;
  /** These three are set by an effect that grants the play: its discount or surcharge, and its limits. */
  change: number;
  ranks: readonly Rank[];
  upgrades: boolean;
  costRules: readonly Active<'cost'>[];
  faceUp: Character[];
}

export function termsFor(state: State, side: Side, change = 0, ranks = ranksInPlay(state), upgrades = true): Terms {
  const faceUp: Character[] = [];
  for (const character of state.characters) {
    if (character.controller === side && !character.hidden) faceUp.push(character);
  }
  return { state, side, change, ranks, upgrades, costRules: activeRules(state, 'cost'), faceUp };
}

/** A card on its way in: from a zone, or with `hidden`, by a reveal. */
interface Entrant {
  card: DeckCard;
  has: number;
  hidden: Character | undefined;
}

function entrantOf(id: CardId, hidden?: Character): Entrant {
  const { card, has } = compiled(id) as Compiled<DeckCard>;
  return { card, has, hidden };
}

/** The lines of one kind that a card has about its own play (M6.9). */
function ownRules<K extends 'ownCost' | 'playOnly' | 'upgradeOver'>(
  { state, side }: Terms,
  kind: K,
  { card, hidden }: Entrant,
  mission: Rank,
): Active<K>[] {
  return collectRules(state, kind, { card: card.id, side, source: hidden?.id ?? null, attachment: null, mission }, []);
}

function ownDiscount(terms: Terms, entrant: Entrant, mission: Rank): number {
  const { state } = terms;
  const { has, hidden, card } = entrant;
  let discount = 0;
  if (has & HAS.ownCost) {
    for (const active of ownRules(terms, 'ownCost', entrant, mission)) {
      if (hidden || !active.rule.revealOnly) discount += amountOf(state, active, active.rule.less);
    }
  }
  if (hidden && state.attachmentsHave & HAS.hostRevealCost && card.type === 'character') {
    for (const { source, rule } of activeRules(state, 'hostRevealCost'))
      if (source === hidden.id) discount += rule.less;
  }
  return discount;
}

const ANY_CHARACTER = {};

/** M6.5. Ours: a minimum limits a discount, and never raises what other discounts have left. */
function modifiedCost(terms: Terms, entrant: Entrant, mission: Rank): number {
  const { card, hidden } = entrant;
  let cost = card.cost + terms.change - ownDiscount(terms, entrant, mission);
  let limited = 0;
  let minimum = 0;
  for (const active of terms.costRules) {
    const { of, change, revealOnly } = active.rule;
    if (
      (revealOnly && !hidden) ||
      !standsAs(active, of, terms.side, mission) ||
      !hasTraits(card, of.traits ?? ANY_CHARACTER)
    )
      continue;
    if (active.rule.minimum === 0) cost += change;
    else limited += change;
    minimum = Math.max(minimum, active.rule.minimum);
  }
  return Math.max(cost + limited, Math.min(cost, minimum));
}

function forbiddenBy({ card, line, source }: Pick<Active<'playOnly'>, 'card' | 'line' | 'source'>): Reason {
  return { code: 'forbidden', cause: { card, line, character: source ?? undefined } };
}

/** M9.1, M9.10, M9.12. */
function upgradeFault(terms: Terms, entrant: Entrant, host: Character): Reason | undefined {
  const { cost, name } = entrant.card;
  if (host.hidden || host.controller !== terms.side || !terms.upgrades) return { code: 'upgradeHost' };
  if (host.name !== name) {
    const permissions = ownRules(terms, 'upgradeOver', entrant, host.mission);
    if (!permissions.some(({ rule }) => characterHas(terms.state, host, rule.host))) return { code: 'upgradeName' };
  }
  if (topOf(host).owner !== terms.side) return { code: 'upgradeNotOwned' };
  return host.cost < cost ? undefined : { code: 'upgradeCost', cost, hostCost: host.cost };
}

function ban(terms: Terms, entrant: Entrant, mission: Rank): Reason | undefined {
  const { state, side } = terms;
  const onReveals =
    entrant.hidden &&
    activeRules(state, 'noEnemyReveals').find((active) => active.mission === mission && active.side !== side);
  if (onReveals) return forbiddenBy(onReveals);
  if ((entrant.has & HAS.playOnly) === 0) return undefined;
  const own = ownRules(terms, 'playOnly', entrant, mission).find((active) => !holds(state, active, active.rule.where));
  return own && forbiddenBy(own);
}

function characterFault(
  terms: Terms,
  entrant: Entrant,
  mission: Rank,
  host: Character | undefined,
): Reason | undefined {
  const fault = (host && upgradeFault(terms, entrant, host)) ?? ban(terms, entrant, mission);
  if (fault) return fault;
  const { name } = entrant.card;
  for (const other of terms.faceUp) {
    if (other !== host && other.name === name && other.mission === mission) return { code: 'oneName', name, mission };
  }
  return undefined;
}

const NO_HOST: Reason = { code: 'noHost' };

/** M12.1, M12.10, M12.14. */
function attachmentFault(
  { state, side }: Terms,
  { card, hidden }: Entrant,
  host: Character | undefined,
): Reason | undefined {
  if (!host) return card.type === 'attachment' && card.host === 'mission' ? undefined : NO_HOST;
  return host !== hidden && canReceive(state, { card: card.id, controller: side, graft: null }, host)
    ? undefined
    : NO_HOST;
}

/** M9.11. */
function priceOver(cost: number, { card }: Entrant, host: Character | undefined): number {
  return Math.max(0, host && card.type === 'character' ? cost - host.cost : cost);
}

/** The price of a play, or why it cannot be made. */
function judge(terms: Terms, entrant: Entrant, mission: Rank, host: Character | undefined): number | Reason {
  const { state, side } = terms;
  const { card, has, hidden } = entrant;
  const fault =
    card.type === 'character' ? characterFault(terms, entrant, mission, host) : attachmentFault(terms, entrant, host);
  if (fault) return fault;
  const price = priceOver(modifiedCost(terms, entrant, mission), entrant, host);
  const { chakra } = state.players[side];
  if (price > chakra) return { code: 'tooDear', price, chakra };
  const must = has & HAS.must ? unmetMust(state, side, card.id, mission, hidden, host) : undefined;
  return must === undefined ? price : forbiddenBy({ card: card.id, line: must, source: null });
}

function optionFor({ card, hidden }: Entrant, mission: Rank, host: Character | undefined, price: number): Choice {
  if (hidden)
    return host
      ? { kind: 'reveal', character: hidden.id, onto: host.id, price }
      : { kind: 'reveal', character: hidden.id, price };
  return host
    ? { kind: 'play', card: card.id, mission, onto: host.id, price }
    : { kind: 'play', card: card.id, mission, price };
}

function offer(terms: Terms, entrant: Entrant, mission: Rank, host: Character | undefined, options: Choice[]): void {
  const price = judge(terms, entrant, mission, host);
  if (typeof price === 'number') options.push(optionFor(entrant, mission, host, price));
}

const OWN_TERMS = HAS.ownCost | HAS.playOnly | HAS.must;

/** Whether the card costs the same everywhere and no line can forbid it, as is so for most. */
function isOrdinary({ state, costRules }: Terms, { has, hidden }: Entrant): boolean {
  const onReveals = (state.charactersHave & HAS.noEnemyReveals) | (state.attachmentsHave & HAS.hostRevealCost);
  return (has & OWN_TERMS) === 0 && costRules.length === 0 && !(hidden && onReveals);
}

function listCharacterPlays(terms: Terms, entrant: Entrant, options: Choice[]): void {
  const { card, has, hidden } = entrant;
  const { name } = card;
  let nameInPlay = false;
  for (const host of terms.faceUp) nameInPlay ||= host.name === name;
  // Listing is most of what a simulation does, so the commonest case is settled once for all Missions.
  if (!nameInPlay && isOrdinary(terms, entrant)) {
    const price = Math.max(0, card.cost + terms.change);
    if (price <= terms.state.players[terms.side].chakra) {
      for (const mission of terms.ranks)
        if (!hidden || hidden.mission === mission) options.push(optionFor(entrant, mission, undefined, price));
    }
  } else listUnhosted(terms, entrant, options);
  if (nameInPlay || has & HAS.upgradeOver) {
    for (const host of terms.faceUp)
      if (host.name === name || has & HAS.upgradeOver) offerOn(terms, entrant, host, options);
  }
}

function listUnhosted(terms: Terms, entrant: Entrant, options: Choice[]): void {
  const { hidden } = entrant;
  for (const mission of terms.ranks)
    if (!hidden || hidden.mission === mission) offer(terms, entrant, mission, undefined, options);
}

function offerOn(terms: Terms, entrant: Entrant, host: Character, options: Choice[]): void {
  const { mission } = host;
  if ((entrant.hidden?.mission ?? mission) === mission && terms.ranks.includes(mission))
    offer(terms, entrant, mission, host, options);
}

/** Adds the plays of a card from a zone or, with `hidden`, its reveals. */
export function listPlays(terms: Terms, id: CardId, options: Choice[], hidden?: Character): void {
  const entrant = entrantOf(id, hidden);
  const { card } = entrant;
  const { characters, players } = terms.state;
  if (card.type === 'character') listCharacterPlays(terms, entrant, options);
  else if (isOrdinary(terms, entrant) && card.cost + terms.change > players[terms.side].chakra) return;
  else if (card.host === 'mission') listUnhosted(terms, entrant, options);
  else for (const host of characters) offerOn(terms, entrant, host, options);
}

export function listReveals(terms: Terms, hidden: Character, options: Choice[]): void {
  listPlays(terms, topOf(hidden).card, options, hidden);
}

/** M7.1, M12.8. */
export function hidingPlaces(state: State, side: Side, id: CardId): readonly Rank[] {
  const card = deckCard(id);
  if (card.type === 'character' || card.host === 'mission') return ranksInPlay(state);
  const candidate = { card: id, controller: side, graft: null };
  return ranksInPlay(state).filter((rank) =>
    state.characters.some((host) => host.mission === rank && canReceive(state, candidate, host)),
  );
}

function resolve(
  { state, side }: Terms,
  play: FaceUpPlay,
): { entrant: Entrant; mission: Rank; host: Character | undefined } | Reason {
  const hidden = play.kind === 'reveal' ? findCharacter(state, play.character) : undefined;
  const chosen = play.kind === 'play' ? play : hidden && { card: topOf(hidden).card, mission: hidden.mission };
  if (!chosen || (hidden && (!hidden.hidden || hidden.controller !== side))) return { code: 'notYourHidden' };
  if (!ranksInPlay(state).includes(chosen.mission)) return { code: 'noSuchMission' };
  const entrant = entrantOf(chosen.card, hidden);
  const host = findCharacter(state, play.onto);
  if (play.onto === undefined || host?.mission === chosen.mission) return { entrant, mission: chosen.mission, host };
  return entrant.card.type === 'character' ? { code: 'upgradeHost' } : NO_HOST;
}

/** Why a play cannot be made, given that its card, if it names one, is in the right zone. */
export function playRefusal(terms: Terms, play: FaceUpPlay): Reason | undefined {
  const resolved = resolve(terms, play);
  const verdict = 'code' in resolved ? resolved : judge(terms, resolved.entrant, resolved.mission, resolved.host);
  return typeof verdict === 'number' ? undefined : verdict;
}

/** Where a face-up play's card comes from, when it is not a reveal. */
export interface Origin {
  zone: 'hand' | 'discard' | 'deck';
  take(state: State, side: Side, card: CardId): Copy;
}

export function makePlay(terms: Terms, play: FaceUpPlay, origin: Origin, emit: Emit, cause?: Cause): Placed {
  const { state, side } = terms;
  const resolved = resolve(terms, play);
  if ('code' in resolved) throw new Error(`Illegal play: ${resolved.code}`);
  const { entrant, mission, host } = resolved;
  const price = judge(terms, entrant, mission, host);
  if (typeof price !== 'number') throw new Error(`Illegal play: ${price.code}`);
  const discounted = price < priceOver(entrant.card.cost, entrant, host);
  const entrance: Entrance =
    play.kind === 'play'
      ? { side, mission, host, from: origin.zone, entrant: origin.take(state, side, play.card) }
      : { side, mission, host, from: 'hidden', entrant: characterById(state, play.character) };
  const placed = playFaceUp(state, entrance, price, emit, cause);
  if (discounted && placed.character) noteInTurn(state, 'discounted', placed.character.id);
  return placed;
}

/** Two copies of a card offer the same choices. */
export function distinct(cards: readonly CardId[]): CardId[] {
  const found: CardId[] = [];
  for (const card of cards) if (!found.includes(card)) found.push(card);
  return found;
}
