import type { Card, CardId } from '../cards/card.ts';
import type { Day } from './dates.ts';

/** What a release date is of. */
export interface Subject {
  set: number;
  secondWave: boolean;
}

/** Something wrong or doubtful in a decklist. Events store these, so a released code keeps its values. */
export type Finding =
  | { code: 'tooLarge'; kilobytes: number }
  | { code: 'badQuantity' | 'tooManyLines'; most: number }
  | { code: 'notText' | 'noCards' | 'noPool' | 'cutLink' | 'misfitRow' }
  | { code: 'badCode' | 'severalCards' | 'skipped' | 'takenAsTitle' | 'unknownFormat'; text: string }
  | { code: 'struckOut' | 'commentedOut' | 'unreadColumn'; text: string }
  | { code: 'unclearNumbers'; numbers: string[] }
  | { code: 'unreadWords'; text: string; card: Card; count: number }
  | { code: 'sideboard'; count: number; lastLine: number }
  | { code: 'unknownName' | 'ambiguousName'; text: string; likely: Card[] }
  | { code: 'unknownNumber'; id: CardId; likely: Card[] }
  | { code: 'unknownSet'; set: number; known: number[] }
  | { code: 'otherWords' | 'otherCard'; text: string; card: Card; named: Card | undefined }
  | { code: 'headerCount'; stated: number; found: number }
  | { code: 'tooFewCards' | 'missionCount'; count: number; needed: number }
  | { code: 'tooManyCopies'; card: Card; count: number; limit: number; lines: number[] }
  | { code: 'repeatedMission' | 'withdrawn'; card: Card }
  | { code: 'notInPool'; card: Card; count: number; opened: number }
  | { code: 'banned'; card: Card; from: Day; lifted: Day | undefined }
  | { code: 'notYetLegal'; card: Card; from: Day; region: string | undefined }
  | { code: 'waveNotOut'; card: Card; notBefore: Day }
  | { code: 'unknownDate'; subject: Subject; region: string | undefined }
  | { code: 'waveUnlisted'; set: number };

/** `line` counts from 1, and is null for the list as a whole. `rule` is the rule of the game that it concerns. */
export type Located = Finding & { line: number | null; rule?: string };

export interface Findings {
  problems: Located[];
  warnings: Located[];
}
