// Evaluates cards' filters, amounts and conditions. Filters need Power and Power needs filters, so both live here.

import type { CardId } from '../cards/card.ts';
import { compiled, deckCardOf, versionAt } from '../cards/pinned.ts';
import { type EffectFrame, isMissions, type Scope } from '../effects/frames.ts';
import { HAS, type Has, type LineKind } from '../effects/line-kinds.ts';
import type { Compiled, RuleOf, Standing } from '../effects/program.ts';
import { uniform } from '../effects/uniform.ts';
import type {
  Amount,
  AttachmentFilter,
  Bound,
  Condition,
  Filter,
  Keyword,
  Recollection,
  Subject,
  Whereabouts,
} from '../effects/vocabulary.ts';
import { opponentOf, RANKS, type Rank, type Side } from './basics.ts';
import { appended, grown, mapped, NONE } from './lists.ts';
import { at, atSlot, EVERYWHERE, FACE_UP, HIDDEN, onSide, type Places, placesMeant } from './places.ts';
import {
  type Attachment,
  type Character,
  findCharacter,
  isOn,
  missionOf,
  placesNamed,
  type State,
  topOf,
} from './state.ts';
import { inPlay, isDuelOn } from './texts.ts';
import { attachmentHas, characterHas } from './traits.ts';
import type { Figures, PowerFigure } from './view-types.ts';

/** A static line that is working now, or a line that is waiting to trigger. */
export interface Active<K extends LineKind> extends Scope {
  line: number;
  rule: RuleOf<K>;
}

function isEffect(scope: Scope): scope is EffectFrame {
  return 'memo' in scope;
}

function effectOf(scope: Scope): EffectFrame {
  if (!isEffect(scope)) throw new Error('Only a resolving line can refer to what came before');
  return scope;
}

function isWorking(state: State, face: Compiled, { needs, when }: Standing, scope: Scope): boolean {
  if (needs !== undefined) {
    if (needs === 'DUEL' ? !isDuelOn(state, face, scope.mission) : state.players[scope.side].hasPlayed) return false;
  }
  return when === undefined || holds(state, scope, when);
}

/** What was found, followed by this card's lines of one kind, in the scope that the other arguments make up. */
export function withRules<K extends LineKind>(
  found: readonly Active<K>[],
  state: State,
  kind: Has<K>,
  face: Compiled,
  side: Side,
  mission: Rank,
  source: Scope['source'],
  attachment: Scope['attachment'],
): readonly Active<K>[] {
  let all = found;
  for (let index = 0; index < face.standing.length; index++) {
    const standing = face.standing[index] as Standing;
    if (standing.kind !== kind) continue;
    const rule = standing.rule as RuleOf<K>;
    const active = { card: face.id, side, source, attachment, mission, line: standing.index, rule };
    if (isWorking(state, face, standing, active)) all = appended(all, active);
  }
  return all;
}

function ofCharacters<K extends LineKind>(state: State, kind: Has<K>, among: Places): readonly Active<K>[] {
  const { characters } = state;
  let found: readonly Active<K>[] = NONE;
  for (let index = 0; index < characters.length; index++) {
    const one = characters[index] as Character;
    if (one.has & kind && one.place & among)
      found = withRules(found, state, kind, versionAt(one.version), one.controller, one.mission, one.id, null);
  }
  return found;
}

function withAttachments<K extends LineKind>(
  earlier: readonly Active<K>[],
  state: State,
  kind: Has<K>,
  among: Places,
): readonly Active<K>[] {
  let found = earlier;
  for (let index = 0; index < state.attachments.length; index++) {
    const attachment = state.attachments[index] as Attachment;
    const { card, graft, controller, host, id } = attachment;
    const face = compiled(state, card);
    if (graft !== null || (face.has & kind) === 0) continue;
    const mission = missionOf(state, attachment);
    if (at(mission) & onSide(controller) & among)
      found = withRules(found, state, kind, face, controller, mission, typeof host === 'number' ? host : null, id);
  }
  return found;
}

