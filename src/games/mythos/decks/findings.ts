import type { Card, CardId } from '../cards/card.ts';

/** Something wrong or doubtful in a decklist. */
export type Finding =
  | { code: 'tooLarge'; kilobytes: number }
  | { code: 'notText' | 'noCards' | 'badQuantity' }
  | { code: 'badCode' | 'severalCards' | 'skipped' | 'takenAsTitle'; text: string }
  | { code: 'unknownName' | 'ambiguousName'; text: string; likely: Card[] }
  | { code: 'unknownNumber'; id: CardId; likely: Card[] }
  | { code: 'unknownSet'; set: number; known: number[] }
  | { code: 'otherWords'; text: string; card: Card; named: Card | undefined }
  | { code: 'headerCount'; stated: number; found: number }
  | { code: 'tooFewCards' | 'missionCount'; count: number }
  | { code: 'tooManyCopies'; card: Card; count: number; lines: number[] }
  | { code: 'repeatedMission'; card: Card };

/** `line` counts from 1, and is null for the list as a whole. */
export type Located = Finding & { line: number | null };

export interface Findings {
  problems: Located[];
  warnings: Located[];
}
