// What happened. A line begins in lower case, since the card that brought it about may come first.
import { type Outcome, outcomeOfResult } from '../../../core/outcome.ts';
import type { Seat } from '../../../core/rules.ts';
import { playerNoun, type Voice } from '../../../core/voice.ts';
import { type Label, messages, msg, t } from '../../../words/messages.ts';
import { upperFirst } from '../../../words/phrase.ts';
import { type Narrator, outcomeLine } from '../../outcome-words.ts';
import { type BoxHolder, type Card, cardOf } from '../cards/box.ts';
import type { CardType, Zone } from '../effects/vocabulary.ts';
import type { AttackKind } from '../rules/choices.ts';
import { STALL_ROUNDS } from '../rules/end-of-turn.ts';
import type { EventOf } from '../rules/events.ts';
import { PLAY_LIMITS } from '../rules/limits.ts';
import type { Ending } from '../rules/state.ts';
import { TERMS } from './glossary.ts';
import type { Line } from './log-lines.ts';
import { some } from './nouns.ts';
import { cardList, type Noun, type Phrase, plain, say } from './phrase.ts';

export type Teller = Narrator & Required<BoxHolder>;

export const ATTACK_NAMES: Record<AttackKind, Label> = {
  attack: TERMS.Attack.name,
  positive: TERMS.PositiveAttack.name,
  group: TERMS.GroupAttack.name,
};

const ATTACKS = messages({
  attack: '{player} made an Attack with {cards}.',
  positive: '{player} made a Positive Attack with {cards}.',
  group: '{cards} made a Group Attack.',
});

const ENDINGS = messages({
  archenemies: 'The last Archenemy was defeated',
  lineUp: 'The Line-Up could not be refilled',
  stalled: 'No Line-Up card or Archenemy was taken for {rounds} rounds',
});

const LIMITS_REACHED = messages({
  steps: 'The rest of this action was skipped, since it had too many steps (S4.16).',
  plainCards: 'Only {limit} cards are played at once (S4.16).',
  discounts: 'A turn has at most {limit} discounts (S4.16).',
});

const ORIGINS: Partial<Record<Zone, Label>> = messages({
  hand: '{cards} from hand',
  discard: '{cards} from the discard pile',
  deck: '{cards} from the deck',
  locations: '{cards} from play',
  lineUp: '{cards} from the Line-Up',
  mainDeck: '{cards} from the main deck',
});

const GAINS = messages({
  discard: '{player} gained {cards}.',
  hand: '{player} gained {cards} into hand.',
  deck: '{player} gained {cards} onto the deck.',
});

export function ledBy(card: Card, sentence: Phrase): Phrase {
  return say('{card}: {sentence}', { card, sentence });
}

/** "a Starter point". */
export function pointText(type: CardType): string {
  return t('{type} point // a Chakra Point: “type” is such as “an Ally”', {
    type: plain(some(1, { is: [type] }).words),
  });
}

function cardsIn(line: Line, teller: Teller): Phrase {
  const ids = line.flatMap((event) => ('cards' in event ? (event.cards ?? []) : 'card' in event ? [event.card] : []));
  return cardList(ids.map((id) => cardOf(teller, id)));
}

function from(zone: Zone, cards: Phrase): Phrase {
  const origin = ORIGINS[zone];
  return origin ? say(origin, { cards }) : cards;
}

function yieldOf(line: Line): string {
  const sum = (type: 'power' | 'chakra'): number =>
    line.reduce((total, event) => total + (event.type === type ? event.amount : 0), 0);
  const [power, chakra] = [sum('power'), sum('chakra')];
  return [power > 0 && t('+{amount} Power', { amount: power }), chakra > 0 && t('+{amount} Chakra', { amount: chakra })]
    .filter(Boolean)
    .join(', ');
}

function withYield(deed: Phrase, line: Line): Phrase {
  const gains = yieldOf(line);
  return gains ? say('{deed}: {gains}.', { deed, gains }) : [...deed, '.'];
}

function playedText(line: Line, { point, borrowed }: EventOf<'played'>, player: Noun, teller: Teller): Phrase {
  const isAlone = line.filter(({ type }) => type === 'played').length === 1;
  const cards = borrowed ? from('lineUp', cardsIn(line, teller)) : cardsIn(line, teller);
  if (!isAlone || !point) return say('{player} played {cards}', { player, cards });
  return say('{player} played {cards} into {point}', { player, cards, point: pointText(point) });
}

function defendedText({ stopped, kept }: EventOf<'defended'>): Label {
  if (stopped)
    return kept ? msg('{player} stopped it by revealing {cards}.') : msg('{player} stopped it by discarding {cards}.');
  return kept ? msg('{player} defended by revealing {cards}.') : msg('{player} defended by discarding {cards}.');
}

