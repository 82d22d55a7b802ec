// What happened. A line begins in lower case, since the card that brought it about may come first.
import { outcomeOfResult } from '../../../core/outcome.ts';
import { playerNoun, type Voice } from '../../../core/voice.ts';
import { messages } from '../../../words/messages.ts';
import { upperFirst } from '../../../words/phrase.ts';
import { type Narrator, outcomeLine } from '../../outcome-words.ts';
import type { CardId } from '../cards/card.ts';
import { opponentOf } from '../rules/basics.ts';
import type { AttachmentSeen, EventOf, MythosEvent } from '../rules/events.ts';
import { deedLine, named } from './log-deeds.ts';
import { listOf, type Noun, type Phrase, say } from './phrase.ts';
import { ledBy } from './prompts.ts';

const PLAYS = messages({
  hand: '{player} played {card} {where} for {price} Chakra.',
  hidden: '{player} revealed {card} {where} for {price} Chakra.',
  discard: '{player} played {card} from the discard pile {where} for {price} Chakra.',
  deck: '{player} played {card} from the deck {where} for {price} Chakra.',
});

/** E6. */
const TIME_CALLED = messages({
  none: 'time was called: the game ends with this phase.',
  one: 'time was called: one last turn, then the Missions are scored, and the Edge stays where it is.',
  each: 'time was called: one last turn each, then the Missions are scored, and the Edge stays where it is.',
});

/** The cards themselves for whoever saw them, otherwise their number. */
function seenCards(cards: readonly CardId[] | undefined, count: number): Phrase {
  return cards?.length ? listOf(cards) : say('{count, plural, =1 {a card} other {# cards}}', { count });
}

function deckOf(player: Noun): Phrase {
  return say('{player_person, select, you {your} other {{player}’s}} deck', { player });
}

function handOf(player: Noun): Phrase {
  return say('{player_person, select, you {your} other {{player}’s}} hand', { player });
}

function playedLine({ who, from, onto, price, secret }: EventOf<'played'>, voice: Voice): Phrase {
  const { card, mission } = who;
  const player: Noun = playerNoun(voice, who.side);
  if (!card) {
    const values = { player, card: seenCards(secret?.cards, 1), mission, price };
    return say('{player} played {card} hidden at Mission {mission} for {price} Chakra.', values);
  }
  const where = onto
    ? say('as an Upgrade of {host} at Mission {mission}', { host: { card: onto }, mission })
    : say('at Mission {mission}', { mission });
  return say(PLAYS[from], { player, card: { card }, where, price });
}

function hostNamed({ host, mission }: AttachmentSeen, voice: Voice): Phrase {
  return host ? named(host, voice).words : say('Mission {mission}', { mission });
}

function placeOf(attachment: AttachmentSeen, voice: Voice): Phrase {
  const host = hostNamed(attachment, voice);
  return attachment.host ? say('{host} at Mission {mission}', { host, mission: attachment.mission }) : host;
}

function owned({ side, card }: AttachmentSeen, voice: Voice): Phrase {
  const player: Noun = playerNoun(voice, side);
  return say('{player_person, select, you {your} other {{player}’s}} {card}', { player, card: { card } });
}

function scoredLine({ mission, totals, winner, amount }: EventOf<'scored'>, voice: Voice): Phrase {
  if (winner === undefined) return say('nobody won Mission {mission}.', { mission });
  const player: Noun = playerNoun(voice, winner);
  return say(
    totals[0] === totals[1]
      ? '{player} won Mission {mission}, {won} to {lost} with the Edge, for {amount, plural, one {# point} other {# points}}.'
      : '{player} won Mission {mission}, {won} to {lost}, for {amount, plural, one {# point} other {# points}}.',
    { player, mission, won: totals[winner], lost: totals[opponentOf(winner)], amount },
  );
}

function passedLine({ forced, tookEdge, hadEdge }: EventOf<'passed'>, player: Noun): Phrase {
  if (forced) return say('{player} had to pass, being out of time.', { player });
  if (!tookEdge) return say('{player} passed.', { player });
  // An older record does not say who held the Edge, so it gets a word that is true either way.
  if (hadEdge === undefined) return say('{player} passed and secured the Edge.', { player });
  return say(hadEdge ? '{player} passed and kept the Edge.' : '{player} passed and took the Edge.', { player });
}

