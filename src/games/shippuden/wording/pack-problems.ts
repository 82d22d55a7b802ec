// What is wrong with a pack, and what else is said about packs, in English.
import type { CardDesign } from '../cards/card.ts';
import { PACK_LIMITS, type Place, type Problem } from '../packs/faults.ts';
import { listOf } from './nouns.ts';

export const EXPORT_PREAMBLE = `The built-in Shippuden box, as a card pack to start from.
Correct a card to match the printed one, delete the stand-ins, and add the cards that are missing.
A partly published card stays in the game if you delete it here: give it "copies: 0" to take it out.
The comments are only a guide. The format is in docs/card-packs.md.`;

/** How much of a built-in card is known from the printed game. */
export function provenanceNote({ provenance, known }: CardDesign): string {
  if (provenance === 'published') return 'As published.';
  return provenance === 'partial' ? `Partly published. Known: ${known}.` : 'Our stand-in, not a published card.';
}

const KINDS: Record<CardDesign['kind'], string> = {
  character: 'A Character',
  starter: 'A Starter',
  stack: 'A card from a stack',
  main: 'A main-deck card',
  archenemy: 'An Archenemy',
};

const PLACES: Record<Place, string> = {
  turn: 'in a turn',
  attack: 'inside an Attack, whose steps speak to a foe outside their turn',
  defense: 'in a Defense, which is used outside its owner’s turn',
  groupAttack: 'in a Group Attack, which falls between turns',
  endOfTurn: 'at the end of a turn, when the hand and both pools are about to be emptied',
};

const SHAPES: Record<string, string> = {
  number: 'a whole number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
};

function shown(value: unknown): string {
  if (typeof value === 'object')
    return value === null ? 'nothing' : Array.isArray(value) ? 'a list' : 'a set of fields';
  const text = String(value);
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

const PLAIN = {
  tooLarge: `A pack file is at most ${PACK_LIMITS.fileKilobytes} KB; this one is larger.`,
  notText: 'This is not a text file. Save the pack as plain UTF-8 text.',
  notUtf8: 'This line has a character that is not UTF-8. Save the pack as UTF-8.',
  empty: 'The file is empty. A pack has “format”, “name” and “cards”.',
  tooManyAliases: `A pack may use at most ${PACK_LIMITS.aliases} YAML aliases, counting those inside others.`,
  tooDeep: `Lists and fields may be nested at most ${PACK_LIMITS.depth} deep.`,
  tooMuch: `The packs of one game may hold at most ${PACK_LIMITS.storedKilobytes} KB of cards in all, about 200 designs.`,
  newerFormat: 'This pack is in a newer format. Update Shinobi Table to open it.',
  missing: 'This is missing.',
  givenTwice: 'This is given twice.',
  badId: 'An id is made of small letters, digits and hyphens.',
  controlCharacter: 'This has a control character in it.',
  notBasic:
    'A pack can change Punch, Vulnerability, Kick, Hand Sign and Weakness, but cannot add a Starter or a stack.',
  ongoingOnly: 'Only a Location or a Character stays in play to have an Ongoing ability.',
  locationEnd: 'This would happen only in the turn the Location is played. Use “ongoing”.',
  firstArchenemy: 'The Level 1 Archenemy starts face up, so its Group Attack would never happen.',
  nothingToStop: 'A Positive Attack needs an effect under “play”.',
  vpCount: 'VP are counted when the game is over, so only “owned” and “typesOwned” apply.',
  freeRepeat: 'A repeatable ability must cost at least 1 Chakra, or it could go on for ever.',
  feedsItself: 'A repeatable ability cannot make Chakra or be free text, or it could pay for itself for ever.',
  replaysLocation: 'A Location or a repeatable ability cannot discard your Locations: one could be replayed for ever.',
  outOfTurnCount: 'This counts the player’s own turn, so here it would always be 0.',
  handAtEnd: 'The hand is about to be discarded. Use “to: deck”.',
  filterIgnored: 'This would be ignored, since there are no cards to pick among here. Remove it.',
  noCardFits: 'No card fits: “minCost” is above “maxCost”.',
  blindMixed: '“deck” means its unseen top card, so it cannot be mixed with places to choose from. Use “choose”.',
  randomZone: 'Only a discard from the hand can be random.',
  oneArchenemy: 'Only one Archenemy is face up.',
  nothingTested: 'Without “of” there is no test to fail.',
};

export function problemText(problem: Problem): string {
  switch (problem.code) {
    case 'syntax':
      return `This is not valid YAML or JSON. ${problem.detail.slice(0, 160)}. Check the indents and brackets. Text with a colon needs quotes, and a comment starts with #.`;
    case 'unknownField':
      return `There is no such field here.${problem.near ? ` Did you mean “${problem.near}”?` : ''}`;
    case 'wrongShape':
      return `This must be ${SHAPES[problem.expected] ?? 'a set of fields, each written “field: value”'}, not ${shown(problem.found)}.`;
    case 'unknownWord':
      return `This must be ${listOf(problem.allowed.map(String), 'or')}, not ${shown(problem.found)}.`;
    case 'foreignTerm':
      return `${shown(problem.found)} is another game’s term. Name that game at the top: “terms: dc” or “terms: lotr”.`;
    case 'outOfRange': {
      const { of, side, limit } = problem;
      if (of === 'number' || of === 'int') return `This must be at ${side} ${limit}.`;
      if (side === 'least' && limit === 1) return 'This cannot be empty.';
      return `This must have at ${side} ${limit} ${of === 'array' ? 'entries' : 'characters'}.`;
    }
    case 'sameId':
      return `An earlier card also has the id “${problem.id}”. Use “copies”, or give one of them another “id”.`;
    case 'notForKind':
      return `${KINDS[problem.kind]} has no use for this.`;
    case 'basicChanged':
      return `The rules rely on ${problem.name}, so this must stay ${problem.value ?? 'absent'}.`;
    case 'misplaced':
      return `“${problem.what}” does nothing ${PLACES[problem.place]}.`;
    default:
      return PLAIN[problem.code];
  }
}
