// Whether a face-up play is legal, and at what price.

import type { CardId } from '../cards/card.ts';
import { compiled, versionAt } from '../cards/pinned.ts';
import { HAS, type Has } from '../effects/line-kinds.ts';
import { unmetMust } from '../effects/must.ts';
import type { Compiled } from '../effects/program.ts';
import { causeAt } from '../effects/step.ts';
import { canReceive } from './attachments.ts';
import type { Rank, Side } from './basics.ts';
import type { Cause, ChoiceOf, FaceUpPlay, Reason } from './choices.ts';
import { type Entrance, type Placed, playFaceUp } from './entering.ts';
import type { Emit } from './events.ts';
import { appended, NONE } from './lists.ts';
import type { NoteSink } from './notes.ts';
import { at, atFirst, missionsOf, onSide, type Places, placesMeant, slotOf } from './places.ts';
import { type Active, activeRules, amountOf, holds, standsAs, withRules } from './queries.ts';
import { type Character, type Copy, findCharacter, noteInTurn, placesNamed, type State } from './state.ts';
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
  places: Places;
  upgrades: boolean;
  costRules: readonly Active<'cost'>[];
  /** The `nameBits` of its face-up Characters. */
  names: number;
  /** The most that lines in play can take off a price. */
  mostOff: number;
}

export function playContextFor(
  state: State,
  side: Side,
  change = 0,
  places = atFirst(state.round),
  upgrades = true,
): PlayContext {
  const { chakra } = state.players[side];
  const names = side === 0 ? state.names0 : state.names1;
  const costRules = activeRules(state, HAS.cost);
  const mostOff = costRules.length > 0 || inPlay(state, HAS.hostRevealCost) ? mostOffBy(state, costRules) : 0;
  return { state, side, chakra, change, places, upgrades, costRules, names, mostOff };
}

function mostOffBy(state: State, costRules: readonly Active<'cost'>[]): number {
  let most = 0;
  for (const { rule } of costRules) most += Math.max(0, 0 - rule.change);
  for (const { rule } of activeRules(state, HAS.hostRevealCost)) most += Math.max(0, rule.less);
  return most;
}

/** Whether any discount could bring the card within the side's means, over a Character of this cost if it upgrades. */
export function mayAfford({ chakra, change, mostOff }: PlayContext, face: Compiled, hostCost = 0): boolean {
  return face.cost - hostCost + change - mostOff - face.mostOff <= chakra;
}

/** A card on its way in: from a zone, or with `hidden`, by a reveal. */
export interface IncomingCard {
  face: Compiled;
  hidden: Character | undefined;
  /** The cost rules in play that apply to this card in at least one Mission. */
  costRules: readonly Active<'cost'>[];
}

function reaching(
  { state, side, costRules }: PlayContext,
  face: Compiled,
  hidden: Character | undefined,
): readonly Active<'cost'>[] {
  let found: readonly Active<'cost'>[] = NONE;
  for (let index = 0; index < costRules.length; index++) {
    const active = costRules[index] as Active<'cost'>;
    const { of, revealOnly } = active.rule;
    if (
      (hidden || !revealOnly) &&
      placesMeant(of, active.side, active.mission) & onSide(side) & atFirst(state.round) &&
      (of.traits ? hasTraits(face, of.traits) : face.isCharacter)
    )
      found = appended(found, active);
  }
  return found;
}

export function incomingCard(context: PlayContext, face: Compiled, hidden: Character | undefined): IncomingCard {
  return { face, hidden, costRules: context.costRules.length > 0 ? reaching(context, face, hidden) : NONE };
}

/** Whether the card costs the same everywhere and no line can forbid it, as is so for most. */
export function isOrdinary(context: PlayContext, face: Compiled, hidden: Character | undefined): boolean {
  return (
    (face.has & OWN_BITS) === 0 &&
    !(hidden && inPlay(context.state, REVEAL_BITS)) &&
    (context.costRules.length === 0 || reaching(context, face, hidden).length === 0)
  );
}

/** The lines of one kind that a card has about its own play (M6.9). */
function ownRules<K extends (typeof OWN_KINDS)[number] | 'upgradeOver'>(
  { state, side }: PlayContext,
  kind: Has<K>,
  { face, hidden }: IncomingCard,
  mission: Rank,
): readonly Active<K>[] {
  return face.has & kind ? withRules<K>(NONE, state, kind, face, side, mission, hidden?.id ?? null, null) : NONE;
}

/** The lines of one kind that bear on a reveal, from its Mission. */
function revealRules<K extends (typeof REVEAL_KINDS)[number]>(
  { state }: PlayContext,
  kind: Has<K>,
  { hidden }: IncomingCard,
): readonly Active<K>[] {
  return hidden && inPlay(state, kind) ? activeRules(state, kind, missionsOf(hidden.place)) : NONE;
}

function ownDiscount(context: PlayContext, incoming: IncomingCard, mission: Rank, note?: NoteSink): number {
  const { face, hidden } = incoming;
  let discount = 0;
  const own = ownRules(context, HAS.ownCost, incoming, mission);
  for (let index = 0; index < own.length; index++) {
    const active = own[index] as Active<'ownCost'>;
    const less = hidden || !active.rule.revealOnly ? amountOf(context.state, active, active.rule.less) : 0;
    discount += less;
    if (less > 0) note?.({ kind: 'priceChanged', cause: causeAt(active, active.line) });
  }
  const lent = revealRules(context, HAS.hostRevealCost, incoming);
  for (let index = 0; index < lent.length; index++) {
    const active = lent[index] as Active<'hostRevealCost'>;
    if (active.source !== hidden?.id || !face.isCharacter) continue;
    discount += active.rule.less;
    note?.({ kind: 'priceChanged', cause: causeAt(active, active.line) });
  }
  return discount;
}

