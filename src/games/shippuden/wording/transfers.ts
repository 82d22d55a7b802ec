// A step that discards, destroys, gains or recovers cards.
import { listedParts } from '../../../words/lists.ts';
import { type Label, messages, msg } from '../../../words/messages.ts';
import { zonesOf } from '../effects/transfers.ts';
import type { Filter, Transfer, Zone } from '../effects/vocabulary.ts';
import { type Address, fitText, noun, quantity, some } from './nouns.ts';
import { type Phrase, qualify, TO_PERSON } from './phrase.ts';

const STACKS: Partial<Record<Zone, Filter>> = {
  kick: { is: ['Kick'] },
  handSign: { is: ['Hand Sign'] },
  weakness: { is: ['Weakness'] },
};

/** `owned` is false after "or", where English says "your" only once. */
const PLACES: Partial<Record<Zone, Label>> = messages({
  hand: '{owned, select, true {{player_person, select, you {your} other {their}} } other {}}hand',
  discard: '{owned, select, true {{player_person, select, you {your} other {their}} } other {}}discard pile',
  locations:
    '{owned, select, true {{player_person, select, you {your} other {their}} } other {}}<Location>Locations</Location> in play',
  deck: '{player_person, select, you {your} other {their}} deck',
  mainDeck: 'the <MainDeck>main deck</MainDeck>',
  lineUp: 'the <LineUp>Line-Up</LineUp>',
});

const VERBS = messages({
  discard: '{player_person, select, you {discard} other {discards}} {cards}',
  destroy: '<Destroy>{player_person, select, you {destroy} other {destroys}}</Destroy> {cards}',
  gain: '<Gain>{player_person, select, you {gain} other {gains}}</Gain> {cards}',
  recover: '{player_person, select, you {put} other {puts}} {cards} {where}',
});

const OPTIONAL_VERBS = messages({
  discard: '{player_person, select, you {you may} other {may}} discard {cards}',
  destroy: '{player_person, select, you {you may} other {may}} <Destroy>destroy</Destroy> {cards}',
  gain: '{player_person, select, you {you may} other {may}} <Gain>gain</Gain> {cards}',
  recover: '{player_person, select, you {you may} other {may}} put {cards} {where}',
});

const DESTINATIONS = messages({
  hand: 'into {player_person, select, you {your} other {their}} hand',
  deck: 'on top of {player_person, select, you {your} other {their}} deck',
});

function placesText(zones: readonly Zone[], { person }: Address): Phrase {
  const places = zones.map((zone, index) => {
    const place = PLACES[zone];
    const owned = index === 0 || index < zones.length - 1 || zones[index - 1] === 'lineUp';
    return place ? TO_PERSON[person].say(place, { owned }) : [];
  });
  return listedParts(places, 'or');
}

function takenText(step: Transfer, address: Address, revealed: boolean): Phrase {
  const { say } = TO_PERSON[address.person];
  const zones = zonesOf(step);
  const [zone = 'hand'] = zones;
  const { amount = 1, optional } = step;
  const unit = (count: number | 'X', of?: Filter): Phrase =>
    (optional && count !== 1
      ? qualify(noun(of, 'other'), [msg('up to {most} {noun}')], { most: count })
      : some(count, of)
    ).words;
  const counting = (of?: Filter): Phrase => quantity(amount, (count) => unit(count, of), address);
  const place = placesText(zones, address);
  if (zone === 'archenemy') {
    if (!step.of) return say('the face-up <Archenemy>Archenemy</Archenemy>');
    return say('the face-up <Archenemy>Archenemy</Archenemy>, if {fits}', { fits: fitText(step.of) });
  }
  if (zone === 'deck' && revealed && amount === 1) return say('it // the card just revealed');
  if (zone === 'deck' || zone === 'mainDeck') {
    if (amount === 1) return say('the top card of {place}', { place });
    return say('{cards} from the top of {place}', { cards: counting(), place });
  }
  if (zone === 'weakness') return counting(STACKS[zone]);
  if (STACKS[zone]) return say('{cards} from the stack', { cards: counting(STACKS[zone]) });
  if (step.do === 'discard' && zone === 'hand')
    return step.random ? say('{cards} at random', { cards: counting() }) : counting(step.of);
  if (zone === 'locations' && zones.length === 1) {
    const cards = counting({ ...step.of, is: ['Location'] });
    return say('{cards} {player_person, select, you {you} other {they}} have in play', { cards });
  }
  return say(step.do === 'destroy' ? '{cards} in {place}' : '{cards} from {place}', {
    cards: counting(step.of),
    place,
  });
}

/** Without what follows from it. */
export function transferClause(step: Transfer, address: Address, revealed: boolean): Phrase {
  const { say } = TO_PERSON[address.person];
  const to = step.do === 'recover' ? (step.to ?? 'hand') : step.do === 'gain' && step.to;
  const where = to === 'hand' || to === 'deck' ? say(DESTINATIONS[to]) : [];
  const verbs = step.optional ? OPTIONAL_VERBS : VERBS;
  const clause = say(verbs[step.do], { cards: takenText(step, address, revealed), where });
  if (step.do !== 'gain' || where.length === 0) return clause;
  return say(
    step.optional
      ? '{clause} and put {number, select, one {it} other {them}} {where} // follows “may”'
      : '{clause} and {player_person, select, you {put} other {puts}} {number, select, one {it} other {them}} {where}',
    { clause, number: (step.amount ?? 1) === 1 ? 'one' : 'other', where },
  );
}