/** What a player did or got. */
function playerLine(event: MythosEvent, voice: Narrator): Phrase {
  const at = (side: number): Noun => playerNoun(voice, side);
  const player = at('side' in event ? event.side : 0);
  const secret = event.secret?.cards;
  switch (event.type) {
    case 'began':
      return say('{player} started with the Edge.', { player: at(event.first) });
    case 'mulligan':
      return say(event.taken ? '{player} took a mulligan.' : '{player} kept the opening hand.', { player });
    case 'roundBegan': {
      const { round, mission, card } = event;
      return say('round {round}: Mission {mission} is {card}.', { round, mission, card: { card } });
    }
    case 'income':
    case 'chakra':
      return say(event.amount < 0 ? '{player} lost {count} Chakra.' : '{player} gained {count} Chakra.', {
        player,
        count: Math.abs(event.amount),
      });
    case 'points':
      return say(
        event.amount < 0
          ? '{player} lost {count, plural, one {# point} other {# points}}.'
          : '{player} gained {count, plural, one {# point} other {# points}}.',
        { player, count: Math.abs(event.amount) },
      );
    case 'drew':
      return say('{player} drew {cards}.', { player, cards: seenCards(secret, event.amount) });
    case 'played':
      return playedLine(event, voice);
    case 'playedAttachment': {
      const { attachment, from, price } = event;
      const where = say('on {host}', { host: placeOf(attachment, voice) });
      return say(PLAYS[from], { player: at(attachment.side), card: { card: attachment.card }, where, price });
    }
    case 'attached':
      return say('{attachment} was attached to {host}.', {
        attachment: owned(event.attachment, voice),
        host: placeOf(event.attachment, voice),
      });
    case 'detached':
      return say('{attachment} was discarded from {host}.', {
        attachment: owned(event.attachment, voice),
        host: hostNamed(event.attachment, voice),
      });
    case 'split':
      return say('{target} left the bottom of the stack for Mission {mission}.', {
        target: named(event.who, voice),
        mission: event.who.mission,
      });
    case 'putHidden': {
      const { side, mission } = event.who;
      const values = { player: at(side), card: seenCards(secret, 1), mission };
      if (event.from === 'hand') return say('{player} put {card} from hand hidden at Mission {mission}.', values);
      const deck = deckOf(at(event.from === 'opponentDeck' ? opponentOf(side) : side));
      return say('{player} put {card} from {deck} hidden at Mission {mission}.', { ...values, deck });
    }
    case 'passed':
      return passedLine(event, player);
    case 'edge':
      // Its holder can lock the Edge too, so a lock is not told as a taking.
      return say(event.locked ? '{player} secured the Edge for the rest of the round.' : '{player} took the Edge.', {
        player,
      });
    case 'declined':
      return say(event.altering ? '{player} left the effect unaltered.' : '{player} did not use the effect.', {
        player,
      });
    case 'copied':
      return say('copied an effect of {card}. // follows the name of the card that copied', {
        card: { card: event.copied.card },
      });
    case 'duplicate':
      return say('{target} was discarded, as that name was already there.', { target: named(event.who, voice) });
    case 'topDiscarded':
      return say('{card} was discarded from the top of its stack.', { card: { card: event.card } });
    case 'lookedAt': {
      const target = named(event.who, voice);
      const seen = secret ? say('{target}, {face}', { target, face: listOf(secret) }) : target;
      return say('{player} looked at {seen}.', { player, seen });
    }
    case 'shown':
      return say('{target} was shown to be {card}.', {
        target: named({ ...event.who, card: undefined }, voice),
        card: { card: event.card },
      });
    case 'lookedAtHand': {
      const seen = handOf(at(opponentOf(event.side)));
      if (!secret?.length) return say('{player} looked at {seen}.', { player, seen });
      return say('{player} looked at {seen}: {cards}.', { player, seen, cards: listOf(secret) });
    }
    case 'lookedAtDeck':
      return say('{player} looked at {cards} on top of {deck}.', {
        player,
        cards: seenCards(secret, event.amount),
        deck: deckOf(at(event.deck)),
      });
    case 'searched':
      return say('{player} searched the deck.', { player });
    case 'showedCards':
      return say(
        event.from === 'hand'
          ? '{player} showed {cards} from hand.'
          : '{player} showed {cards} from the top of the deck.',
        { player, cards: listOf(event.cards) },
      );
    case 'declared':
      return say('{player} named the number {amount}.', { player, amount: event.amount });
    case 'putOnBottom':
      return say('{player} put {cards} on the bottom of {deck}.', {
        player,
        cards: seenCards(secret, event.amount),
        deck: deckOf(at(event.deck)),
      });
    case 'shuffled':
      if (event.cards.length === 0) return say('{player} shuffled the deck.', { player });
      return say('{player} shuffled {cards} from the discard pile into the deck.', {
        player,
        cards: listOf(event.cards),
      });
    case 'discarded':
      return say('{cards} went from {place} to the discard pile.', {
        cards: listOf(event.cards),
        count: event.cards.length,
        place: event.from === 'hand' ? handOf(player) : deckOf(player),
      });
    case 'tookIntoHand':
      return say(
        event.from === 'deck'
          ? '{player} took {cards} from the deck into hand.'
          : '{player} took {cards} from the discard pile into hand.',
        { player, cards: listOf(event.cards) },
      );
    case 'putOnDeck':
      return say('{player} put {card} on top of the deck.', { player, card: seenCards(secret, 1) });
    case 'scored':
      return scoredLine(event, voice);
    case 'roundEnded':
      return say('round {round} ended.', { round: event.round });
    case 'timeCalled':
      return say(TIME_CALLED[event.turns === 0 ? 'none' : event.turns === 1 ? 'one' : 'each']);
    case 'outOfTime':
      return say('{player} ran out of time, and must pass from now on.', { player });
    case 'ended':
      return [`${outcomeLine('mythos', voice.outcome ?? outcomeOfResult(event.result), voice)}.`];
    default:
      return [];
  }
}

export function logLine(event: MythosEvent, voice: Narrator): Phrase {
  const deed = 'who' in event ? deedLine(event, voice) : undefined;
  return deed ? upperFirst(deed) : ledBy(event.cause, playerLine(event, voice));
}
