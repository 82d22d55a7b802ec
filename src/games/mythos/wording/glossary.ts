import { type Term, termsIn } from '../../rulebooks-terms.ts';
import type { Card } from '../cards/card.ts';
import type { Tag } from '../effects/vocabulary.ts';
import { cardLines, cardText, type LineText } from './card-text.ts';

function tag(name: Tag, meaning: string, ...rules: string[]): Term {
  return { name, meaning, rules, pattern: new RegExp(`\\b${name}\\b`, 'g') };
}

export const TAGS: Record<Tag, Term> = {
  MAIN: tag('MAIN', 'Applies when the card is played face-up: from hand, by a reveal or as an Upgrade.', 'M14.1'),
  AMBUSH: tag('AMBUSH', 'Applies only when the card is revealed after lying hidden.', 'M14.3'),
  UPGRADE: tag('UPGRADE', 'Applies only when the card is played on top of a cheaper one, as an Upgrade.', 'M14.2'),
  SCORE: tag('SCORE', 'Triggers for the winner of this Mission, in every round that it is won.', 'M10.6'),
  DUEL: tag(
    'DUEL',
    'Applies only if the Character named is face-up in this Mission, on either side, as the line resolves.',
    'M14.16',
    'M14.17',
  ),
  'FIRST STRIKE': tag('FIRST STRIKE', 'Applies only if this is the first card that you play this round.', 'M14.13'),
  ATTACH: tag('ATTACH', 'Applies while this Attachment is on a host. “This Character” is the host.', 'M14.22', 'M12.2'),
};

export const TIMINGS: Record<LineText['mode'], Term> = {
  instant: {
    name: 'Instant',
    meaning:
      'A line with no hourglass happens once. You may decline it, unless it says “must” or instructs the opponent.',
    rules: ['M13.1', 'M13.18'],
    pattern: /\bInstant\b/g,
  },
  continuous: {
    name: 'Continuous',
    meaning: 'A line with an hourglass works for as long as the card is face-up and uncovered.',
    rules: ['M15.1'],
    pattern: /\bContinuous\b/g,
  },
};

export const KEYWORD: Term = {
  name: 'Keyword',
  meaning: 'A keyword such as Team 7 or Jutsu does nothing by itself. It matters only where an effect names it.',
  rules: ['M2.4'],
};

export const FACTION: Term = {
  name: 'Faction',
  meaning: 'A faction such as Leaf Village matters only where an effect names it. A deck may mix factions freely.',
  rules: ['M2.4', 'M3.2'],
};

const ON_CARDS: Term[] = [
  {
    name: 'POWERUP',
    meaning:
      'Put that many Power tokens, each +1 Power, on this Character or the one named. They come off when the round ends.',
    rules: ['M14.6', 'M5.10'],
    pattern: /\bPOWERUP\b/g,
  },
  {
    name: 'CHAKRA +X',
    meaning: 'That much more Chakra at the start of each round, on top of the usual 1 for each Character.',
    rules: ['M14.5'],
    pattern: /\bCHAKRA\b/g,
  },
  {
    name: 'Power token',
    meaning: 'Each is +1 Power, on a hidden Character too. They come off when the round ends.',
    rules: ['M14.6', 'M7.4', 'M5.10'],
    pattern: /\bPower tokens?\b/g,
  },
  {
    name: 'Hidden',
    meaning: 'Face-down in play, with cost 0, Power 0 and no text. Any Character can be played hidden for 1 Chakra.',
    rules: ['M7.1', 'M7.2'],
    pattern: /\bhidden\b/gi,
  },
  {
    name: 'Hide',
    meaning: 'Turn a Character face-down. It has Power 0, apart from its tokens, and no text until it is revealed.',
    rules: ['M14.8', 'M7.2'],
    pattern: /\bhides?\b/gi,
  },
  {
    name: 'Reveal',
    meaning: 'Turn your hidden card face-up by paying its cost. That is a play, and triggers MAIN and AMBUSH.',
    rules: ['M6.1', 'M6.4'],
    pattern: /\breveal(?:s|ed)?\b/gi,
  },
  {
    name: 'Upgrade',
    meaning: 'Play a Character on top of your cheaper one of the same name, and pay only the difference.',
    rules: ['M9.1', 'M9.2'],
    pattern: /\b[Uu]pgrade[sd]?\b/g,
  },
  {
    name: 'Stack',
    meaning: 'An upgraded Character with the cards under it. It is one Character, and only its top card is read.',
    rules: ['M9.5'],
    pattern: /\bstack(?:ed)?\b/gi,
  },
  {
    name: 'Defeat',
    meaning: 'Put a Character into its owner’s discard pile.',
    rules: ['M14.9'],
    pattern: /\bdefeat(?:s|ed)?\b/gi,
  },
  {
    name: 'Move',
    meaning: 'Put a Character on another Mission. It is not played again, so its lines do not trigger.',
    rules: ['M14.10', 'M16.3'],
    // Tokens, Attachments and cards of a pile are moved in the everyday sense.
    pattern: /\bmove[sd]?\b(?![^.]*?(?:Power token|Attachment))/gi,
  },
  {
    name: 'Friendly',
    meaning: 'Under your control. A Character is never friendly to itself.',
    rules: ['M14.18'],
    pattern: /\bfriendly\b/gi,
  },
  {
    name: 'Take control',
    meaning: 'The card crosses to your side, until the Character that took it is hidden, changes sides or leaves play.',
    rules: ['M17.1', 'M17.4'],
    pattern: /\btake control\b|\bunder your control\b/gi,
  },
  {
    name: 'Copy',
    meaning: 'Use one Instant line of another card as if it were printed on this one. You must meet its tag yourself.',
    rules: ['M18.3', 'M18.5'],
    pattern: /\bcopy\b/gi,
  },
  {
    name: 'Steal',
    meaning: 'Take that much Chakra from the opponent, or all they have if that is less.',
    rules: ['M14.21'],
    pattern: /\bsteal\b/gi,
  },
  {
    name: 'Must',
    meaning:
      '“You must” cannot be declined. Unless it adds “if able”, a card that cannot do it all cannot be played face-up.',
    rules: ['M13.3', 'M13.22'],
    pattern: /\bYou must\b/g,
  },
  {
    name: 'Altering line',
    meaning:
      'It changes another line of its card, if that one triggers. You may decline it and use the other as printed.',
    rules: ['M13.23', 'M13.11'],
    pattern: /\b(?:Instead of|Added to)\b/g,
  },
  {
    name: 'Core Power',
    meaning: 'Printed Power plus Power tokens, without Attachments or effects. Static lines compare this figure.',
    rules: ['M15.2', 'M15.3', 'M15.5'],
    pattern: /\bcore Power\b/g,
  },
  {
    name: 'Strongest, weakest',
    meaning: 'By Power. Among equals the effect’s player picks one, unless it takes them all.',
    rules: ['M14.19'],
    pattern: /\b(?:strongest|weakest)\b/gi,
  },
  {
    name: 'Currently winning',
    meaning: 'You would win this Mission if it were scored now. The opponent is then currently losing it.',
    rules: ['M10.12'],
    pattern: /\bcurrently (?:winning|losing)\b/gi,
  },
  {
    name: 'Total',
    meaning: 'The Power on your side of a Mission. The higher total wins it, if that is at least 1.',
    rules: ['M10.2', 'M10.3', 'M10.4'],
    pattern: /(?<=your )total(?= in)/gi,
  },
  {
    name: 'Edge',
    meaning: 'Its holder acts first and wins ties. The first player to pass in a round takes it.',
    rules: ['M11.2', 'M11.3'],
    pattern: /\bEdge\b/g,
  },
  {
    name: 'Attachment',
    meaning:
      'A card put on a host, a Character or a Mission, to add its Power there. A host carries one from each player.',
    rules: ['M12.1', 'M12.3', 'M12.6'],
    pattern: /\bAttachments?\b/g,
  },
  {
    name: 'Attachment condition',
    meaning: '“Goes on” names the hosts that it can be put on. It is discarded as soon as its host no longer fits.',
    rules: ['M12.1', 'M12.11'],
    pattern: /\bGoes on\b|(?<=their )conditions\b/g,
  },
];

