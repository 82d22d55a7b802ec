import { type Term, termsIn } from '../../rulebooks-terms.ts';
import type { Card } from '../cards/box.ts';
import { cardText } from './card-text.ts';

const CHAKRA_POINT: Term = {
  name: 'Chakra Point',
  meaning:
    'One of your Character’s four edges. As you play a card, put it into an empty point of its type for +1 Chakra.',
  rules: ['S8.1', 'S8.2'],
  pattern: /\bChakra Points?\b/g,
};

/** What a Character card shows without saying it. */
export const CHARACTER_TERMS: Term[] = [
  {
    name: 'Character',
    meaning: 'The large card that you play as. It has four Chakra Points and an ability, and is never in your deck.',
    rules: ['S3.1', 'S8.1'],
  },
  CHAKRA_POINT,
];

export const GLOSSARY: Term[] = [
  ...CHARACTER_TERMS,
  {
    name: 'Chakra ability',
    meaning: 'Pay the Chakra in brackets to use it. You may do so once a turn, unless it says otherwise.',
    rules: ['S8.10', 'S8.11'],
    pattern: /\bChakra \(\d+\)/g,
  },
  {
    name: 'Chakra',
    meaning: 'Pays for Chakra abilities, and never for cards. It is lost when your turn ends.',
    rules: ['S4.3', 'S8.7'],
    pattern: /\bChakra\b/g,
  },
  {
    name: 'Attack',
    meaning: 'Hits every foe. Each may avoid it with one Defense card.',
    rules: ['S10.1', 'S10.2'],
    pattern: /\bAttacks?\b/g,
  },
  {
    name: 'Positive Attack',
    meaning: 'Helps only you, but any one foe can stop it with a Defense. The card then does nothing more.',
    rules: ['S10.9', 'S10.11', 'S10.14'],
    pattern: /\bPositive Attacks?\b/g,
  },
  {
    name: 'Group Attack',
    meaning: 'Hits every player once, when this Archenemy is turned up. Each may avoid it with a Defense.',
    rules: ['S12.2', 'S12.4'],
    pattern: /\bGroup Attacks?\b/g,
  },
  {
    name: 'Defense',
    meaning: 'Use it from your hand to avoid an Attack or a Group Attack, or to stop a Positive Attack.',
    rules: ['S10.1', 'S10.3'],
    pattern: /\bDefenses?\b/g,
  },
  {
    name: 'Ongoing',
    meaning: 'The card stays in play, and you may use this once in each of your turns.',
    rules: ['S7.2', 'S7.3'],
    pattern: /\bOngoing\b/g,
  },
  {
    name: 'End of turn',
    meaning: 'Happens as you end your turn, before you discard and draw.',
    rules: ['S5.1'],
    pattern: /\bEnd of turn\b/g,
  },
  {
    name: 'Final count',
    meaning: 'Its Victory Points are worked out when the game ends, from your other cards.',
    rules: ['S13.6'],
    pattern: /\bFinal count\b/g,
  },
  {
    name: 'Hand Sign',
    meaning: 'A card that costs 1 and gives +2 Chakra. Once played, it goes back to its stack when the turn ends.',
    rules: ['S9.1', 'S9.3'],
    pattern: /\bHand Signs?\b/g,
  },
  {
    name: 'Weakness',
    meaning: 'A card that does nothing, and is worth −1 VP if you still have it at the end.',
    rules: ['S2.8', 'S2.9'],
    pattern: /\bWeakness(?:es)?\b/g,
  },
  {
    name: 'Vulnerability',
    meaning: 'A starting card with no effect. It can still fill a Starter Chakra Point.',
    rules: ['S2.5', 'S2.6'],
    pattern: /\bVulnerabilit(?:y|ies)\b/g,
  },
  {
    name: 'Kick',
    meaning: 'A Technique that costs 3 and gives +2 Power. It is for sale until its stack runs out.',
    rules: ['S2.7', 'S4.5'],
    pattern: /\bKicks?\b/g,
  },
  {
    name: 'Line-Up',
    meaning: 'The five face-up cards for sale. It is refilled only when a turn ends.',
    rules: ['S3.5', 'S4.7'],
    pattern: /\bLine-Up\b/g,
  },
  {
    name: 'Main deck',
    meaning: 'The shared deck that refills the Line-Up. The game ends when it cannot.',
    rules: ['S5.3', 'S13.1'],
    pattern: /\bmain deck\b/gi,
  },
  {
    name: 'Archenemy',
    meaning:
      'An Enemy from the Archenemy stack. Defeat it by paying its cost in Power, and it becomes one of your cards.',
    rules: ['S11.6', 'S2.3'],
    pattern: /\bArchenem(?:y|ies)\b/g,
  },
  {
    name: 'Level',
    meaning: 'An Archenemy’s place in its stack, from 1 on top to 4 at the bottom.',
    rules: ['S11.1', 'S11.2'],
    pattern: /\bLevel\b/g,
  },
  {
    name: 'Location',
    meaning: 'A card that stays in play once played, and is not discarded with the others.',
    rules: ['S7.2'],
    pattern: /\bLocations?\b/g,
  },
  {
    name: 'Destroy',
    meaning: 'Take a card out of the game. It scores for nobody.',
    rules: ['S2.11'],
    pattern: /\bdestroy(?:s|ed)?\b/gi,
  },
  {
    name: 'Gain',
    meaning: 'Take a card without paying. It goes to your discard pile, unless the effect says where.',
    rules: ['S4.9', 'S4.6'],
    pattern: /\bgain(?:s|ed)?\b/gi,
  },
  {
    name: 'Face down',
    meaning: 'A face-down Character has no Chakra Points and no ability. Chakra from cards still works.',
    rules: ['S8.13'],
    pattern: /\bface down\b/gi,
  },
  { name: 'Foe', meaning: 'Any other player.', rules: ['S10.1'], pattern: /\bfoes?\b/gi },
  {
    name: 'Card type',
    meaning:
      'Starter, Ally, Enemy, Equipment, Technique or Location. Hand Signs and Weaknesses have none, so they fill no Chakra Point.',
    rules: ['S2.1', 'S2.2', 'S8.8'],
    pattern: /\bcard types?\b|\bNo type\b/g,
  },
  {
    name: 'VP',
    meaning: 'Victory Points. At the end, whoever has the most on all their cards wins.',
    rules: ['S13.3'],
    pattern: /\bVP\b/g,
  },
  {
    name: 'Power',
    meaning: 'Buys cards and defeats Archenemies. It adds up over your turn, and is lost when the turn ends.',
    rules: ['S4.3', 'S4.4', 'S5.2'],
  },
  {
    name: 'Buy',
    meaning: 'Pay a card’s cost in Power and put it into your discard pile. You may buy any number in a turn.',
    rules: ['S4.4', 'S4.6'],
  },
  {
    name: 'Defeat',
    meaning: 'Buy or gain the face-up Archenemy. At most one falls in a turn.',
    rules: ['S11.6', 'S11.7'],
  },
  { name: 'Punch', meaning: 'A starting card that gives +1 Power. You begin with seven.', rules: ['S2.5', 'S3.3'] },
  {
    name: 'Tie',
    meaning: 'The tied player with more Archenemies wins. Players still tied share the win.',
    rules: ['S13.4', 'S13.5'],
  },
];

/** In the order met, after what the card itself is. */
export function termsOn({ design, terms }: Card): Term[] {
  const kind = design.kind === 'character' ? [CHAKRA_POINT.name] : terms;
  return termsIn(GLOSSARY, [...kind, cardText(design)].join('\n'));
}
