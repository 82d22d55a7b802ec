import type { ComponentType, ReactNode } from 'react';
import type { Settings } from '../../../tournaments/settings.ts';
import type { Decklist } from '../../../tournaments/tournament.ts';

export interface SettingsFieldsProps {
  settings: Settings;
  change(part: Partial<Settings>): void;
}

export interface DecklistEditorProps {
  settings: Settings;
  decklist?: Decklist;
  /** The cards that were opened or drafted. */
  pool?: string[];
  busy: boolean;
  onHandIn(text: string): Promise<void>;
}

export interface DeckLinesProps {
  deck: Decklist['deck'];
  /** The text gives the count and the card. */
  drawLine(cardId: string, text: string): ReactNode;
}

/** The parts of an event's pages that know cards. */
export interface EventParts {
  FormatFields: ComponentType<SettingsFieldsProps>;
  /** What decides, with the event's date, which cards are legal. */
  LegalityFields: ComponentType<SettingsFieldsProps>;
  DecklistEditor: ComponentType<DecklistEditorProps>;
  DeckLines: ComponentType<DeckLinesProps>;
}
