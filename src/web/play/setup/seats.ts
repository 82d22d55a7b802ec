import type { BotName, LevelName } from '../../../bots/bots.ts';
import type { SeatHolder } from '../../../core/record.ts';
import { type Label, messages, t } from '../../../words/messages.ts';

const TITLES: Record<BotName, Label> = messages({
  random: 'Random // a bot that plays at random',
  genin: 'Genin',
  chunin: 'Chunin',
  jonin: 'Jonin',
  kage: 'Kage',
  sage: 'Sage',
  pilot: 'Pilot // the quick bot that plays decks against each other',
});

const DESCRIPTIONS: Record<LevelName, Label> = messages({
  random: 'Makes any legal play. Good for trying things out.',
  genin: 'Quick and sensible, but makes no plans. Good for learning the game.',
  chunin: 'Thinks a little way ahead. A fair match once you know the rules.',
  jonin: 'Weighs its best plays against what you might hold.',
  kage: 'Searches further than Jonin, and among more plays.',
  sage: 'The strongest: it has learnt by playing, and plans ahead. Like the others, it sees only what a player would.',
});

export function botTitle(bot: BotName): string {
  return t(TITLES[bot]);
}

export function botDescription(bot: LevelName): string {
  return t(DESCRIPTIONS[bot]);
}

/** What a person is called who gave no name. */
export function lonePlayer(): string {
  return t('Player');
}

export function botSeat(bot: BotName): SeatHolder {
  return { name: botTitle(bot), bot };
}