/** A Mission's text applies to each player, so its lines are listed once for each. */
function withMissions<K extends LineKind>(
  earlier: readonly Active<K>[],
  state: State,
  kind: Has<K>,
  among: Places,
): readonly Active<K>[] {
  let found = earlier;
  for (let slot = 0; slot < state.round; slot++) {
    const places = atSlot(slot) & among;
    const face = places !== 0 && compiled(state, state.missions[slot] as CardId);
    if (!face || (face.has & kind) === 0) continue;
    if (places & onSide(0)) found = withRules(found, state, kind, face, 0, RANKS[slot] as Rank, null, null);
    if (places & onSide(1)) found = withRules(found, state, kind, face, 1, RANKS[slot] as Rank, null, null);
  }
  return found;
}

function gather<K extends LineKind>(state: State, kind: Has<K>, among: Places): readonly Active<K>[] {
  let found: readonly Active<K>[] = NONE;
  if (state.charactersHave & kind) found = ofCharacters(state, kind, among);
  if (state.attachmentsHave & kind) found = withAttachments(found, state, kind, among);
  return state.missionsHave & kind ? withMissions(found, state, kind, among) : found;
}

/** The lines of one kind in play, or only those whose text is in certain Missions or is a certain side's. */
export function activeRules<K extends LineKind>(state: State, kind: Has<K>, among = EVERYWHERE): readonly Active<K>[] {
  return inPlay(state, kind) ? gather(state, kind, among) : NONE;
}

/** Whether one of these lines is this Character's, by its own text or an Attachment's. */
export function hasAnyOf(rules: readonly Scope[], { id }: Character): boolean {
  for (let index = 0; index < rules.length; index++) if ((rules[index] as Scope).source === id) return true;
  return false;
}

/** Whether such a line is working on this Character. */
export function isUnder(
  state: State,
  character: Character,
  kind: Has<'noTokens' | 'noAttachments' | 'anyAttachments'>,
): boolean {
  return inPlay(state, kind) && hasAnyOf(gather(state, kind, at(character.mission)), character);
}

/** M15.2. Attachments are left out (M15.5). */
export function corePower(character: Character): number {
  return character.printedPower + character.tokens;
}

function isDoubled(state: State, attachment: Attachment, host: Character): boolean {
  return activeRules(state, HAS.doubleAttachments).some(
    ({ source, rule }) => source === host.id && attachmentHas(state, attachment, rule.traits),
  );
}

/** M12.6. */
function attachmentPower(state: State, attachment: Attachment, host: Character): number {
  const printed = attachment.graft ?? compiled(state, attachment.card).power;
  return host.has & HAS.doubleAttachments && isDoubled(state, attachment, host) ? printed * 2 : printed;
}

/** A Power line reaches no further than its own Mission: `compile` refuses one that would. */
function powerRulesAt(state: State, mission: Rank): readonly Active<'power'>[] {
  return inPlay(state, HAS.power) ? gather(state, HAS.power, at(mission)) : NONE;
}

/** M15.4. With `items`, also says where it comes from. */
export function powerOf(
  state: State,
  character: Character,
  rules = powerRulesAt(state, character.mission),
  items?: PowerFigure['items'],
): number {
  let power = corePower(character);
  items?.push({ kind: 'printed', amount: power - character.tokens });
  if (character.tokens > 0) items?.push({ kind: 'tokens', amount: character.tokens });
  for (let index = 0; index < state.attachments.length; index++) {
    const attachment = state.attachments[index] as Attachment;
    const amount = isOn(attachment, character) ? attachmentPower(state, attachment, character) : 0;
    if (amount !== 0) items?.push({ kind: 'attachment', amount, card: attachment.card });
    power += amount;
  }
  for (let index = 0; index < rules.length; index++) {
    const active = rules[index] as Active<'power'>;
    const forOpponent = isMissions(active) && active.side !== character.controller;
    if (forOpponent || !isSubject(state, active, active.rule.of, character)) continue;
    const amount = amountOf(state, active, active.rule.amount);
    if (amount !== 0) items?.push({ kind: 'effect', amount, card: active.card });
    power += amount;
  }
  if ((state.charactersHave & HAS.unfixed) === 0) return power;
  for (let index = 0; index < state.characters.length; index++) {
    const other = state.characters[index] as Character;
    if (other.suppressing !== character.id) continue;
    items?.push({ kind: 'set', amount: 0 - power, card: topOf(other).card });
    return 0;
  }
  return power;
}

