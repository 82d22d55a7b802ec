// A set of Chakra Points as one number: four bits for each card type, one for each place on the Character.
import { CARD_TYPES, type CardType } from '../effects/vocabulary.ts';

export type PointSet = number;

const PLACES = 4;
const EVERY_PLACE = 0b1111;
/** The first place, whatever its type. */
const FIRST_PLACE = CARD_TYPES.reduce((set, _, type) => set | (1 << (PLACES * type)), 0);

export function pointSetOf(points: readonly CardType[]): PointSet {
  return points.reduce((set, type, place) => set | (pointsOfType(type) & pointsAt(place)), 0);
}

/** By the type's place among `CARD_TYPES`. */
export function pointsOfTypeAt(index: number): PointSet {
  return EVERY_PLACE << (PLACES * index);
}

export function pointsOfType(type: CardType | undefined): PointSet {
  return type === undefined ? 0 : pointsOfTypeAt(CARD_TYPES.indexOf(type));
}

export function pointsAt(place: number): PointSet {
  return FIRST_PLACE << place;
}

/** Of points that are all of one type. It is -1 if there are none. */
export function firstPlaceIn(points: PointSet): number {
  return (31 - Math.clz32(points & -points)) % PLACES;
}

export function countPoints(points: PointSet): number {
  let count = 0;
  for (let left = points; left !== 0; left &= left - 1) count++;
  return count;
}
