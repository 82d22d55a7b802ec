// Whether a face-up play is legal, and at what price.

import type { CardId, DeckCard } from '../cards/card.ts';
import { compiled } from '../cards/pinned.ts';
import { unmetMust } from '../effects/must.ts';
import { type Compiled, HAS } from '../effects/program.ts';
import { causeAt } from '../effects/step.ts';
import { uniform } from '../effects/uniform.ts';
import { canReceive } from './attachments.ts';
import type { Rank, Side } from './basics.ts';
import type { Cause, FaceUpPlay, Reason } from './choices.ts';
import { type Entrance, type Placed, playFaceUp } from './entering.ts';
import type { Emit } from './events.ts';
import { NONE } from './lists.ts';
import type { NoteSink } from './notes.ts';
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
import { inPlay } from './texts.ts';
import { characterHas, hasTraits } from './traits.ts';

/**
 * The kinds of line that can change a play's price or forbid it. This file can read no others, so `isOrdinary` misses
 * none.
 */
const OWN_KINDS = ['ownCost', 'playOnly'] as const;
const REVEAL_KINDS = ['hostRevealCost', 'noEnemyReveals'] as const;

const bitsFor = (kinds: readonly (keyof typeof HAS)[]): number => kinds.reduce((bits, kind) => bits | HAS[kind], 0);
const OWN_BITS = bitsFor([...OWN_KINDS, 'must']);
const REVEAL_BITS = bitsFor(REVEAL_KINDS);

