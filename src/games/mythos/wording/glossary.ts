import { msg } from '../../../words/messages.ts';
import type { Term } from '../../rulebooks-terms.ts';
import type { Tag } from '../effects/vocabulary.ts';

export const TAGS: Record<Tag, Term> = {
  MAIN: {
    name: msg('MAIN'),
    meaning: msg('Applies when the card is played face-up: from hand, by a reveal or as an Upgrade.'),
    rules: ['M14.1'],
  },
  AMBUSH: {
    name: msg('AMBUSH'),
    meaning: msg('Applies only when the card is revealed after lying hidden.'),
    rules: ['M14.3'],
  },
  UPGRADE: {
    name: msg('UPGRADE'),
    meaning: msg('Applies only when the card is played on top of a cheaper one, as an Upgrade.'),
    rules: ['M14.2'],
  },
  SCORE: {
    name: msg('SCORE'),
    meaning: msg('Triggers for the winner of this Mission, in every round that it is won.'),
    rules: ['M10.6'],
  },
  DUEL: {
    name: msg('DUEL'),
    meaning: msg(
      'Applies only if the Character named is face-up in this Mission, on either side, as the line resolves.',
    ),
    rules: ['M14.16', 'M14.17'],
  },
  'FIRST STRIKE': {
    name: msg('FIRST STRIKE'),
    meaning: msg('Applies only if this is the first card that you play this round.'),
    rules: ['M14.13'],
  },
  ATTACH: {
    name: msg('ATTACH'),
    meaning: msg('Applies while this Attachment is on a host. “This Character” is the host.'),
    rules: ['M14.22', 'M12.2'],
  },
};

export const TIMINGS: Record<'instant' | 'continuous', Term> = {
  instant: {
    name: msg('Instant'),
    meaning: msg(
      'A line with no hourglass happens once. You may decline it, unless it says “must” or instructs the opponent.',
    ),
    rules: ['M13.1', 'M13.18'],
  },
  continuous: {
    name: msg('Continuous'),
    meaning: msg('A line with an hourglass works for as long as the card is face-up and uncovered.'),
    rules: ['M15.1'],
  },
};

export const KEYWORD: Term = {
  name: msg('Keyword'),
  meaning: msg('A keyword such as Team 7 or Jutsu does nothing by itself. It matters only where an effect names it.'),
  rules: ['M2.4'],
};

export const FACTION: Term = {
  name: msg('Faction'),
  meaning: msg('A faction such as Leaf Village matters only where an effect names it. A deck may mix factions freely.'),
  rules: ['M2.4', 'M3.2'],
};

