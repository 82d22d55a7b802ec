// The nouns that card text is built on, and the display names of the English words that cards store as ids.
import { type Label, messages, msg, t } from '../../../words/messages.ts';
import { type GrammaticalNumber, Noun } from '../../../words/phrase.ts';
import type { Faction, Keyword } from '../effects/vocabulary.ts';
import { type Part, type Phrase, say } from './phrase.ts';

const HEADS = {
  character: {
    forms: msg('{number, select, one {Character} other {Characters}}'),
    gender: msg('none // the gender of “Character”'),
  },
  attachment: {
    forms: msg('<Attachment>{number, select, one {Attachment} other {Attachments}}</Attachment>'),
    gender: msg('none // the gender of “Attachment”'),
  },
  card: { forms: msg('{number, select, one {card} other {cards}}'), gender: msg('none // the gender of “card”') },
};

export type Head = keyof typeof HEADS;

/** Words that stand for such a thing, and so agree as it does. */
export function nounLike(head: Head, words: Phrase, number: GrammaticalNumber = 'one'): Noun<Part> {
  return new Noun(words, { gender: t(HEADS[head].gender), number });
}

export function headNoun(head: Head, number: GrammaticalNumber = 'one'): Noun<Part> {
  return nounLike(head, say(HEADS[head].forms, { number }), number);
}

export const TRAITS: Record<Faction | Keyword, Label> = messages({
  'Leaf Village': 'Leaf Village // a faction',
  'Sand Village': 'Sand Village // a faction',
  'Sound Village': 'Sound Village // a faction',
  Akatsuki: 'Akatsuki // a faction',
  Independent: 'Independent // a faction',
  'Academy Student': 'Academy Student // a keyword',
  Armor: 'Armor // a keyword',
  Bomb: 'Bomb // a keyword',
  Book: 'Book // a keyword',
  Civilian: 'Civilian // a keyword',
  'Demon Brother': 'Demon Brother // a keyword',
  Food: 'Food // a keyword',
  'Head of Clan': 'Head of Clan // a keyword',
  Hokage: 'Hokage // a keyword',
  Jutsu: 'Jutsu // a keyword',
  'Kekkei Genkai': 'Kekkei Genkai // a keyword',
  Lair: 'Lair // a keyword',
  Landmark: 'Landmark // a keyword',
  Location: 'Location // a keyword',
  'Medical Ninja': 'Medical Ninja // a keyword',
  'Ninja Hound': 'Ninja Hound // a keyword',
  'Ninja Pig': 'Ninja Pig // a keyword',
  Puppet: 'Puppet // a keyword',
  Reanimation: 'Reanimation // a keyword',
  'Rogue Ninja': 'Rogue Ninja // a keyword',
  Sannin: 'Sannin // a keyword',
  Scroll: 'Scroll // a keyword',
  Situation: 'Situation // a keyword',
  'Sound Four': 'Sound Four // a keyword',
  'Sound Ninja': 'Sound Ninja // a keyword',
  'Special Jonin': 'Special Jonin // a keyword',
  Summon: 'Summon // a keyword',
  Taijutsu: 'Taijutsu // a keyword',
  'Tailed Beast': 'Tailed Beast // a keyword',
  'Team 7': 'Team 7 // a keyword',
  'Team 8': 'Team 8 // a keyword',
  'Team 10': 'Team 10 // a keyword',
  'Team Baki': 'Team Baki // a keyword',
  'Team Dosu': 'Team Dosu // a keyword',
  'Team Guy': 'Team Guy // a keyword',
  Tool: 'Tool // a keyword',
  Village: 'Village // a keyword',
  'Village of Artisans': 'Village of Artisans // a keyword',
  Weapon: 'Weapon // a keyword',
});

export function traitName(trait: Faction | Keyword): string {
  return t(TRAITS[trait]);
}