/** M10.2. With `extras`, also lists what comes from other things than Characters. */
export function totalsAt(
  state: State,
  mission: Rank,
  extras?: Figures['missions'][number]['extras'],
): [number, number] {
  const totals: [number, number] = [0, 0];
  const here = at(mission);
  const isOccupied = (state.occupied & here) !== 0;
  const rules = isOccupied ? powerRulesAt(state, mission) : NONE;
  for (let index = 0; isOccupied && index < state.characters.length; index++) {
    const character = state.characters[index] as Character;
    if ((character.place & here) === 0) continue;
    totals[character.controller] += powerOf(state, character, rules);
  }
  for (let index = 0; index < state.attachments.length; index++) {
    const { host, card, controller: side } = state.attachments[index] as Attachment;
    const amount = typeof host === 'string' && host === mission ? compiled(state, card).power : 0;
    if (amount !== 0) extras?.push({ side, card, amount });
    totals[side] += amount;
  }
  const bonuses = activeRules(state, HAS.total, here);
  for (let index = 0; index < bonuses.length; index++) {
    const { side, card, rule } = bonuses[index] as Active<'total'>;
    extras?.push({ side, card, amount: rule.amount });
    totals[side] += rule.amount;
  }
  return totals;
}

/** M10.3, M10.4. */
export function leaderOf(state: State, totals: [number, number]): Side | undefined {
  const ahead = totals[0] > totals[1] ? 0 : 1;
  const leader = totals[0] === totals[1] ? state.edge : ahead;
  return totals[leader] >= 1 ? leader : undefined;
}

function within(state: State, scope: Scope, value: number, bound: Bound): boolean {
  const limit = amountOf(state, scope, bound.amount);
  if (bound.is === 'atMost') return value <= limit;
  if (bound.is === 'below') return value < limit;
  return bound.is === 'exactly' ? value === limit : value >= limit;
}

/** The part of a filter that can be checked before a card enters play. */
export function standsAs(scope: Scope, filter: Whereabouts, side: Side, mission: Rank): boolean {
  return (placesMeant(filter, scope.side, scope.mission) & onSide(side) & at(mission)) !== 0;
}

/** Where a Character must be to fit a filter, in a line of this side's that stands in that Mission, or in any. */
export function placesFitting(filter: Filter, side: Side, here?: Rank): Places {
  const places = placesMeant(filter, side, here);
  if (filter.hidden === undefined) return filter.traits === undefined ? places : places & FACE_UP;
  return places & (filter.hidden ? HIDDEN : FACE_UP);
}

function placesFor(scope: Scope, filter: Filter): Places {
  return placesFitting(filter, scope.side, scope.mission);
}

function passesAlso(state: State, scope: Scope, also: NonNullable<Filter['also']>, character: Character): boolean {
  const { printedPower, lastTurn, sameName, uniqueName, tokenless, carrying, owner } = also;
  const { id, name, mission } = character;
  const { previousTurn } = state;
  const earlier = sameName ? effectOf(scope).memo.card : null;
  return (
    (!printedPower || within(state, scope, character.printedPower, printedPower)) &&
    (!lastTurn || (previousTurn?.side === opponentOf(scope.side) && previousTurn[lastTurn].includes(id))) &&
    (!sameName || (earlier !== null && name === deckCardOf(state, earlier).name)) &&
    (!uniqueName ||
      !state.characters.some((other) => other.id !== id && other.mission === mission && other.name === name)) &&
    (!tokenless || character.tokens === 0) &&
    (!carrying ||
      state.attachments.some((attachment) => attachment.host === id && attachmentHas(state, attachment, carrying))) &&
    (!owner || (character.owner === scope.side) === (owner === 'you'))
  );
}

type Mismatch = 'kind' | 'cost' | 'power' | undefined;

/** For a Character that is in the right place. */
function mismatchThere(state: State, scope: Scope, filter: Filter, character: Character): Mismatch {
  // Ours: an Attachment is not its host, so the host is friendly to it.
  if (character.id === scope.source && (filter.other || (filter.side === 'friendly' && scope.attachment === null)))
    return 'kind';
  // V8 tests for `undefined` several times quicker than for truth.
  const { upgraded, traits, also, cost, power } = filter;
  if (upgraded === true && character.stack.length < 2) return 'kind';
  if (traits !== undefined && !characterHas(state, character, traits)) return 'kind';
  if (also !== undefined && !passesAlso(state, scope, also, character)) return 'kind';
  if (cost !== undefined && !within(state, scope, character.cost, cost)) return 'cost';
  if (power !== undefined && !within(state, scope, figureOf(state, scope, 'power', character), power)) return 'power';
  return undefined;
}

