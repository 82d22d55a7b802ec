// What is wrong with a pack, and what else is said about packs.

import { sayCoded } from '../../../words/coded.ts';
import { listed } from '../../../words/lists.ts';
import { type Label, messages, msg, t } from '../../../words/messages.ts';
import type { CardDesign } from '../cards/card.ts';
import { PACK_LIMITS, type Place, type Problem } from '../packs/faults.ts';
import { knownText } from './known-facts.ts';

export const EXPORT_PREAMBLE = `The built-in Shippuden box, as a card pack to start from.
Correct a card to match the printed one, delete the stand-ins, and add the cards that are missing.
A partly published card stays in the game if you delete it here: give it "copies: 0" to take it out.
The comments are only a guide. The format is in docs/card-packs.md.`;

/** How much of a built-in card is known from the printed game. */
export function provenanceNote({ provenance, known }: CardDesign): string {
  if (provenance === 'published') return t('As published.');
  if (provenance === 'partial') return t('Partly published. Known: {known}.', { known: knownText(known ?? '') });
  return t('Our stand-in, not a published card.');
}

const NOT_FOR_KIND: Record<CardDesign['kind'], Label> = messages({
  character: 'A Character has no use for this.',
  starter: 'A Starter has no use for this.',
  stack: 'A card from a stack has no use for this.',
  main: 'A main-deck card has no use for this.',
  archenemy: 'An Archenemy has no use for this.',
});

const MISPLACED: Record<Place, Label> = messages({
  turn: '“{what}” does nothing in a turn.',
  attack: '“{what}” does nothing inside an Attack, whose steps speak to a foe outside their turn.',
  defense: '“{what}” does nothing in a Defense, which is used outside its owner’s turn.',
  groupAttack: '“{what}” does nothing in a Group Attack, which falls between turns.',
  endOfTurn: '“{what}” does nothing at the end of a turn, when the hand and both pools are about to be emptied.',
});

const SHAPES: Record<string, Label> = messages({
  number: 'a whole number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
});

function shown(value: unknown): string {
  if (typeof value === 'object')
    return t(value === null ? 'nothing' : Array.isArray(value) ? 'a list' : 'a set of fields');
  const text = String(value);
  return t('“{text}”', { text: text.length > 40 ? `${text.slice(0, 40)}…` : text });
}

const PLAIN = messages({
  tooLarge: 'A pack file is at most {fileKilobytes} KB; this one is larger.',
  notText: 'This is not a text file. Save the pack as plain UTF-8 text.',
  notUtf8: 'This line has a character that is not UTF-8. Save the pack as UTF-8.',
  empty: 'The file is empty. A pack has “format”, “name” and “cards”.',
  tooManyAliases: 'A pack may use at most {aliases} YAML aliases, counting those inside others.',
  tooDeep: 'Lists and fields may be nested at most {depth} deep.',
  tooMuch: 'The packs of one game may hold at most {storedKilobytes} KB of cards in all, about 200 designs.',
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
});

function outOfRangeText({ of, side, limit }: Extract<Problem, { code: 'outOfRange' }>): string {
  const isLeast = side === 'least';
  const values = { limit };
  if (of === 'number' || of === 'int')
    return t(isLeast ? 'This must be at least {limit}.' : 'This must be at most {limit}.', values);
  if (isLeast && limit === 1) return t('This cannot be empty.');
  if (of === 'array')
    return t(isLeast ? 'This must have at least {limit} entries.' : 'This must have at most {limit} entries.', values);
  return t(
    isLeast ? 'This must have at least {limit} characters.' : 'This must have at most {limit} characters.',
    values,
  );
}

/** Empty for a code that a newer server sent and this release does not know. */
export function problemText(problem: Problem): string {
  switch (problem.code) {
    case 'syntax':
      return t(
        'This is not valid YAML or JSON. {detail}. Check the indents and brackets. Text with a colon needs quotes, and a comment starts with #.',
        { detail: problem.detail.slice(0, 160) },
      );
    case 'unknownField':
      if (!problem.near) return t('There is no such field here.');
      return t('There is no such field here. Did you mean “{near}”?', { near: problem.near });
    case 'wrongShape':
      return t('This must be {wanted}, not {found}.', {
        wanted: t(SHAPES[problem.expected] ?? msg('a set of fields, each written “field: value”')),
        found: shown(problem.found),
      });
    case 'unknownWord':
      return t('This must be {wanted}, not {found}.', {
        wanted: listed(problem.allowed.map(String), 'or'),
        found: shown(problem.found),
      });
    case 'foreignTerm':
      return t('{found} is another game’s term. Name that game at the top: “terms: dc” or “terms: lotr”.', {
        found: shown(problem.found),
      });
    case 'outOfRange':
      return outOfRangeText(problem);
    case 'sameId':
      return t('An earlier card also has the id “{id}”. Use “copies”, or give one of them another “id”.', problem);
    case 'notForKind':
      return t(NOT_FOR_KIND[problem.kind]);
    case 'basicChanged': {
      const { name, value } = problem;
      if (value === undefined) return t('The rules rely on {name}, so this must stay absent.', { name });
      return t('The rules rely on {name}, so this must stay {value}.', { name, value });
    }
    case 'misplaced':
      return t(MISPLACED[problem.place], { what: problem.what });
    default:
      return sayCoded(PLAIN, { code: problem.code satisfies keyof typeof PLAIN, params: PACK_LIMITS }) ?? '';
  }
}
