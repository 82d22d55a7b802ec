// The display names of the English words that cards and packs store as ids, with their grammar.
import { type Label, msg, t } from '../../../words/messages.ts';
import { type GrammaticalNumber, Noun } from '../../../words/phrase.ts';
import type { Term } from '../effects/vocabulary.ts';
import { type Part, plain, say } from './phrase.ts';

const NOUNS: Record<Term | 'card', { forms: Label; gender: Label }> = {
  card: { forms: msg('{number, select, one {card} other {cards}}'), gender: msg('none // the gender of “card”') },
  Starter: {
    forms: msg('{number, select, one {Starter} other {Starters}}'),
    gender: msg('none // the gender of “Starter”'),
  },
  Ally: { forms: msg('{number, select, one {Ally} other {Allies}}'), gender: msg('none // the gender of “Ally”') },
  Enemy: { forms: msg('{number, select, one {Enemy} other {Enemies}}'), gender: msg('none // the gender of “Enemy”') },
  Equipment: {
    forms: msg('{number, select, one {Equipment} other {Equipment}}'),
    gender: msg('none // the gender of “Equipment”'),
  },
  Technique: {
    forms: msg('{number, select, one {Technique} other {Techniques}}'),
    gender: msg('none // the gender of “Technique”'),
  },
  Location: {
    forms: msg('<Location>{number, select, one {Location} other {Locations}}</Location>'),
    gender: msg('none // the gender of “Location”'),
  },
  Archenemy: {
    forms: msg('<Archenemy>{number, select, one {Archenemy} other {Archenemies}}</Archenemy>'),
    gender: msg('none // the gender of “Archenemy”'),
  },
  Punch: { forms: msg('{number, select, one {Punch} other {Punches}}'), gender: msg('none // the gender of “Punch”') },
  Vulnerability: {
    forms: msg('<Vulnerability>{number, select, one {Vulnerability} other {Vulnerabilities}}</Vulnerability>'),
    gender: msg('none // the gender of “Vulnerability”'),
  },
  Kick: {
    forms: msg('<Kick>{number, select, one {Kick} other {Kicks}}</Kick>'),
    gender: msg('none // the gender of “Kick”'),
  },
  'Hand Sign': {
    forms: msg('<HandSign>{number, select, one {Hand Sign} other {Hand Signs}}</HandSign>'),
    gender: msg('none // the gender of “Hand Sign”'),
  },
  Weakness: {
    forms: msg('<Weakness>{number, select, one {Weakness} other {Weaknesses}}</Weakness>'),
    gender: msg('none // the gender of “Weakness”'),
  },
  Attack: {
    forms: msg('<Attack>{number, select, one {Attack} other {Attacks}}</Attack>'),
    gender: msg('none // the gender of “Attack”'),
  },
  'Positive Attack': {
    forms: msg('<PositiveAttack>{number, select, one {Positive Attack} other {Positive Attacks}}</PositiveAttack>'),
    gender: msg('none // the gender of “Positive Attack”'),
  },
  Defense: {
    forms: msg('<Defense>{number, select, one {Defense} other {Defenses}}</Defense>'),
    gender: msg('none // the gender of “Defense”'),
  },
};

export function termNoun(term: Term | 'card', number: GrammaticalNumber = 'one'): Noun<Part> {
  const { forms, gender } = NOUNS[term];
  return new Noun(say(forms, { number }), { gender: t(gender), number });
}

/** For a word that may be a term, "Character", or whatever a draft pack gives as a type. */
export function typeName(type: string): string {
  if (type === 'Character') return t('Character');
  return Object.hasOwn(NOUNS, type) ? termName(type as Term) : type;
}

export function termName(term: Term): string {
  return plain(termNoun(term).words);
}