/** The first part of the filter that the Character fails. `kind` stands for everything but its figures. */
export function mismatch(state: State, scope: Scope, filter: Filter, character: Character): Mismatch {
  return character.place & placesFor(scope, filter) ? mismatchThere(state, scope, filter, character) : 'kind';
}

export function isSubject(state: State, scope: Scope, subject: Subject, character: Character): boolean {
  if (typeof subject === 'string') return character.id === scope.source;
  return mismatch(state, scope, subject, character) === undefined;
}

/** M15.3: a static line reads core Power, so two bonuses cannot feed each other. */
export function figureOf(state: State, scope: Scope, figure: 'cost' | 'power', character: Character): number {
  if (figure === 'cost') return character.cost;
  return isEffect(scope) ? powerOf(state, character) : corePower(character);
}

function mostExtreme(state: State, scope: Scope, extreme: Filter['extreme'], found: readonly Character[]): Character[] {
  const figures = mapped(found, (character) =>
    figureOf(state, scope, extreme === 'cheapest' ? 'cost' : 'power', character),
  );
  const best = extreme === 'strongest' ? Math.max(...figures) : Math.min(...figures);
  return found.filter((_, index) => figures[index] === best);
}

export function select(state: State, scope: Scope, filter: Filter): readonly Character[] {
  const places = placesFor(scope, filter) & state.occupied;
  let found: readonly Character[] = NONE;
  for (let index = 0; places !== 0 && index < state.characters.length; index++) {
    const character = state.characters[index] as Character;
    if (character.place & places && mismatchThere(state, scope, filter, character) === undefined)
      found = grown(found, character);
  }
  return filter.extreme === undefined || found.length < 2 ? found : mostExtreme(state, scope, filter.extreme, found);
}

export function selectAttachments(state: State, scope: Scope, filter: AttachmentFilter): Attachment[] {
  return state.attachments.filter(
    (attachment) =>
      standsAs(scope, filter, attachment.controller, missionOf(state, attachment)) &&
      (attachment.id === scope.attachment ? !filter.other : !filter.itself) &&
      (filter.on !== 'self' || attachment.host === scope.source) &&
      (filter.on !== 'character' || typeof attachment.host === 'number') &&
      attachmentHas(state, attachment, filter.traits),
  );
}

/** The Attachments that this line counts as Characters fitting the filter. They cannot be affected. */
export function phantoms(state: State, scope: Scope, filter: Filter): readonly Scope[] {
  const keyword = state.attachmentsHave & HAS.phantom ? filter.traits?.keyword : undefined;
  return keyword === undefined ? NONE : phantomsWith(state, scope, filter, keyword);
}

function phantomsWith(state: State, scope: Scope, filter: Filter, keyword: Keyword): readonly Scope[] {
  // M18.5: a copy is the copier's effect.
  const actor = isEffect(scope) && scope.attachment === null ? findCharacter(state, scope.source) : undefined;
  const { card } = compiled(state, actor && !actor.hidden ? topOf(actor).card : scope.card);
  if (card.type === 'mission' || !card.keywords.includes(keyword)) return [];
  return activeRules(state, HAS.phantom).filter(
    ({ rule, side, mission }) =>
      rule.keyword === keyword && side === scope.side && standsAs(scope, filter, side, mission),
  );
}

function countOf(state: State, scope: Scope, filter: Filter): number {
  let count = phantoms(state, scope, filter).length;
  if (filter.extreme) return count + select(state, scope, filter).length;
  const places = placesFor(scope, filter) & state.occupied;
  for (let index = 0; places !== 0 && index < state.characters.length; index++) {
    const character = state.characters[index] as Character;
    if (character.place & places && mismatchThere(state, scope, filter, character) === undefined) count++;
  }
  return count;
}

