// What a card roughly does, read from its lines once, so that a playout can score a play without making it.
import { type Lookup, lookupOf } from '../../../core/lookup.ts';
import type { CardId } from '../cards/card.ts';
import { deckCardOf } from '../cards/pinned.ts';
import type { Bound, Line, Step, Tag } from '../effects/vocabulary.ts';
import type { State } from '../rules/state.ts';
import { returnsAtEndOfRound } from './evaluate.ts';
import { rowOf } from './play-model.ts';

/** Taking an enemy out of its Mission. */
export interface Strike {
  here: boolean;
  hidden: boolean;
  mostPower: number;
  mostCost: number;
  /** It gets the weakest enemy, or one that is hard to predict. */
  weak: boolean;
}

/** What the lines of one tag do as the card enters play. */
export interface Entrance {
  lines: number;
  tokens: number;
  strike: Strike | undefined;
}

export interface Sketch {
  /** In the play model. */
  row: number | undefined;
  name: string;
  cost: number;
  power: number;
  isCharacter: boolean;
  /** From CHAKRA + lines. */
  income: number;
  returns: boolean;
  main: Entrance;
  upgrade: Entrance;
  ambush: Entrance;
}

/** The value assumed for an X. */
const USUAL_AMOUNT = 2;
const STRIKES: Step['kind'][] = ['hide', 'defeat', 'move', 'takeControl', 'returnToHand'];

function limitOf(bound: Bound | undefined): number {
  if (!bound || bound.is === 'atLeast') return Number.POSITIVE_INFINITY;
  return typeof bound.amount === 'number' ? bound.amount - Number(bound.is === 'below') : USUAL_AMOUNT + 1;
}

function strikeOf(step: Step): Strike | undefined {
  if (!STRIKES.includes(step.kind) || !('target' in step) || !('of' in step.target)) return undefined;
  const { side, where, hidden = false, power, cost, extreme, also, upgraded, traits } = step.target.of;
  if (side === 'friendly' || side === 'yours' || also || upgraded || traits) return undefined;
  const weak = extreme === 'cheapest' || extreme === 'weakest';
  return { here: where === 'here', hidden, mostPower: limitOf(power), mostCost: limitOf(cost), weak };
}

function entranceOf(lines: Line[], tags: Tag[]): Entrance {
  const entrance: Entrance = { lines: 0, tokens: 0, strike: undefined };
  for (const line of lines) {
    if (!tags.includes(line.tag) || (line.mode !== 'instant' && line.mode !== 'modifier')) continue;
    const certain = line.steps[0]?.kind !== 'provided';
    entrance.lines++;
    for (const step of line.steps) {
      if (step.kind === 'powerup')
        entrance.tokens += (typeof step.amount === 'number' ? step.amount : USUAL_AMOUNT) / (certain ? 1 : 2);
      else if (certain) entrance.strike ??= strikeOf(step);
    }
  }
  return entrance;
}

function read(state: State, id: CardId): Sketch {
  const { name, cost, power, type, lines } = deckCardOf(state, id);
  return {
    row: rowOf(id),
    name,
    cost,
    power,
    isCharacter: type === 'character',
    income: lines.filter((line) => line.mode === 'static' && line.rule.kind === 'chakra').length,
    returns: returnsAtEndOfRound(state, id),
    main: entranceOf(lines, ['MAIN', 'ATTACH']),
    upgrade: entranceOf(lines, ['UPGRADE']),
    ambush: entranceOf(lines, ['AMBUSH']),
  };
}

/** By revision. */
const sketches: Lookup<Sketch>[] = [];

export function sketchOf(state: State, id: CardId): Sketch {
  sketches[state.revision] ??= lookupOf([]);
  const known = sketches[state.revision] as Lookup<Sketch>;
  known[id] ??= read(state, id);
  return known[id];
}
