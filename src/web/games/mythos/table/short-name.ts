import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';

/** Names whose first word would not identify the card. */
const CALLED: Record<string, string> = {
  'Rock Lee': 'Lee',
  'Might Guy': 'Guy',
  'Rage Ogres': 'Ogres',
  'Ninja Hound Corps': 'Hounds',
  'Giant Spider': 'Spider',
  'Nine-Tailed Fox': 'Fox',
  'Three Giant Snakes': 'Snakes',
  'Grandma Sansho': 'Sansho',
  'Poison Needles': 'Needles',
  'Giant Fan': 'Fan',
  'Make-Out Paradise Book': 'Book',
  'The Scroll of Sealing': 'Sealing',
  'Adamantine Nyoi': 'Nyoi',
  'Ninja Info Cards': 'Info',
  'Snake Sword': 'Sword',
  'Food Pills': 'Pills',
  'Change of Mission Rank': 'Rank',
  'Ramen Ichiraku': 'Ichiraku',
  "Demon's Island Laboratory": 'Lab',
  'Hokage Rocks': 'Rocks',
  'The Forest of Death': 'Forest',
  'Exam Stadium': 'Stadium',
  'Planned Reinforcements': 'Reinforce',
  'Village of Artisans': 'Artisans',
};

/** The one word of a name that a small tile has room for. */
export function shortName(card: CardId): string {
  const { name } = cardById(card);
  return CALLED[name] ?? name.replace(/ .*/, '');
}