/** By the tag that marks each in a message. */
export const TERMS = {
  MAIN: TAGS.MAIN,
  AMBUSH: TAGS.AMBUSH,
  UPGRADE: TAGS.UPGRADE,
  DUEL: TAGS.DUEL,
  SCORE: TAGS.SCORE,
  Instant: TIMINGS.instant,
  POWERUP: {
    name: msg('POWERUP'),
    meaning: msg(
      'Put that many Power tokens, each +1 Power, on this Character or the one named. They come off when the round ends.',
    ),
    rules: ['M14.6', 'M5.10'],
  },
  CHAKRA: {
    name: msg('CHAKRA +X'),
    meaning: msg('That much more Chakra at the start of each round, on top of the usual 1 for each Character.'),
    rules: ['M14.5'],
  },
  PowerToken: {
    name: msg('Power token'),
    meaning: msg('Each is +1 Power, on a hidden Character too. They come off when the round ends.'),
    rules: ['M14.6', 'M7.4', 'M5.10'],
  },
  Hidden: {
    name: msg('Hidden'),
    meaning: msg(
      'Face-down in play, with cost 0, Power 0 and no text. Any Character can be played hidden for 1 Chakra.',
    ),
    rules: ['M7.1', 'M7.2'],
  },
  Hide: {
    name: msg('Hide'),
    meaning: msg(
      'Turn a Character face-down. It has Power 0, apart from its tokens, and no text until it is revealed.',
    ),
    rules: ['M14.8', 'M7.2'],
  },
  Reveal: {
    name: msg('Reveal'),
    meaning: msg('Turn your hidden card face-up by paying its cost. That is a play, and triggers MAIN and AMBUSH.'),
    rules: ['M6.1', 'M6.4'],
  },
  Upgrade: {
    name: msg('Upgrade'),
    meaning: msg('Play a Character on top of your cheaper one of the same name, and pay only the difference.'),
    rules: ['M9.1', 'M9.2'],
  },
  Stack: {
    name: msg('Stack'),
    meaning: msg('An upgraded Character with the cards under it. It is one Character, and only its top card is read.'),
    rules: ['M9.5'],
  },
  Defeat: {
    name: msg('Defeat'),
    meaning: msg('Put a Character into its owner’s discard pile.'),
    rules: ['M14.9'],
  },
  Move: {
    name: msg('Move'),
    meaning: msg('Put a Character on another Mission. It is not played again, so its lines do not trigger.'),
    rules: ['M14.10', 'M16.3'],
  },
  Friendly: {
    name: msg('Friendly'),
    meaning: msg('Under your control. A Character is never friendly to itself.'),
    rules: ['M14.18'],
  },
  TakeControl: {
    name: msg('Take control'),
    meaning: msg(
      'The card crosses to your side, until the Character that took it is hidden, changes sides or leaves play.',
    ),
    rules: ['M17.1', 'M17.4'],
  },
  Copy: {
    name: msg('Copy'),
    meaning: msg(
      'Use one Instant line of another card as if it were printed on this one. You must meet its tag yourself.',
    ),
    rules: ['M18.3', 'M18.5'],
  },
  Steal: {
    name: msg('Steal'),
    meaning: msg('Take that much Chakra from the opponent, or all they have if that is less.'),
    rules: ['M14.21'],
  },
  Must: {
    name: msg('Must'),
    meaning: msg(
      '“You must” cannot be declined. Unless it adds “if able”, a card that cannot do it all cannot be played face-up.',
    ),
    rules: ['M13.3', 'M13.22'],
  },
  AlteringLine: {
    name: msg('Altering line'),
    meaning: msg(
      'It changes another line of its card, if that one triggers. You may decline it and use the other as printed.',
    ),
    rules: ['M13.23', 'M13.11'],
  },
  CorePower: {
    name: msg('Core Power'),
    meaning: msg('Printed Power plus Power tokens, without Attachments or effects. Static lines compare this figure.'),
    rules: ['M15.2', 'M15.3', 'M15.5'],
  },
  Strongest: {
    name: msg('Strongest, weakest'),
    meaning: msg('By Power. Among equals the effect’s player picks one, unless it takes them all.'),
    rules: ['M14.19'],
  },
  CurrentlyWinning: {
    name: msg('Currently winning'),
    meaning: msg('You would win this Mission if it were scored now. The opponent is then currently losing it.'),
    rules: ['M10.12'],
  },
  Total: {
    name: msg('Total'),
    meaning: msg('The Power on your side of a Mission. The higher total wins it, if that is at least 1.'),
    rules: ['M10.2', 'M10.3', 'M10.4'],
  },
  Edge: {
    name: msg('Edge'),
    meaning: msg('Its holder acts first and wins ties. The first player to pass in a round takes it.'),
    rules: ['M11.2', 'M11.3'],
  },
  Attachment: {
    name: msg('Attachment'),
    meaning: msg(
      'A card put on a host, a Character or a Mission, to add its Power there. A host carries one from each player.',
    ),
    rules: ['M12.1', 'M12.3', 'M12.6'],
  },
  AttachmentCondition: {
    name: msg('Attachment condition'),
    meaning: msg(
      '“Goes on” names the hosts that it can be put on. It is discarded as soon as its host no longer fits.',
    ),
    rules: ['M12.1', 'M12.11'],
  },
  Chakra: {
    name: msg('Chakra'),
    meaning: msg(
      'Pays for cards. Each round you gain 5, plus 1 for each Character you have in play. What you do not spend is lost.',
    ),
    rules: ['M5.3', 'M5.10'],
  },
  Power: {
    name: msg('Power'),
    meaning: msg(
      'What a Character adds to your total in its Mission: the printed figure, with its tokens, Attachments and effects.',
    ),
    rules: ['M15.4', 'M10.2'],
  },
  Mission: {
    name: msg('Mission'),
    meaning: msg(
      'A lane to fight over. One more is turned up each round, and every Mission in play is scored in every round.',
    ),
    rules: ['M5.2', 'M10.1'],
  },
  Rank: {
    name: msg('Rank'),
    meaning: msg('D, C, B or A, by the round in which a Mission came. It adds 1, 2, 3 or 4 to the Mission’s points.'),
    rules: ['M5.2', 'M10.5'],
  },
  MissionPoint: {
    name: msg('Mission point'),
    meaning: msg('The score. Whoever has more after round 4 wins the game.'),
    rules: ['M1.2', 'M10.5'],
  },
  Tie: {
    name: msg('Tie'),
    meaning: msg('The Edge holder wins a tie, for a Mission or for the game. Nobody wins a Mission at 0 to 0.'),
    rules: ['M10.3', 'M10.4', 'M1.2'],
  },
  Pass: {
    name: msg('Pass'),
    meaning: msg('Take no more turns this round. The first to pass takes the Edge, and the other plays on alone.'),
    rules: ['M5.8', 'M11.3'],
  },
  Mulligan: {
    name: msg('Mulligan'),
    meaning: msg('Once, before the game, you may shuffle your whole hand back and draw five new cards.'),
    rules: ['M4.8'],
  },
  Enemy: { name: msg('Enemy'), meaning: msg('Under the opponent’s control.'), rules: ['M14.18'] },
  InPlay: {
    name: msg('In play'),
    meaning: msg('In any Mission. A line that says neither “friendly” nor “enemy” reaches both sides.'),
    rules: ['M14.20'],
  },
  Host: {
    name: msg('Host'),
    meaning: msg('The Character or Mission that an Attachment is on. An Attachment leaves play with its host.'),
    rules: ['M12.1', 'M12.12'],
  },
  OneName: {
    name: msg('One name'),
    meaning: msg(
      'You may have only one face-up Character of each name on your side of a Mission, whatever the version.',
    ),
    rules: ['M8.1'],
  },
} satisfies Record<string, Term>;

export const GLOSSARY: Term[] = [
  ...new Set([...Object.values(TAGS), ...Object.values(TIMINGS), KEYWORD, FACTION, ...Object.values(TERMS)]),
];
