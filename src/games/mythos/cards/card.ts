import type { Faction, Filter, Keyword, Line } from '../effects/vocabulary.ts';

/** Set and collection number, such as `1-120` or `1-M04`. Every printing of a number shares it (M3.4). */
export type CardId = string;

export type { Faction, Keyword };

export type Rarity = 'C' | 'UC' | 'R' | 'RA' | 'S' | 'SV' | 'M' | 'L' | 'SP' | 'POP' | 'CHIBI' | 'Shinobi';

interface DeckFace {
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

export interface CharacterCard extends DeckFace {
  type: 'character';
}

export interface AttachmentCard extends DeckFace {
  type: 'attachment';
  /** Its condition line (M12.1). */
  host: Filter | 'mission';
}

export type DeckCard = CharacterCard | AttachmentCard;

export interface MissionCard {
  type: 'mission';
  id: CardId;
  name: string;
  points: number;
  lines: Line[];
}

export type Card = DeckCard | MissionCard;

export function setOf(id: CardId): number {
  return Number.parseInt(id, 10);
}
