// A step that lets its player play a card.
import { messages, msg } from '../../../words/messages.ts';
import type { Grant, Rest } from '../effects/vocabulary.ts';
import { a, amountText, one, type Sentence, traitsNoun } from './nouns.ts';
import { IN_MOOD, type Phrase, qualify, say } from './phrase.ts';

const RESTS = messages({
  discard: '{clause}, and discard the rest',
  bottom: '{clause}, and put the rest under your deck in a random order',
  shuffle: '{clause}, and shuffle your deck',
});

/** Adds what becomes of the cards that were looked at and not taken. */
export function withRest(clause: Phrase, rest: Rest, { mood = 'command' }: Sentence): Phrase {
  return IN_MOOD[mood].say(RESTS[rest], { clause });
}

function priceText({ less, anyNumber, upgrades, where }: Grant, sentence: Sentence): Phrase {
  sentence.countsInChosen = typeof where === 'object';
  const price =
    less === 0
      ? say('at its usual cost')
      : say(anyNumber ? 'for {less} less each' : 'for {less} less', { less: amountText(less, sentence) });
  return upgrades ? price : say('{price}, but not as an <Upgrade>Upgrade</Upgrade>', { price });
}

function placeText({ where }: Grant): Phrase {
  if (typeof where !== 'object') return say(where === 'here' ? 'in this Mission' : 'in any Mission');
  return say('in this Mission or any with {character},', { character: one(where, {}, 'unsaid') });
}

export function playClause(grant: Grant, sentence: Sentence): Phrase {
  const { say } = IN_MOOD[sentence.mood ?? 'command'];
  const { from, traits, anyNumber, rest } = grant;
  const several = traitsNoun(traits, 'other');
  const what = anyNumber ? qualify(several, [msg('any number of {noun}')]) : a(traitsNoun(traits));
  const parts = { what, place: placeText(grant), price: priceText(grant, sentence) };
  switch (from) {
    case 'hand':
      return say('play {what} {place} {price}', parts);
    case 'hidden':
      return say('<Reveal>reveal</Reveal> one of your <Hidden>hidden</Hidden> {what} {price}', {
        ...parts,
        what: several,
      });
    case 'discard':
      return say('play {what} from your discard pile {place} {price}', parts);
    case 'discardTop':
      return say('play the {what} on top of your discard pile {place} {price}', { ...parts, what: traitsNoun(traits) });
    case 'looked': {
      const play =
        rest === 'shuffle'
          ? say('play {what} from it {place} {price} // “it” is the deck', parts)
          : say('play {what} among them {place} {price} // “them” is the cards looked at', parts);
      return withRest(play, rest, sentence);
    }
  }
}