function recall(state: State, { memo }: EffectFrame, what: Recollection): number {
  if (what === 'printedCost') return memo.card === null ? 0 : deckCardOf(state, memo.card).cost;
  if (what === 'thatPower' || what === 'discardedPower') return memo.power;
  return what === 'thatCost' || what === 'discardedCost' ? memo.cost : memo.count;
}

export function amountOf(state: State, scope: Scope, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  // None times a negative is -0. Without the `| 0`, V8 would box the sum, and then every field that it reaches.
  if (amount.kind === 'count') return (countOf(state, scope, amount.of) * amount.times + amount.plus) | 0;
  return measure(state, scope, amount);
}

function measure(state: State, scope: Scope, amount: Exclude<Amount, number | { kind: 'count' }>): number {
  switch (amount.kind) {
    case 'missionsWith':
      return new Set(
        [...select(state, scope, amount.of), ...phantoms(state, scope, amount.of)].map(({ mission }) => mission),
      ).size;
    case 'missions':
      return state.round * amount.times;
    case 'attachments': {
      const found = selectAttachments(state, scope, amount.of);
      return amount.sum === 'count'
        ? found.length
        : found.reduce((sum, { card }) => sum + deckCardOf(state, card).cost, 0);
    }
    case 'highest':
      // With no Character to measure, the amount is 0, so nothing is below it (M13.26).
      return Math.max(
        ...select(state, scope, amount.of).map((character) => figureOf(state, scope, amount.figure, character)),
      );
    case 'ownPower': {
      const source = findCharacter(state, scope.source);
      return source ? powerOf(state, source) : 0;
    }
    case 'ownHeight':
      return findCharacter(state, scope.source)?.stack.length ?? 0;
    case 'recalled':
      return recall(state, effectOf(scope), amount.what);
  }
}

const STRONGEST_HERE = uniform<Filter>({ where: 'here', extreme: 'strongest' });

export function holds(state: State, scope: Scope, condition: Condition): boolean {
  if (condition.kind === 'count') return within(state, scope, countOf(state, scope, condition.of), condition);
  return holdsOtherwise(state, scope, condition);
}

function holdsOtherwise(state: State, scope: Scope, condition: Exclude<Condition, { kind: 'count' }>): boolean {
  switch (condition.kind) {
    case 'every':
      return select(state, scope, condition.of).every((character) => characterHas(state, character, condition.traits));
    case 'isHere':
      return select(state, scope, condition.of).some(({ mission }) => mission === scope.mission);
    case 'attachment':
      return selectAttachments(state, scope, condition.of).length > 0;
    case 'outnumbered': {
      const found = select(state, scope, condition.of);
      return found.filter((character) => character.controller === scope.side).length * 2 < found.length;
    }
    case 'loneStrongest': {
      const [strongest, rival] = select(state, scope, STRONGEST_HERE);
      if (strongest?.controller !== scope.side || rival) return false;
      // M15.8: the bonus is that Character's, so it is lost while its Power is set.
      return !state.characters.some(({ suppressing }) => suppressing === strongest.id);
    }
    case 'edge':
      return state.edge === scope.side;
    case 'winning':
    case 'losing':
      // M10.12.
      return (
        leaderOf(state, totalsAt(state, scope.mission)) ===
        (condition.kind === 'winning' ? scope.side : opponentOf(scope.side))
      );
    case 'emptyHand':
      return state.players[scope.side].hand.length === 0;
    case 'hasDiscard':
      return state.players[scope.side].discard.length > 0;
    case 'noTokens':
      return findCharacter(state, scope.source)?.tokens === 0;
    case 'did':
    case 'didNot':
      return effectOf(scope).memo.count > 0 === (condition.kind === 'did');
    case 'discarded':
      return effectOf(scope).discarded.some((card) => deckCardOf(state, card).name === condition.name);
    case 'printed': {
      const { card } = effectOf(scope).memo;
      return card !== null && within(state, scope, deckCardOf(state, card)[condition.figure], condition.bound);
    }
    case 'upgradedFrom':
      return (effectOf(scope).arrival?.hostPower ?? 0) >= condition.power;
  }
}

/** Whether this Character would break M8.1 on that side of that Mission. */
export function wouldClash(state: State, character: Character, side: Side, mission: Rank): boolean {
  return character.name !== null && placesNamed(state, character, onSide(side) & at(mission), character) !== 0;
}