const BASICS: Term[] = [
  {
    name: 'Chakra',
    meaning:
      'Pays for cards. Each round you gain 5, plus 1 for each Character you have in play. What you do not spend is lost.',
    rules: ['M5.3', 'M5.10'],
  },
  {
    name: 'Power',
    meaning:
      'What a Character adds to your total in its Mission: the printed figure, with its tokens, Attachments and effects.',
    rules: ['M15.4', 'M10.2'],
  },
  {
    name: 'Mission',
    meaning:
      'A lane to fight over. One more is turned up each round, and every Mission in play is scored in every round.',
    rules: ['M5.2', 'M10.1'],
  },
  {
    name: 'Rank',
    meaning: 'D, C, B or A, by the round in which a Mission came. It adds 1, 2, 3 or 4 to the Mission’s points.',
    rules: ['M5.2', 'M10.5'],
  },
  {
    name: 'Mission point',
    meaning: 'The score. Whoever has more after round 4 wins the game.',
    rules: ['M1.2', 'M10.5'],
  },
  {
    name: 'Tie',
    meaning: 'The Edge holder wins a tie, for a Mission or for the game. Nobody wins a Mission at 0 to 0.',
    rules: ['M10.3', 'M10.4', 'M1.2'],
  },
  {
    name: 'Pass',
    meaning: 'Take no more turns this round. The first to pass takes the Edge, and the other plays on alone.',
    rules: ['M5.8', 'M11.3'],
  },
  {
    name: 'Mulligan',
    meaning: 'Once, before the game, you may shuffle your whole hand back and draw five new cards.',
    rules: ['M4.8'],
  },
  { name: 'Enemy', meaning: 'Under the opponent’s control.', rules: ['M14.18'] },
  {
    name: 'In play',
    meaning: 'In any Mission. A line that says neither “friendly” nor “enemy” reaches both sides.',
    rules: ['M14.20'],
  },
  {
    name: 'Host',
    meaning: 'The Character or Mission that an Attachment is on. An Attachment leaves play with its host.',
    rules: ['M12.1', 'M12.12'],
  },
  {
    name: 'One name',
    meaning: 'You may have only one face-up Character of each name on your side of a Mission, whatever the version.',
    rules: ['M8.1'],
  },
];

export const GLOSSARY: Term[] = [
  ...Object.values(TAGS),
  ...Object.values(TIMINGS),
  KEYWORD,
  FACTION,
  ...ON_CARDS,
  ...BASICS,
];

/** In the order met, and then the timings of its lines. */
export function termsOn(card: Card): Term[] {
  const kind = card.type === 'attachment' ? 'Attachment ' : '';
  const timings = cardLines(card).map(({ mode }) => TIMINGS[mode]);
  return [...new Set([...termsIn(GLOSSARY, kind + cardText(card)), ...timings])];
}
