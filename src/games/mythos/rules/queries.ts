// Evaluates cards' filters, amounts and conditions. Filters need Power and Power needs filters, so both live here.
import { compiled, deckCardOf } from '../cards/pinned.ts';
import { type EffectFrame, isMissions, type Scope } from '../effects/frames.ts';
import { HAS, type RuleOf } from '../effects/program.ts';
import { uniform } from '../effects/uniform.ts';
import type {
  Amount,
  AttachmentFilter,
  Bound,
  Condition,
  Filter,
  Recollection,
  StaticRule,
  Subject,
  Whereabouts,
} from '../effects/vocabulary.ts';
import { opponentOf, type Rank, type Side } from './basics.ts';
import { NONE } from './lists.ts';
import { type Attachment, type Character, findCharacter, missionOf, type State, topOf } from './state.ts';
import { inPlay, isDuelOn, textsWith } from './texts.ts';
import { attachmentHas, characterHas } from './traits.ts';
import type { Figures, PowerFigure } from './view-types.ts';

/** A static line that is working now. */
export interface Active<K extends StaticRule['kind']> extends Scope {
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

/** Adds this card's static lines of one kind, where their conditions hold. */
export function collectRules<K extends StaticRule['kind']>(
  state: State,
  kind: K,
  scope: Scope,
  found: Active<K>[],
): Active<K>[] {
  const { card, side, source, attachment, mission } = scope;
  for (const line of compiled(state, card).statics) {
    if (line.kind !== kind) continue;
    if (line.tag === 'DUEL' && !isDuelOn(state, card, mission)) continue;
    if (line.tag === 'FIRST STRIKE' && state.players[side].hasPlayed) continue;
    if (line.when !== undefined && !holds(state, scope, line.when)) continue;
    found.push({ card, side, source, attachment, mission, line: line.index, rule: line.rule as RuleOf<K> });
  }
  return found;
}

/** With `at`, only those whose source is in that Mission. */
export function activeRules<K extends StaticRule['kind']>(state: State, kind: K, at?: Rank): readonly Active<K>[] {
  const texts = textsWith(state, HAS[kind], at);
  if (texts.length === 0) return NONE;
  const found: Active<K>[] = [];
  for (const scope of texts) collectRules(state, kind, scope, found);
  return found;
}

/** Whether such a line is working on this Character, from its own text or an Attachment's. */
export function isUnder(
  state: State,
  character: Character,
  kind: 'noTokens' | 'noAttachments' | 'anyAttachments',
): boolean {
  for (const { source } of activeRules(state, kind, character.mission)) if (source === character.id) return true;
  return false;
}

/** M15.2. Attachments are left out (M15.5). */
export function corePower(character: Character): number {
  return character.printedPower + character.tokens;
}

/** M12.6. */
function attachmentPower(state: State, attachment: Attachment, host: Character): number {
  const printed = attachment.graft ?? deckCardOf(state, attachment.card).power;
  const doubled =
    (host.has & HAS.doubleAttachments) !== 0 &&
    activeRules(state, 'doubleAttachments').some(
      ({ source, rule }) => source === host.id && attachmentHas(state, attachment, rule.traits),
    );
  return doubled ? printed * 2 : printed;
}

/** A Power line reaches no further than its own Mission: `compile` refuses one that would. */
function powerRulesAt(state: State, mission: Rank): readonly Active<'power'>[] {
  return inPlay(state, HAS.power) ? activeRules(state, 'power', mission) : NONE;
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
  for (const attachment of state.attachments) {
    const amount = attachment.host === character.id ? attachmentPower(state, attachment, character) : 0;
    if (amount !== 0) items?.push({ kind: 'attachment', amount, card: attachment.card });
    power += amount;
  }
  for (const active of rules) {
    const forOpponent = isMissions(active) && active.side !== character.controller;
    if (forOpponent || !isSubject(state, active, active.rule.of, character)) continue;
    const amount = amountOf(state, active, active.rule.amount);
    if (amount !== 0) items?.push({ kind: 'effect', amount, card: active.card });
    power += amount;
  }
  if ((state.charactersHave & HAS.unfixed) === 0) return power;
  for (const other of state.characters) {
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
  let rules: readonly Active<'power'>[] | undefined;
  for (const character of state.characters) {
    if (character.mission !== mission) continue;
    rules ??= powerRulesAt(state, mission);
    totals[character.controller] += powerOf(state, character, rules);
  }
  for (const { host, card, controller: side } of state.attachments) {
    const amount = host === mission ? deckCardOf(state, card).power : 0;
    if (amount !== 0) extras?.push({ side, card, amount });
    totals[side] += amount;
  }
  for (const { side, card, rule } of activeRules(state, 'total', mission)) {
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
  if (filter.side !== undefined && (filter.side === 'enemy') === (side === scope.side)) return false;
  return filter.where === undefined || (filter.where === 'here') === (mission === scope.mission);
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
    (!owner || (topOf(character).owner === scope.side) === (owner === 'you'))
  );
}

/** The first part of the filter that the Character fails. `kind` stands for everything but its figures. */
export function mismatch(
  state: State,
  scope: Scope,
  filter: Filter,
  character: Character,
): 'kind' | 'cost' | 'power' | undefined {
  if (!standsAs(scope, filter, character.controller, character.mission)) return 'kind';
  // Ours: an Attachment is not its host, so the host is friendly to it.
  if ((filter.other || (filter.side === 'friendly' && scope.attachment === null)) && character.id === scope.source)
    return 'kind';
  if (filter.hidden !== undefined && filter.hidden !== character.hidden) return 'kind';
  if (filter.upgraded && character.stack.length < 2) return 'kind';
  if (filter.traits && !characterHas(state, character, filter.traits)) return 'kind';
  if (filter.also && !passesAlso(state, scope, filter.also, character)) return 'kind';
  if (filter.cost && !within(state, scope, character.cost, filter.cost)) return 'cost';
  if (filter.power && !within(state, scope, figureOf(state, scope, 'power', character), filter.power)) return 'power';
  return undefined;
}

function matches(state: State, scope: Scope, filter: Filter, character: Character): boolean {
  return mismatch(state, scope, filter, character) === undefined;
}

export function isSubject(state: State, scope: Scope, subject: Subject, character: Character): boolean {
  return typeof subject === 'string' ? character.id === scope.source : matches(state, scope, subject, character);
}

/** M15.3: a static line reads core Power, so two bonuses cannot feed each other. */
export function figureOf(state: State, scope: Scope, figure: 'cost' | 'power', character: Character): number {
  if (figure === 'cost') return character.cost;
  return isEffect(scope) ? powerOf(state, character) : corePower(character);
}

export function select(state: State, scope: Scope, filter: Filter): Character[] {
  const found: Character[] = [];
  for (let index = 0; index < state.characters.length; index++) {
    const character = state.characters[index] as Character;
    if (matches(state, scope, filter, character)) found.push(character);
  }
  const { extreme } = filter;
  if (extreme === undefined || found.length < 2) return found;
  const figures = found.map((character) =>
    figureOf(state, scope, extreme === 'cheapest' ? 'cost' : 'power', character),
  );
  const best = extreme === 'strongest' ? Math.max(...figures) : Math.min(...figures);
  return found.filter((_, index) => figures[index] === best);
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
  if (keyword === undefined) return NONE;
  // M18.5: a copy is the copier's effect.
  const actor = isEffect(scope) && scope.attachment === null ? findCharacter(state, scope.source) : undefined;
  const { card } = compiled(state, actor && !actor.hidden ? topOf(actor).card : scope.card);
  if (card.type === 'mission' || !card.keywords.includes(keyword)) return [];
  return activeRules(state, 'phantom').filter(
    ({ rule, side, mission }) =>
      rule.keyword === keyword && side === scope.side && standsAs(scope, filter, side, mission),
  );
}

function countOf(state: State, scope: Scope, filter: Filter): number {
  let count = phantoms(state, scope, filter).length;
  if (filter.extreme) return count + select(state, scope, filter).length;
  const { characters } = state;
  for (let index = 0; index < characters.length; index++) {
    if (matches(state, scope, filter, characters[index] as Character)) count++;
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
  switch (amount.kind) {
    case 'count':
      return countOf(state, scope, amount.of) * amount.times + amount.plus;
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
  switch (condition.kind) {
    case 'count':
      return within(state, scope, countOf(state, scope, condition.of), condition);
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
  const { name } = character;
  return (
    name !== null &&
    state.characters.some(
      (other) => other.mission === mission && other.controller === side && other.name === name && other !== character,
    )
  );
}