/** M9.11. */
function usualPrice({ face }: IncomingCard, host: Character | undefined): number {
  return host && face.isCharacter ? face.cost - host.cost : face.cost;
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
  for (let index = 0; index < incoming.costRules.length; index++) {
    const active = incoming.costRules[index] as Active<'cost'>;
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
  const { cost, name } = incoming.face;
  if (host.hidden || host.controller !== context.side || !context.upgrades) return { code: 'upgradeHost' };
  const permissions = ownRules(context, HAS.upgradeOver, incoming, host.mission);
  let isAdmitted = host.name === name;
  for (let index = 0; index < permissions.length; index++) {
    const { card, line, rule } = permissions[index] as Active<'upgradeOver'>;
    if (characterHas(context.state, host, rule.host)) isAdmitted = true;
    else if (rule.host.except) return { code: 'upgradeExcepted', cause: { card, line } };
  }
  if (!isAdmitted) return { code: 'upgradeName' };
  if (host.owner !== context.side) return { code: 'upgradeNotOwned' };
  if (incoming.hidden && incoming.hidden.owner !== context.side) return { code: 'upgradeWithNotOwned' };
  return host.cost < cost ? undefined : { code: 'upgradeCost', cost, hostCost: host.cost };
}

function ban(context: PlayContext, incoming: IncomingCard, mission: Rank): Reason | undefined {
  const { state, side } = context;
  const bans = revealRules(context, HAS.noEnemyReveals, incoming);
  for (let index = 0; index < bans.length; index++) {
    const active = bans[index] as Active<'noEnemyReveals'>;
    if (active.side !== side) return forbiddenBy(active);
  }
  const conditions = ownRules(context, HAS.playOnly, incoming, mission);
  for (let index = 0; index < conditions.length; index++) {
    const active = conditions[index] as Active<'playOnly'>;
    if (!holds(state, active, active.rule.where)) return forbiddenBy(active);
  }
  return undefined;
}

/** M8.1: those of these Missions in which the side has a Character of this card's name, besides `host`. */
export function namesakesOf(
  { state, side, names }: PlayContext,
  face: Compiled,
  among: Places,
  host: Character | undefined,
): Places {
  const isLikely = (names & face.nameBits) === face.nameBits && face.isCharacter;
  return isLikely ? missionsOf(placesNamed(state, face, among & onSide(side), host)) : 0;
}

function characterFault(
  context: PlayContext,
  incoming: IncomingCard,
  mission: Rank,
  host: Character | undefined,
): Reason | undefined {
  const fault = (host && upgradeFault(context, incoming, host)) ?? ban(context, incoming, mission);
  if (fault) return fault;
  const { face } = incoming;
  return namesakesOf(context, face, at(mission), host) !== 0
    ? { code: 'oneName', name: face.name, mission }
    : undefined;
}

const NO_HOST: Reason = { code: 'noHost' };

/** M12.1, M12.10, M12.14. */
function attachmentFault(
  { state, side }: PlayContext,
  { face, hidden }: IncomingCard,
  host: Character | undefined,
): Reason | undefined {
  // Ours: only an effect can bring a Mission Attachment to a Character that takes any Attachment.
  if (!face.needsHost) return host && NO_HOST;
  return host && host !== hidden && canReceive(state, { card: face.id, controller: side, graft: null }, host)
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
  const { id: card, has } = incoming.face;
  const price = modifiedPrice(context, incoming, mission, host, note);
  if (price > chakra) return { code: 'tooDear', price, chakra };
  const must = has & HAS.must ? unmetMust(state, side, card, mission, incoming.hidden, host) : undefined;
  return must === undefined ? price : forbiddenBy({ card, line: must, source: null });
}

/** The price of a play, or why it cannot be made. */
export function priceOrRefusal(
  context: PlayContext,
  incoming: IncomingCard,
  mission: Rank,
  host: Character | undefined,
  note?: NoteSink,
): number | Reason {
  const fault = incoming.face.isCharacter
    ? characterFault(context, incoming, mission, host)
    : attachmentFault(context, incoming, host);
  return fault ?? quote(context, incoming, mission, host, note);
}

function resolve(
  context: PlayContext,
  play: FaceUpPlay,
): { incoming: IncomingCard; mission: Rank; host: Character | undefined } | Reason {
  const { state, side } = context;
  const { kind, onto } = play;
  const hidden = kind === 'reveal' ? findCharacter(state, play.character) : undefined;
  if (kind === 'reveal' && (!hidden?.hidden || hidden.controller !== side)) return { code: 'notYourHidden' };
  const fromZone = play as ChoiceOf<'play'>;
  const mission = hidden ? hidden.mission : fromZone.mission;
  if (slotOf(mission) >= state.round) return { code: 'noSuchMission' };
  const incoming = incomingCard(context, hidden ? versionAt(hidden.version) : compiled(state, fromZone.card), hidden);
  const host = findCharacter(state, onto);
  if (onto === undefined || host?.mission === mission) return { incoming, mission, host };
  return incoming.face.isCharacter ? { code: 'upgradeHost' } : NO_HOST;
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
  const { face, hidden } = incoming;
  const entering = hidden ?? origin.take(state, side, face.id);
  const entrance: Entrance = { side, mission, host, from: hidden ? 'hidden' : origin.zone, entering };
  const placed = playFaceUp(state, entrance, price, emit, cause);
  if (discounted && placed.character) noteInTurn(state, 'discounted', placed.character.id);
  return placed;
}
