// Rules text, read out from the same data that the engine runs.
import { perLanguage } from '../../../words/language.ts';
import { t } from '../../../words/messages.ts';
import { lowerFirst, paragraph } from '../../../words/phrase.ts';
import { type Term, termsIn } from '../../rulebooks-terms.ts';
import type { Card } from '../cards/box.ts';
import { type CardDesign, STACK_CARDS } from '../cards/card.ts';
import type { Count, Defense, Ongoing } from '../effects/vocabulary.ts';
import { TERMS } from './glossary.ts';
import { termNoun } from './lexicon.ts';
import { conditionText, countText, YOU } from './nouns.ts';
import { type Phrase, plain, say } from './phrase.ts';
import { everyoneWords, stepsWords } from './steps.ts';

type LineKind = 'PositiveAttack' | 'ChakraAbility' | 'Ongoing' | 'EndOfTurn' | 'Defense' | 'GroupAttack' | 'FinalCount';

export interface LineText {
  /** Its label's key in the glossary. Ordinary text has none. */
  kind: LineKind | null;
  /** Such as "Chakra (2)" or "Defense". */
  label: string | null;
  words: Phrase;
  /** The same words, with no term marked. */
  text: string;
  /** For a Chakra or Ongoing ability, the number by which a choice names it. */
  ability?: number;
}

function line(kind: LineKind | null, words: Phrase): LineText {
  return { kind, label: kind && t(TERMS[kind].name), words, text: plain(words) };
}

function ongoingWords({ requires, cost, steps }: Ongoing): Phrase {
  const effect = stepsWords(steps);
  if (!requires) {
    if (!cost) return say('Once in each of your turns: {effect}', { effect });
    return say('Once in each of your turns, for {cost} <Chakra>Chakra</Chakra>: {effect}', { cost, effect });
  }
  const condition = conditionText(requires, YOU, true);
  if (!cost) return say('Once in each of your turns, if {condition}: {effect}', { condition, effect });
  return say('Once in each of your turns, if {condition}, for {cost} <Chakra>Chakra</Chakra>: {effect}', {
    condition,
    cost,
    effect,
  });
}

function abilityLines({ abilities = [], ongoing, type }: CardDesign): LineText[] {
  const lines = abilities.map(({ cost, steps, repeatable }, ability) => {
    const words = paragraph([stepsWords(steps, type), repeatable ? say('Use this any number of times a turn.') : []]);
    return { ...line('ChakraAbility', words), label: t('Chakra ({cost})', { cost }), ability };
  });
  return ongoing ? [...lines, { ...line('Ongoing', ongoingWords(ongoing)), ability: lines.length }] : lines;
}

function defenseWords({ keep, steps }: Defense): Phrase {
  const avoid = keep
    ? say('Reveal this from your hand to avoid an <Attack>Attack</Attack>.')
    : say('Discard this to avoid an <Attack>Attack</Attack>.');
  if (steps.length === 0) return avoid;
  return paragraph([avoid, say('If you do, {reward}', { reward: lowerFirst(stepsWords(steps)) })]);
}

function vpWords(vp: Count): Phrase {
  return say('Worth {worth}.', { worth: countText(vp, (amount) => say('{amount} <VP>VP</VP>', { amount }), 'vp') });
}

function linesOf(design: CardDesign): LineText[] {
  const { play = [], positiveAttack, defense, endOfTurn, groupAttack, vp } = design;
  const type = design.kind === 'archenemy' ? 'Enemy' : design.type;
  return [
    play.length > 0 && line(positiveAttack ? 'PositiveAttack' : null, stepsWords(play, type)),
    design.id === STACK_CARDS.handSign && line('EndOfTurn', say('If you played this, return it to its stack.')),
    ...abilityLines(design),
    endOfTurn && line('EndOfTurn', stepsWords(endOfTurn, type)),
    defense && line('Defense', defenseWords(defense)),
    groupAttack && line('GroupAttack', everyoneWords(groupAttack)),
    typeof vp === 'object' && line('FinalCount', vpWords(vp)),
  ].filter((each) => typeof each === 'object');
}

/** Every tile asks for its card's lines as it is drawn. */
const worded = perLanguage(() => new WeakMap<CardDesign, readonly LineText[]>());

export function cardLines(design: CardDesign): readonly LineText[] {
  const lines = worded().get(design) ?? linesOf(design);
  worded().set(design, lines);
  return lines;
}

export function cardText(design: CardDesign): string {
  return cardLines(design)
    .map(({ label, text }) => (label ? t('{label}: {text}', { label, text }) : text))
    .join('\n');
}

/** In the order met, after what the card itself is. */
export function termsOn({ design, terms }: Card): Term[] {
  const own =
    design.kind === 'character' ? [TERMS.ChakraPoint] : termsIn([...terms].flatMap((term) => termNoun(term).words));
  const met = cardLines(design).flatMap(({ kind, words }) => [...(kind ? [TERMS[kind]] : []), ...termsIn(words)]);
  return [...new Set([...own, ...met])];
}
