// Reads the board through the vocabulary. Filters need Power and Power needs filters, so both live here.
import type { CardId, CharacterCard } from '../cards/card.ts';
import { characterCard, compiled } from '../cards/catalogue.ts';
import type { EffectFrame, Scope } from '../effects/frames.ts';
import { HAS, type RuleOf } from '../effects/program.ts';
import type {
  Amount,
  Bound,
  Condition,
  Filter,
  Recollection,
  StaticRule,
  Subject,
  Traits,
} from '../effects/vocabulary.ts';
import { type Character, findCharacter, type State, topOf } from './state.ts';
import { RANKS, type Rank, SIDES, type Side } from './terms.ts';
import type { PowerFigure } from './view-types.ts';

/** A static line that is working now. */
export interface Active<K extends StaticRule['kind']> extends Scope {
  card: CardId;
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

export function faceOf(character: Character): CharacterCard | undefined {
  return character.hidden ? undefined : characterCard(topOf(character).card);
}

/** M7.2, M14.21. */
export function costOf(character: Character): number {
  return faceOf(character)?.cost ?? 0;
}

export function hasTraits(card: CharacterCard, { names, keyword, faction, except }: Traits): boolean {
  return (
    (names === undefined || names.includes(card.name)) &&
    (keyword === undefined || card.keywords.includes(keyword)) &&
    (faction === undefined || card.faction === faction) &&
    (except === undefined || (card.name !== except.name && !card.keywords.includes(except.keyword)))
  );
}

/** Adds this card's static lines of one kind, where their conditions hold. */
export function collectRules<K extends StaticRule['kind']>(
  state: State,
  kind: K,
  card: CardId,
  side: Side,
  source: Scope['source'],
  mission: Rank,
  found: Active<K>[],
): Active<K>[] {
  for (const { index, line } of compiled(card).statics) {
    if (line.rule.kind !== kind) continue;
    const active = { side, source, mission, card, line: index, rule: line.rule as RuleOf<K> };
    if (line.when === undefined || holds(state, active, line.when)) found.push(active);
  }
  return found;
}

/** A Mission's line speaks to each player, and is found once for each of them to whom it applies. */
export function activeRules<K extends StaticRule['kind']>(state: State, kind: K): Active<K>[] {
  const found: Active<K>[] = [];
  const bit = HAS[kind];
  for (const character of state.characters) {
    if ((character.has & bit) === 0) continue;
    collectRules(state, kind, topOf(character).card, character.controller, character.id, character.mission, found);
  }
  for (let slot = 0; slot < state.round; slot++) {
    const card = state.missions[slot] as CardId;
    if ((compiled(card).has & bit) === 0) continue;
    for (const side of SIDES) collectRules(state, kind, card, side, null, RANKS[slot] as Rank, found);
  }
  return found;
}

/** M15.2. */
function corePower(character: Character): number {
  return (faceOf(character)?.power ?? 0) + character.tokens;
}

/** M15.4. With `items`, also says where it comes from. */
export function powerOf(
  state: State,
  character: Character,
  rules = activeRules(state, 'power'),
  items?: PowerFigure['items'],
): number {
  let power = corePower(character);
  items?.push({ kind: 'printed', amount: power - character.tokens });
  if (character.tokens > 0) items?.push({ kind: 'tokens', amount: character.tokens });
  for (const active of rules) {
    const forOpponent = active.source === null && active.side !== character.controller;
    if (forOpponent || !isSubject(state, active, active.rule.of, character)) continue;
    const amount = amountOf(state, active, active.rule.amount);
    if (amount !== 0) items?.push({ kind: 'effect', amount, card: active.card });
    power += amount;
  }
  for (const other of state.characters) {
    if (other.suppressing !== character.id) continue;
    items?.push({ kind: 'set', amount: 0 - power, card: topOf(other).card });
    return 0;
  }
  return power;
}

/** M10.2. */
export function totalsAt(state: State, mission: Rank): [number, number] {
  const totals: [number, number] = [0, 0];
  let rules: Active<'power'>[] | undefined;
  for (const character of state.characters) {
    if (character.mission !== mission) continue;
    rules ??= activeRules(state, 'power');
    totals[character.controller] += powerOf(state, character, rules);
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

/** The part of a filter that can be judged before a card enters play. */
export function standsAs(scope: Scope, filter: Filter, side: Side, mission: Rank): boolean {
  if (filter.side !== undefined && (filter.side === 'enemy') === (side === scope.side)) return false;
  return filter.where === undefined || (filter.where === 'here') === (mission === scope.mission);
}

function matches(state: State, scope: Scope, filter: Filter, character: Character): boolean {
  if (!standsAs(scope, filter, character.controller, character.mission)) return false;
  if (character.id === scope.source && (filter.other || filter.side === 'friendly')) return false;
  if (filter.hidden !== undefined && filter.hidden !== character.hidden) return false;
  if (filter.upgraded && character.stack.length < 2) return false;
  if (filter.traits) {
    const face = faceOf(character);
    if (!face || !hasTraits(face, filter.traits)) return false;
  }
  if (filter.sameName) {
    const { card } = effectOf(scope).memo;
    if (card === null || character.name !== characterCard(card).name) return false;
  }
  if (filter.playedLastTurn) {
    // M19.3.
    const { previousTurn } = state;
    if (!previousTurn || previousTurn.side === scope.side || !previousTurn.played.includes(character.id)) return false;
  }
  if (filter.cost && !within(state, scope, costOf(character), filter.cost)) return false;
  if (!filter.power) return true;
  // M15.3: a static line reads core Power, so two bonuses cannot feed each other.
  return within(state, scope, isEffect(scope) ? powerOf(state, character) : corePower(character), filter.power);
}

export function isSubject(state: State, scope: Scope, subject: Subject, character: Character): boolean {
  return subject === 'self' ? character.id === scope.source : matches(state, scope, subject, character);
}

export function select(state: State, scope: Scope, filter: Filter): Character[] {
  const found = state.characters.filter((character) => matches(state, scope, filter, character));
  const { extreme } = filter;
  if (extreme === undefined || found.length < 2) return found;
  const figures = found.map((character) => (extreme === 'cheapest' ? costOf(character) : powerOf(state, character)));
  const best = extreme === 'strongest' ? Math.max(...figures) : Math.min(...figures);
  return found.filter((_, index) => figures[index] === best);
}

function recall({ memo }: EffectFrame, what: Recollection): number {
  if (what === 'thatPower') return memo.power;
  return what === 'thatCost' || what === 'discardedCost' ? memo.cost : memo.count;
}

export function amountOf(state: State, scope: Scope, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  switch (amount.kind) {
    case 'count':
      return select(state, scope, amount.of).length * amount.times + amount.plus;
    case 'missionsWith':
      return new Set(select(state, scope, amount.of).map((character) => character.mission)).size;
    case 'ownPower': {
      const source = findCharacter(state, scope.source);
      return source ? powerOf(state, source) : 0;
    }
    case 'recalled':
      return recall(effectOf(scope), amount.what);
  }
}

export function holds(state: State, scope: Scope, condition: Condition): boolean {
  switch (condition.kind) {
    case 'count':
      return within(state, scope, select(state, scope, condition.of).length, condition);
    case 'outnumbered': {
      const found = select(state, scope, condition.of);
      return found.filter((character) => character.controller === scope.side).length * 2 < found.length;
    }
    case 'edge':
      return state.edge === scope.side;
    case 'winning':
      return leaderOf(state, totalsAt(state, scope.mission)) === scope.side;
    case 'emptyHand':
      return state.players[scope.side].hand.length === 0;
    case 'did':
      return effectOf(scope).memo.count > 0;
    case 'printed': {
      const { card } = effectOf(scope).memo;
      return card !== null && characterCard(card)[condition.figure] <= condition.atMost;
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
      (other) => other.name === name && other.mission === mission && other.controller === side && other !== character,
    )
  );
}
