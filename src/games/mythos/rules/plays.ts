// Whether a face-up play is legal, and at what price.
import type { CardId, DeckCard } from '../cards/card.ts';
import { compiled } from '../cards/pinned.ts';
import { unmetMust } from '../effects/must.ts';
import { type Compiled, HAS } from '../effects/program.ts';
import { uniform } from '../effects/uniform.ts';
import { canReceive } from './attachments.ts';
import type { Cause, FaceUpPlay, Reason } from './choices.ts';
import { type Entrance, type Placed, playFaceUp } from './entering.ts';
import type { Emit } from './events.ts';
import { NONE } from './lists.ts';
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
import { inPlay } from './texts.ts';
import { characterHas, hasTraits } from './traits.ts';

/** The kinds of line that can change a play's price or forbid it. Only these can be read here, so `isOrdinary` knows all. */
const OWN_KINDS = ['ownCost', 'playOnly'] as const;
const REVEAL_KINDS = ['hostRevealCost', 'noEnemyReveals'] as const;

const bitsFor = (kinds: readonly (keyof typeof HAS)[]): number => kinds.reduce((bits, kind) => bits | HAS[kind], 0);
const OWN_BITS = bitsFor([...OWN_KINDS, 'must']);
const REVEAL_BITS = bitsFor(REVEAL_KINDS);

/** What bears on every play that one side might make now, gathered once. */
export interface Terms {
  state: State;
  side: Side;
  chakra: number;
  /** These three are set by an effect that grants the play: its discount or surcharge, and its limits. */
  change: number;
  ranks: readonly Rank[];
  upgrades: boolean;
  costRules: readonly Active<'cost'>[];
  faceUp: Character[];
}

export function termsFor(state: State, side: Side, change = 0, ranks = ranksInPlay(state), upgrades = true): Terms {
  const faceUp: Character[] = [];
  for (let index = 0; index < state.characters.length; index++) {
    const character = state.characters[index] as Character;
    if (character.controller === side && !character.hidden) faceUp.push(character);
  }
  const { chakra } = state.players[side];
  const costRules = inPlay(state, HAS.cost) ? activeRules(state, 'cost') : NONE;
  return { state, side, chakra, change, ranks, upgrades, costRules, faceUp };
}

/** A card on its way in: from a zone, or with `hidden`, by a reveal. */
export interface Entrant {
  card: DeckCard;
  has: number;
  hidden: Character | undefined;
  /** Those of the board's that reach this card in some Mission. */
  costRules: readonly Active<'cost'>[];
}

const ANY_CHARACTER = uniform({});

function reaching({ state, side, costRules }: Terms, card: DeckCard, isReveal: boolean): Active<'cost'>[] {
  return costRules.filter((active) => {
    const { of, revealOnly } = active.rule;
    return (
      (isReveal || !revealOnly) &&
      hasTraits(card, of.traits ?? ANY_CHARACTER) &&
      ranksInPlay(state).some((mission) => standsAs(active, of, side, mission))
    );
  });
}

export function entrantOf(terms: Terms, id: CardId, hidden: Character | undefined): Entrant {
  const { card, has } = compiled(terms.state, id) as Compiled<DeckCard>;
  const costRules = terms.costRules.length > 0 ? reaching(terms, card, hidden !== undefined) : NONE;
  return { card, has, hidden, costRules };
}

/** Whether the card costs the same everywhere and no line can forbid it, as is so for most. */
export function isOrdinary({ state }: Terms, { has, hidden, costRules }: Entrant): boolean {
  return (has & OWN_BITS) === 0 && costRules.length === 0 && !(hidden && inPlay(state, REVEAL_BITS));
}

/** The lines of one kind that a card has about its own play (M6.9). */
function ownRules<K extends (typeof OWN_KINDS)[number] | 'upgradeOver'>(
  { state, side }: Terms,
  kind: K,
  { card, hidden }: Entrant,
  mission: Rank,
): Active<K>[] {
  return collectRules(state, kind, { card: card.id, side, source: hidden?.id ?? null, attachment: null, mission }, []);
}

/** The lines of one kind that bear on a reveal, from its Mission. */
function revealRules<K extends (typeof REVEAL_KINDS)[number]>(
  { state }: Terms,
  kind: K,
  { hidden }: Entrant,
): readonly Active<K>[] {
  return hidden && inPlay(state, REVEAL_BITS) ? activeRules(state, kind, hidden.mission) : NONE;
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
  for (const { source, rule } of revealRules(terms, 'hostRevealCost', entrant)) {
    if (source === hidden?.id && card.type === 'character') discount += rule.less;
  }
  return discount;
}

/** M9.11. */
function usualPrice({ card }: Entrant, host: Character | undefined): number {
  return host && card.type === 'character' ? card.cost - host.cost : card.cost;
}

/** M6.5. Ours: a minimum limits a discount, and never raises what other discounts have left. */
function modifiedPrice(terms: Terms, entrant: Entrant, mission: Rank, host: Character | undefined): number {
  let cost = usualPrice(entrant, host) + terms.change - ownDiscount(terms, entrant, mission);
  let limited = 0;
  let minimum = 0;
  for (const active of entrant.costRules) {
    const { of, change } = active.rule;
    if (!standsAs(active, of, terms.side, mission)) continue;
    if (active.rule.minimum === 0) cost += change;
    else limited += change;
    minimum = Math.max(minimum, active.rule.minimum);
  }
  return Math.max(0, cost + limited, Math.min(cost, minimum));
}