/** What bears on every play that one side might make now, gathered once. */
export interface PlayContext {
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

export function playContextFor(
  state: State,
  side: Side,
  change = 0,
  ranks = ranksInPlay(state),
  upgrades = true,
): PlayContext {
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
export interface IncomingCard {
  card: DeckCard;
  has: number;
  hidden: Character | undefined;
  /** The cost rules in play that apply to this card in at least one Mission. */
  costRules: readonly Active<'cost'>[];
}

const ANY_CHARACTER = uniform({});

function reaching({ state, side, costRules }: PlayContext, card: DeckCard, isReveal: boolean): Active<'cost'>[] {
  return costRules.filter((active) => {
    const { of, revealOnly } = active.rule;
    return (
      (isReveal || !revealOnly) &&
      hasTraits(card, of.traits ?? ANY_CHARACTER) &&
      ranksInPlay(state).some((mission) => standsAs(active, of, side, mission))
    );
  });
}

export function incomingCard(context: PlayContext, id: CardId, hidden: Character | undefined): IncomingCard {
  const { card, has } = compiled(context.state, id) as Compiled<DeckCard>;
  const costRules = context.costRules.length > 0 ? reaching(context, card, hidden !== undefined) : NONE;
  return { card, has, hidden, costRules };
}

/** Whether the card costs the same everywhere and no line can forbid it, as is so for most. */
export function isOrdinary({ state }: PlayContext, { has, hidden, costRules }: IncomingCard): boolean {
  return (has & OWN_BITS) === 0 && costRules.length === 0 && !(hidden && inPlay(state, REVEAL_BITS));
}

/** The lines of one kind that a card has about its own play (M6.9). */
function ownRules<K extends (typeof OWN_KINDS)[number] | 'upgradeOver'>(
  { state, side }: PlayContext,
  kind: K,
  { card, hidden }: IncomingCard,
  mission: Rank,
): Active<K>[] {
  return collectRules(state, kind, { card: card.id, side, source: hidden?.id ?? null, attachment: null, mission }, []);
}

/** The lines of one kind that bear on a reveal, from its Mission. */
function revealRules<K extends (typeof REVEAL_KINDS)[number]>(
  { state }: PlayContext,
  kind: K,
  { hidden }: IncomingCard,
): readonly Active<K>[] {
  return hidden && inPlay(state, REVEAL_BITS) ? activeRules(state, kind, hidden.mission) : NONE;
}

function ownDiscount(context: PlayContext, incoming: IncomingCard, mission: Rank, note?: NoteSink): number {
  const { state } = context;
  const { has, hidden, card } = incoming;
  let discount = 0;
  if (has & HAS.ownCost) {
    for (const active of ownRules(context, 'ownCost', incoming, mission)) {
      const less = hidden || !active.rule.revealOnly ? amountOf(state, active, active.rule.less) : 0;
      discount += less;
      if (less > 0) note?.({ kind: 'priceChanged', cause: causeAt(active, active.line) });
    }
  }
  for (const active of revealRules(context, 'hostRevealCost', incoming)) {
    if (active.source !== hidden?.id || card.type !== 'character') continue;
    discount += active.rule.less;
    note?.({ kind: 'priceChanged', cause: causeAt(active, active.line) });
  }
  return discount;
}

/** M9.11. */
function usualPrice({ card }: IncomingCard, host: Character | undefined): number {
  return host && card.type === 'character' ? card.cost - host.cost : card.cost;
}

/** M6.5. Ours: a minimum limits a discount, and never raises what other discounts have left. */
function modifiedPrice(
  context: PlayContext,
  incoming: IncomingCard,
  mission: Rank,
  host: Character | undefined,
  note?: NoteSink,
): number {
  const usual = usualPrice(incoming, host);
  note?.({ kind: 'price', usual });
  let cost = usual + context.change - ownDiscount(context, incoming, mission, note);
  let limited = 0;
  let minimum = 0;
  for (const active of incoming.costRules) {
    const { of, change } = active.rule;
    if (!standsAs(active, of, context.side, mission)) continue;
    note?.({ kind: 'priceChanged', cause: causeAt(active, active.line) });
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
function upgradeFault(context: PlayContext, incoming: IncomingCard, host: Character): Reason | undefined {
  const { cost, name } = incoming.card;
  if (host.hidden || host.controller !== context.side || !context.upgrades) return { code: 'upgradeHost' };
  const permissions = incoming.has & HAS.upgradeOver ? ownRules(context, 'upgradeOver', incoming, host.mission) : NONE;
  const admits = ({ rule }: Active<'upgradeOver'>): boolean => characterHas(context.state, host, rule.host);
  const excepting = permissions.find((active) => active.rule.host.except && !admits(active));
  if (excepting) return { code: 'upgradeExcepted', cause: { card: excepting.card, line: excepting.line } };
  if (host.name !== name && !permissions.some(admits)) return { code: 'upgradeName' };
  if (topOf(host).owner !== context.side) return { code: 'upgradeNotOwned' };
  if (incoming.hidden && topOf(incoming.hidden).owner !== context.side) return { code: 'upgradeWithNotOwned' };
  return host.cost < cost ? undefined : { code: 'upgradeCost', cost, hostCost: host.cost };
}

function ban(context: PlayContext, incoming: IncomingCard, mission: Rank): Reason | undefined {
  const { state, side } = context;
  for (const active of revealRules(context, 'noEnemyReveals', incoming))
    if (active.side !== side) return forbiddenBy(active);
  if ((incoming.has & HAS.playOnly) === 0) return undefined;
  for (const active of ownRules(context, 'playOnly', incoming, mission)) {
    if (!holds(state, active, active.rule.where)) return forbiddenBy(active);
  }
  return undefined;
}

/** M8.1. */
export function hasNamesake(
  { faceUp }: PlayContext,
  name: string,
  mission: Rank,
  host: Character | undefined,
): boolean {
  for (let index = 0; index < faceUp.length; index++) {
    const other = faceUp[index] as Character;
    if (other.mission === mission && other.name === name && other !== host) return true;
  }
  return false;
}

function characterFault(
  context: PlayContext,
  incoming: IncomingCard,
  mission: Rank,
  host: Character | undefined,
): Reason | undefined {
  const fault = (host && upgradeFault(context, incoming, host)) ?? ban(context, incoming, mission);
  if (fault) return fault;
  const { name } = incoming.card;
  return hasNamesake(context, name, mission, host) ? { code: 'oneName', name, mission } : undefined;
}

const NO_HOST: Reason = { code: 'noHost' };

/** M12.1, M12.10, M12.14. */
function attachmentFault(
  { state, side }: PlayContext,
  { card, hidden }: IncomingCard,
  host: Character | undefined,
): Reason | undefined {
  // Ours: only an effect can bring a Mission Attachment to a Character that takes any Attachment.
  if (card.type === 'attachment' && card.host === 'mission') return host && NO_HOST;
  return host && host !== hidden && canReceive(state, { card: card.id, controller: side, graft: null }, host)
    ? undefined
    : NO_HOST;
}

/** The price of a play whose place is known to suit it, or why it still cannot be made. */
export function quote(
  context: PlayContext,
  incoming: IncomingCard,
  mission: Rank,
  host: Character | undefined,
  note?: NoteSink,
): number | Reason {
  const { state, side, chakra } = context;
  const { card, has, hidden } = incoming;
  const price = modifiedPrice(context, incoming, mission, host, note);
  if (price > chakra) return { code: 'tooDear', price, chakra };
  const must = has & HAS.must ? unmetMust(state, side, card.id, mission, hidden, host) : undefined;
  return must === undefined ? price : forbiddenBy({ card: card.id, line: must, source: null });
}

/** The price of a play, or why it cannot be made. */
export function priceOrRefusal(
  context: PlayContext,
  incoming: IncomingCard,
  mission: Rank,
  host: Character | undefined,
  note?: NoteSink,
): number | Reason {
  const fault =
    incoming.card.type === 'character'
      ? characterFault(context, incoming, mission, host)
      : attachmentFault(context, incoming, host);
  return fault ?? quote(context, incoming, mission, host, note);
}

function resolve(
  context: PlayContext,
  play: FaceUpPlay,
): { incoming: IncomingCard; mission: Rank; host: Character | undefined } | Reason {
  const { state, side } = context;
  const hidden = play.kind === 'reveal' ? findCharacter(state, play.character) : undefined;
  const chosen = play.kind === 'play' ? play : hidden && { card: topOf(hidden).card, mission: hidden.mission };
  if (!chosen || (hidden && (!hidden.hidden || hidden.controller !== side))) return { code: 'notYourHidden' };
  if (!ranksInPlay(state).includes(chosen.mission)) return { code: 'noSuchMission' };
  const incoming = incomingCard(context, chosen.card, hidden);
  const host = findCharacter(state, play.onto);
  if (play.onto === undefined || host?.mission === chosen.mission) return { incoming, mission: chosen.mission, host };
  return incoming.card.type === 'character' ? { code: 'upgradeHost' } : NO_HOST;
}

/** Why a play cannot be made, given that its card, if it names one, is in the right zone. */
export function playRefusal(context: PlayContext, play: FaceUpPlay): Reason | undefined {
  const resolved = resolve(context, play);
  const verdict =
    'code' in resolved ? resolved : priceOrRefusal(context, resolved.incoming, resolved.mission, resolved.host);
  return typeof verdict === 'number' ? undefined : verdict;
}

/** Where a face-up play's card comes from, when it is not a reveal. */
export interface Origin {
  zone: 'hand' | 'discard' | 'deck';
  take(state: State, side: Side, card: CardId): Copy;
}

export function makePlay(context: PlayContext, play: FaceUpPlay, origin: Origin, emit: Emit, cause?: Cause): Placed {
  const { state, side } = context;
  const resolved = resolve(context, play);
  if ('code' in resolved) throw new Error(`Illegal play: ${resolved.code}`);
  const { incoming, mission, host } = resolved;
  const price = priceOrRefusal(context, incoming, mission, host, emit?.note);
  if (typeof price !== 'number') throw new Error(`Illegal play: ${price.code}`);
  const discounted = price < usualPrice(incoming, host);
  const entrance: Entrance =
    play.kind === 'play'
      ? { side, mission, host, from: origin.zone, entering: origin.take(state, side, play.card) }
      : { side, mission, host, from: 'hidden', entering: characterById(state, play.character) };
  const placed = playFaceUp(state, entrance, price, emit, cause);
  if (discounted && placed.character) noteInTurn(state, 'discounted', placed.character.id);
  return placed;
}