function turnEndedText(line: Line, player: Noun): Phrase {
  const drew = line.find((later) => later.type === 'drew');
  if (!drew) return say('{player} ended the turn.', { player });
  const shuffled = line.some(({ type }) => type === 'shuffled');
  return say(
    shuffled ? '{player} ended the turn, shuffled and drew {cards}.' : '{player} ended the turn and drew {cards}.',
    {
      player,
      cards: some(drew.amount),
    },
  );
}

/** Why the game ended and who won, with no full stop. The outcome itself tells of a concession. */
export function endLine(ending: Ending | null, outcome: Outcome, voice: Voice): string {
  const line = outcomeLine('shippuden', outcome, voice);
  return ending === null || ending === 'concession' ? line : `${t(ENDINGS[ending], { rounds: STALL_ROUNDS })}. ${line}`;
}

function told(line: Line, teller: Teller): Phrase {
  const [event] = line;
  const player: Noun = playerNoun(teller, ('seat' in event && event.seat) || 0);
  const cards = cardsIn(line, teller);
  const both = { player, cards };
  const caused = (words: Phrase): Phrase =>
    event.cause === undefined ? words : ledBy(cardOf(teller, event.cause), words);
  switch (event.type) {
    case 'character':
      return say(
        event.partner ? '{player} took the Chakra Points of {cards}.' : '{player} took the Character {cards}.',
        both,
      );
    case 'began':
      return say('The game began, with {player} to go first.', { player: playerNoun(teller, event.first) });
    case 'turnBegan':
      return [...say('{player_person, select, you {your} other {{player}’s}} turn', { player }), '.'];
    case 'played':
      return withYield(playedText(line, event, player, teller), line);
    case 'ability': {
      const values = { ...both, price: event.price };
      return withYield(
        say(event.price > 0 ? '{player} used {cards} for {price} Chakra' : '{player} used {cards}', values),
        line,
      );
    }
    case 'power':
    case 'chakra': {
      const gains = yieldOf(line);
      return caused(say(gains ? '{player} got {gains}.' : '{player} got no more.', { player, gains }));
    }
    case 'limitReached':
      return caused(say(LIMITS_REACHED[event.limit], { limit: PLAY_LIMITS[event.limit] }));
    case 'doubled':
      return caused(say('{player_person, select, you {your} other {{player}’s}} Chakra is doubled this turn.', both));
    case 'discount':
      return caused(say('{player} got a discount of {amount} this turn.', { player, amount: event.amount }));
    case 'bought':
      return say(
        event.from === 'archenemy'
          ? '{player} defeated {cards} for {price} Power.'
          : '{player} bought {cards} for {price} Power.',
        { ...both, price: event.price },
      );
    case 'gained':
      return caused(say(GAINS[event.to], { player, cards: from(event.from, cards) }));
    case 'drew':
      return caused(say('{player} drew {cards}.', { player, cards: event.cards ? cards : some(event.amount) }));
    case 'shuffled':
      return say('{player} shuffled the discard pile into a new deck.', both);
    case 'revealed':
      return caused(say('{player} revealed {cards}.', both));
    case 'discarded':
      return caused(
        say('{player} discarded {cards}.', { player, cards: event.from === 'hand' ? cards : from(event.from, cards) }),
      );
    case 'destroyed':
      return caused(say('{player} destroyed {cards}.', { player, cards: from(event.from, cards) }));
    case 'recovered':
      return caused(
        event.to === 'deck'
          ? say('{player} put {cards} from the discard pile onto the deck.', both)
          : say('{player} put {cards} from the discard pile into hand.', both),
      );
    case 'turnedOver':
      return caused(
        event.faceDown
          ? say('{player_person, select, you {your} other {{player}’s}} Character turned face down.', both)
          : say('{player_person, select, you {your} other {{player}’s}} Character turned face up.', both),
      );
    case 'attack':
      return say(ATTACKS[event.attack], both);
    case 'defended':
      return say(defendedText(event), both);
    case 'undefended':
      return say('{player} did not defend.', both);
    case 'returned':
      return say(event.to === 'lineUp' ? '{cards} went back to the Line-Up.' : '{cards} went back to its stack.', both);
    case 'turnEnded':
      return turnEndedText(line, player);
    case 'refilled':
      return say('{cards} joined the Line-Up.', both);
    case 'archenemy':
      return say('{cards}, Level {level}, is the new Archenemy.', { cards, level: event.level });
    case 'ended':
      return [`${endLine(event.ending, teller.outcome ?? outcomeOfResult(event.result), teller)}.`];
  }
}

/** One player's purchases, in brief. */
export function purchasesLine(seat: Seat, purchases: Line, teller: Teller): Phrase {
  return upperFirst(
    say('{player} bought {cards}.', { player: playerNoun(teller, seat), cards: cardsIn(purchases, teller) }),
  );
}

export function logLine(line: Line, teller: Teller): Phrase {
  return upperFirst(told(line, teller));
}