function forbiddenBy({ card, line, source }: Pick<Active<'playOnly'>, 'card' | 'line' | 'source'>): Reason {
  return { code: 'forbidden', cause: { card, line, character: source ?? undefined } };
}

/** M9.1, M9.10, M9.12. */
function upgradeFault(terms: Terms, entrant: Entrant, host: Character): Reason | undefined {
  const { cost, name } = entrant.card;
  if (host.hidden || host.controller !== terms.side || !terms.upgrades) return { code: 'upgradeHost' };
  const permissions = entrant.has & HAS.upgradeOver ? ownRules(terms, 'upgradeOver', entrant, host.mission) : NONE;
  const admits = ({ rule }: Active<'upgradeOver'>): boolean => characterHas(terms.state, host, rule.host);
  const excepting = permissions.find((active) => active.rule.host.except && !admits(active));
  if (excepting) return { code: 'upgradeExcepted', cause: { card: excepting.card, line: excepting.line } };
  if (host.name !== name && !permissions.some(admits)) return { code: 'upgradeName' };
  if (topOf(host).owner !== terms.side) return { code: 'upgradeNotOwned' };
  if (entrant.hidden && topOf(entrant.hidden).owner !== terms.side) return { code: 'upgradeWithNotOwned' };
  return host.cost < cost ? undefined : { code: 'upgradeCost', cost, hostCost: host.cost };
}

function ban(terms: Terms, entrant: Entrant, mission: Rank): Reason | undefined {
  const { state, side } = terms;
  for (const active of revealRules(terms, 'noEnemyReveals', entrant))
    if (active.side !== side) return forbiddenBy(active);
  if ((entrant.has & HAS.playOnly) === 0) return undefined;
  for (const active of ownRules(terms, 'playOnly', entrant, mission)) {
    if (!holds(state, active, active.rule.where)) return forbiddenBy(active);
  }
  return undefined;
}

/** M8.1. */
export function hasNamesake({ faceUp }: Terms, name: string, mission: Rank, host: Character | undefined): boolean {
  for (let index = 0; index < faceUp.length; index++) {
    const other = faceUp[index] as Character;
    if (other.mission === mission && other.name === name && other !== host) return true;
  }
  return false;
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
  return hasNamesake(terms, name, mission, host) ? { code: 'oneName', name, mission } : undefined;
}

const NO_HOST: Reason = { code: 'noHost' };

/** M12.1, M12.10, M12.14. */
function attachmentFault(
  { state, side }: Terms,
  { card, hidden }: Entrant,
  host: Character | undefined,
): Reason | undefined {
  // Ours: only an effect can bring a Mission Attachment to a Character that takes any Attachment.
  if (card.type === 'attachment' && card.host === 'mission') return host && NO_HOST;
  return host && host !== hidden && canReceive(state, { card: card.id, controller: side, graft: null }, host)
    ? undefined
    : NO_HOST;
}

/** The price of a play whose place is known to suit it, or why it still cannot be made. */
export function quote(terms: Terms, entrant: Entrant, mission: Rank, host: Character | undefined): number | Reason {
  const { state, side, chakra } = terms;
  const { card, has, hidden } = entrant;
  const price = modifiedPrice(terms, entrant, mission, host);
  if (price > chakra) return { code: 'tooDear', price, chakra };
  const must = has & HAS.must ? unmetMust(state, side, card.id, mission, hidden, host) : undefined;
  return must === undefined ? price : forbiddenBy({ card: card.id, line: must, source: null });
}

/** The price of a play, or why it cannot be made. */
export function judge(terms: Terms, entrant: Entrant, mission: Rank, host: Character | undefined): number | Reason {
  const fault =
    entrant.card.type === 'character'
      ? characterFault(terms, entrant, mission, host)
      : attachmentFault(terms, entrant, host);
  return fault ?? quote(terms, entrant, mission, host);
}

function resolve(
  terms: Terms,
  play: FaceUpPlay,
): { entrant: Entrant; mission: Rank; host: Character | undefined } | Reason {
  const { state, side } = terms;
  const hidden = play.kind === 'reveal' ? findCharacter(state, play.character) : undefined;
  const chosen = play.kind === 'play' ? play : hidden && { card: topOf(hidden).card, mission: hidden.mission };
  if (!chosen || (hidden && (!hidden.hidden || hidden.controller !== side))) return { code: 'notYourHidden' };
  if (!ranksInPlay(state).includes(chosen.mission)) return { code: 'noSuchMission' };
  const entrant = entrantOf(terms, chosen.card, hidden);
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
  const discounted = price < usualPrice(entrant, host);
  const entrance: Entrance =
    play.kind === 'play'
      ? { side, mission, host, from: origin.zone, entrant: origin.take(state, side, play.card) }
      : { side, mission, host, from: 'hidden', entrant: characterById(state, play.character) };
  const placed = playFaceUp(state, entrance, price, emit, cause);
  if (discounted && placed.character) noteInTurn(state, 'discounted', placed.character.id);
  return placed;
}
