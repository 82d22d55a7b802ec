import { msg } from '../../../words/messages.ts';
import type { Term } from '../../rulebooks-terms.ts';

/** By the tag that marks each in a message. */
export const TERMS = {
  Character: {
    name: msg('Character'),
    meaning: msg(
      'The large card that you play as. It has four Chakra Points and an ability, and is never in your deck.',
    ),
    rules: ['S3.1', 'S8.1'],
  },
  ChakraPoint: {
    name: msg('Chakra Point'),
    meaning: msg(
      'One of your Character’s four edges. As you play a card, put it into an empty point of its type for +1 Chakra.',
    ),
    rules: ['S8.1', 'S8.2'],
  },
  ChakraAbility: {
    name: msg('Chakra ability'),
    meaning: msg('Pay the Chakra in brackets to use it. You may do so once a turn, unless it says otherwise.'),
    rules: ['S8.10', 'S8.11'],
  },
  Chakra: {
    name: msg('Chakra'),
    meaning: msg('Pays for Chakra abilities, and never for cards. It is lost when your turn ends.'),
    rules: ['S4.3', 'S8.7'],
  },
  Attack: {
    name: msg('Attack'),
    meaning: msg('Hits every foe. Each may avoid it with one Defense card.'),
    rules: ['S10.1', 'S10.2'],
  },
  PositiveAttack: {
    name: msg('Positive Attack'),
    meaning: msg('Helps only you, but any one foe can stop it with a Defense. The card then does nothing more.'),
    rules: ['S10.9', 'S10.11', 'S10.14'],
  },
  GroupAttack: {
    name: msg('Group Attack'),
    meaning: msg('Hits every player once, when this Archenemy is turned up. Each may avoid it with a Defense.'),
    rules: ['S12.2', 'S12.4'],
  },
  Defense: {
    name: msg('Defense'),
    meaning: msg('Use it from your hand to avoid an Attack or a Group Attack, or to stop a Positive Attack.'),
    rules: ['S10.1', 'S10.3'],
  },
  Ongoing: {
    name: msg('Ongoing'),
    meaning: msg('The card stays in play, and you may use this once in each of your turns.'),
    rules: ['S7.2', 'S7.3'],
  },
  EndOfTurn: {
    name: msg('End of turn'),
    meaning: msg('Happens as you end your turn, before you discard and draw.'),
    rules: ['S5.1'],
  },
  FinalCount: {
    name: msg('Final count'),
    meaning: msg('Its Victory Points are worked out when the game ends, from your other cards.'),
    rules: ['S13.6'],
  },
  HandSign: {
    name: msg('Hand Sign'),
    meaning: msg('A card that costs 1 and gives +2 Chakra. Once played, it goes back to its stack when the turn ends.'),
    rules: ['S9.1', 'S9.3'],
  },
  Weakness: {
    name: msg('Weakness'),
    meaning: msg('A card that does nothing, and is worth −1 VP if you still have it at the end.'),
    rules: ['S2.8', 'S2.9'],
  },
  Vulnerability: {
    name: msg('Vulnerability'),
    meaning: msg('A starting card with no effect. It can still fill a Starter Chakra Point.'),
    rules: ['S2.5', 'S2.6'],
  },
  Kick: {
    name: msg('Kick'),
    meaning: msg('A Technique that costs 3 and gives +2 Power. It is for sale until its stack runs out.'),
    rules: ['S2.7', 'S4.5'],
  },
  LineUp: {
    name: msg('Line-Up'),
    meaning: msg('The five face-up cards for sale. It is refilled only when a turn ends.'),
    rules: ['S3.5', 'S4.7'],
  },
  MainDeck: {
    name: msg('Main deck'),
    meaning: msg('The shared deck that refills the Line-Up. The game ends when it cannot.'),
    rules: ['S5.3', 'S13.1'],
  },
  Archenemy: {
    name: msg('Archenemy'),
    meaning: msg(
      'An Enemy from the Archenemy stack. Defeat it by paying its cost in Power, and it becomes one of your cards.',
    ),
    rules: ['S11.6', 'S2.3'],
  },
  Level: {
    name: msg('Level'),
    meaning: msg('An Archenemy’s place in its stack, from 1 on top to 4 at the bottom.'),
    rules: ['S11.1', 'S11.2'],
  },
  Location: {
    name: msg('Location'),
    meaning: msg('A card that stays in play once played, and is not discarded with the others.'),
    rules: ['S7.2'],
  },
  Destroy: {
    name: msg('Destroy'),
    meaning: msg('Take a card out of the game. It scores for nobody.'),
    rules: ['S2.11'],
  },
  Gain: {
    name: msg('Gain'),
    meaning: msg('Take a card without paying. It goes to your discard pile, unless the effect says where.'),
    rules: ['S4.9', 'S4.6'],
  },
  FaceDown: {
    name: msg('Face down'),
    meaning: msg('A face-down Character has no Chakra Points and no ability. Chakra from cards still works.'),
    rules: ['S8.13'],
  },
  Foe: { name: msg('Foe'), meaning: msg('Any other player.'), rules: ['S10.1'] },
  CardType: {
    name: msg('Card type'),
    meaning: msg(
      'Starter, Ally, Enemy, Equipment, Technique or Location. Hand Signs and Weaknesses have none, so they fill no Chakra Point.',
    ),
    rules: ['S2.1', 'S2.2', 'S8.8'],
  },
  VP: {
    name: msg('VP'),
    meaning: msg('Victory Points. At the end, whoever has the most on all their cards wins.'),
    rules: ['S13.3'],
  },
  Power: {
    name: msg('Power'),
    meaning: msg('Buys cards and defeats Archenemies. It adds up over your turn, and is lost when the turn ends.'),
    rules: ['S4.3', 'S4.4', 'S5.2'],
  },
  Buy: {
    name: msg('Buy'),
    meaning: msg('Pay a card’s cost in Power and put it into your discard pile. You may buy any number in a turn.'),
    rules: ['S4.4', 'S4.6'],
  },
  Defeat: {
    name: msg('Defeat'),
    meaning: msg('Buy or gain the face-up Archenemy. At most one falls in a turn.'),
    rules: ['S11.6', 'S11.7'],
  },
  Punch: {
    name: msg('Punch'),
    meaning: msg('A starting card that gives +1 Power. You begin with seven.'),
    rules: ['S2.5', 'S3.3'],
  },
  Tie: {
    name: msg('Tie'),
    meaning: msg('The tied player with more Archenemies wins. Players still tied share the win.'),
    rules: ['S13.4', 'S13.5'],
  },
} satisfies Record<string, Term>;

export const GLOSSARY: Term[] = Object.values(TERMS);

/** What a Character card shows without saying it. */
export const CHARACTER_TERMS: Term[] = [TERMS.Character, TERMS.ChakraPoint];
