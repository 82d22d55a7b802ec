import type { Faction, Keyword, Line } from '../effects/vocabulary.ts';

/** Set and collection number, such as `1-120` or `1-M04`. Every printing of a number shares it (M3.4). */
export type CardId = string;

export type { Faction, Keyword };

export type Rarity = 'C' | 'UC' | 'R' | 'RA' | 'S' | 'SV' | 'M' | 'L';

export interface CharacterCard {
  type: 'character';
  id: CardId;
  name: string;
  version: string;
  /** The base printing first. */
  printings: Rarity[];
  cost: number;
  power: number;
  faction: Faction;
  keywords: Keyword[];
  lines: Line[];
}

export interface MissionCard {
  type: 'mission';
  id: CardId;
  name: string;
  points: number;
  lines: Line[];
}

export type Card = CharacterCard | MissionCard;

export function setOf(id: CardId): number {
  return Number.parseInt(id, 10);
}
