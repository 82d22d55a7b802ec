// The step at which an altered line first differs from the printed line. Its player chooses between them there
// (M13.23).
import { sameJson } from '../../../core/same-json.ts';
import type { Bound, Filter, Step, Target } from './vocabulary.ts';

export interface Fork {
  /** The first step that the two do not share. */
  step: number;
  /** The line that runs on if the alteration is declined. */
  unaltered: number;
  /** The alteration only adds Power or lowers a price. */
  boon: boolean;
}

export function firstDifference(unaltered: readonly Step[], altered: readonly Step[]): number {
  return altered.findIndex((step, index) => !sameJson(step, unaltered[index]));
}

function isLooser(bound: Bound | undefined, than: Bound | undefined): boolean {
  if (!bound || sameJson(bound, than)) return true;
  if (bound.is !== than?.is || typeof bound.amount !== 'number' || typeof than.amount !== 'number') return false;
  return bound.is === 'atLeast' ? bound.amount < than.amount : bound.is !== 'exactly' && bound.amount > than.amount;
}

function admitsAll(filter: Filter, of: Filter): boolean {
  const { cost, power } = of;
  return isLooser(filter.cost, cost) && isLooser(filter.power, power) && sameJson({ ...filter, cost, power }, of);
}

function offersAll(target: Target, of: Target, declinable: boolean): boolean {
  if (target.kind === 'one' && of.kind === 'one') return declinable && admitsAll(target.of, of.of);
  if (target.kind !== 'anyNumber' || of.kind !== 'anyNumber') return false;
  return target.figure === of.figure && target.total >= of.total && admitsAll(target.of, of.of);
}

/**
 * Whether the altered step offers every outcome of the unaltered one, so that asking would gain the player nothing.
 * Unless the step is `declinable`, a wider reach could force a target on a player who had none.
 */
export function onlyWidens(unaltered: Step, altered: Step, declinable: boolean): boolean {
  if ('target' in unaltered && 'target' in altered) {
    const { target } = unaltered;
    return offersAll(altered.target, target, declinable) && sameJson({ ...altered, target }, unaltered);
  }
  if (unaltered.kind !== 'copy' || altered.kind !== 'copy') return false;
  const { from } = unaltered;
  if (typeof from === 'string' || typeof altered.from === 'string') return false;
  return declinable && admitsAll(altered.from, from) && sameJson({ ...altered, from }, unaltered);
}

export function onlyDiscounts(unaltered: Step | undefined, altered: Step): boolean {
  if (unaltered?.kind !== 'play' || altered.kind !== 'play') return false;
  const { less } = unaltered;
  return Number(altered.less) > Number(less) && sameJson({ ...altered, less }, unaltered);
}
