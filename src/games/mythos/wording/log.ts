import { outcomeOfResult } from '../../../core/outcome.ts';
import { counted, type Voice } from '../../../core/phrase.ts';
import { type Narrator, outcomeLine } from '../../outcome-words.ts';
import type { CardId } from '../cards/card.ts';
import { opponentOf } from '../rules/basics.ts';
import type { AttachmentSeen, EventOf, MythosEvent, Who } from '../rules/events.ts';
import { FATES, listOf, type Part, type Phrase, phrase, sentence } from './phrase.ts';

const SOURCES = { hand: '', hidden: '', discard: ' from the discard pile', deck: ' from the deck' };

function named(who: Who, voice: Voice): Part {
  return who.card ? { card: who.card } : `${voice.whose(who.side)} hidden Character`;
}

/** The cards themselves for whoever saw them, otherwise their number. */
function seenCards(cards: readonly CardId[] | undefined, amount: number): Phrase {
  return cards?.length ? listOf(cards) : [amount === 1 ? 'a card' : `${amount} cards`];
}

function playedLine({ who, from, onto, price, secret }: EventOf<'played'>, voice: Voice): Phrase {
  const player = voice.name(who.side);
  const where = `at Mission ${who.mission} for ${price} Chakra`;
  if (!who.card) return phrase`${player} played ${seenCards(secret?.cards, 1)} hidden ${where}`;
  const verb = from === 'hidden' ? 'revealed' : 'played';
  const upgrade = onto ? phrase` as an Upgrade of ${{ card: onto }}` : [];
  return phrase`${player} ${verb} ${{ card: who.card }}${SOURCES[from]}${upgrade} ${where}`;
}

function hostNamed({ host, mission }: AttachmentSeen, voice: Voice): Part {
  return host ? named(host, voice) : `Mission ${mission}`;
}

function placeOf(attachment: AttachmentSeen, voice: Voice): Phrase {
  return phrase`${hostNamed(attachment, voice)}${attachment.host ? ` at Mission ${attachment.mission}` : ''}`;
}

function scoredLine({ mission, totals, winner, amount }: EventOf<'scored'>, voice: Voice): Phrase {
  if (winner === undefined) return phrase`nobody won Mission ${mission}`;
  const margin = `${totals[winner]} to ${totals[opponentOf(winner)]}${totals[0] === totals[1] ? ' with the Edge' : ''}`;
  return phrase`${voice.name(winner)} won Mission ${mission}, ${margin}, for ${counted(amount, 'point')}`;
}

/** An older record does not say who held the Edge, so it gets a word that is true either way. */
function edgeVerb({ hadEdge }: EventOf<'passed'>): string {
  if (hadEdge === undefined) return 'secured';
  return hadEdge ? 'kept' : 'took';
}

/** E6. */
function timeLeft(turns: number): string {
  if (turns === 0) return 'the game ends with this phase';
  return `${turns === 1 ? 'one last turn' : 'one last turn each'}, then the Missions are scored, and the Edge stays where it is`;
}

/** What a card did to a Character, with that card as the subject. */
function deedLine(event: Extract<MythosEvent, { who: Who }>, voice: Voice): Phrase {
  const { who, cause } = event;
  const isSelf = cause?.character === who.id;
  const target = named(who, voice);
  const deed = (verb: string, participle: string, rest: Phrase = []): Phrase =>
    cause
      ? phrase`${{ card: cause.card }} ${verb} ${isSelf ? 'itself' : target}${rest}`
      : phrase`${target} was ${participle}${rest}`;
  switch (event.type) {
    case 'tokens': {
      const tokens = counted(Math.abs(event.amount), 'Power token');
      if (!cause || isSelf) return phrase`${target} ${event.amount < 0 ? 'lost' : 'gained'} ${tokens}`;
      const change = event.amount < 0 ? `removed ${tokens} from` : `put ${tokens} on`;
      return phrase`${{ card: cause.card }} ${change} ${target}`;
    }
    case 'moved':
      return deed('moved', 'moved', phrase` from Mission ${who.mission} to ${event.to}`);
    case 'hidden':
      return deed('hid', 'hidden');
    case 'defeated': {
      const face = !who.card && event.card ? phrase`, ${{ card: event.card }}` : [];
      return deed('defeated', 'defeated', phrase`${face}${event.to === 'hand' ? ', who went back to hand' : ''}`);
    }
    case 'returned':
      return deed('returned', 'returned', [' to hand']);
    case 'replaced':
      return deed('kept', 'kept', [` from being ${FATES[event.fate]}`]);
    case 'suppressed':
      return deed('set', 'set', [' to 0 Power']);
    case 'discardedFromStack':
      return deed('stripped', 'stripped', phrase` of ${listOf(event.cards)}`);
    case 'control':
      return deed('put', 'put back', [` under ${voice.whose(event.side)} control`]);
    default:
      return withCause(event, voice);
  }
}

/** What a player did or got, led by the card that brought it about. */
function withCause(event: MythosEvent, voice: Narrator): Phrase {
  const line = playerLine(event, voice);
  return event.cause && line.length > 0 ? phrase`${{ card: event.cause.card }}: ${line}` : line;
}

function playerLine(event: MythosEvent, voice: Narrator): Phrase {
  const player = 'side' in event ? voice.name(event.side) : '';
  const secret = event.secret?.cards;
  switch (event.type) {
    case 'began':
      return phrase`${voice.name(event.first)} started with the Edge`;
    case 'mulligan':
      return phrase`${player} ${event.taken ? 'took a mulligan' : 'kept the opening hand'}`;
    case 'roundBegan':
      return phrase`round ${event.round}: Mission ${event.mission} is ${{ card: event.card }}`;
    case 'income':
    case 'chakra':
      return phrase`${player} ${event.amount < 0 ? 'lost' : 'gained'} ${Math.abs(event.amount)} Chakra`;
    case 'points':
      return phrase`${player} ${event.amount < 0 ? 'lost' : 'gained'} ${counted(Math.abs(event.amount), 'point')}`;
    case 'drew':
      return phrase`${player} drew ${seenCards(secret, event.amount)}`;
    case 'played':
      return playedLine(event, voice);
    case 'playedAttachment': {
      const { attachment, from, price } = event;
      const played = phrase`${from === 'hidden' ? 'revealed' : 'played'} ${{ card: attachment.card }}${SOURCES[from]}`;
      return phrase`${voice.name(attachment.side)} ${played} on ${placeOf(attachment, voice)} for ${price} Chakra`;
    }
    case 'attached': {
      const { side, card } = event.attachment;
      return phrase`${voice.whose(side)} ${{ card }} was attached to ${placeOf(event.attachment, voice)}`;
    }
    case 'detached': {
      const { side, card } = event.attachment;
      return phrase`${voice.whose(side)} ${{ card }} was discarded from ${hostNamed(event.attachment, voice)}`;
    }
    case 'split':
      return phrase`${named(event.who, voice)} left the bottom of the stack for Mission ${event.who.mission}`;
    case 'putHidden': {
      const { side, mission } = event.who;
      const owner = event.from === 'opponentDeck' ? opponentOf(side) : side;
      const source = event.from === 'hand' ? 'hand' : `${voice.whose(owner)} deck`;
      return phrase`${voice.name(side)} put ${seenCards(secret, 1)} from ${source} hidden at Mission ${mission}`;
    }
    case 'passed':
      if (event.forced) return phrase`${player} had to pass, being out of time`;
      return phrase`${player} passed${event.tookEdge ? ` and ${edgeVerb(event)} the Edge` : ''}`;
    case 'edge':
      // Its holder can lock the Edge too, so a lock is not told as a taking.
      return phrase`${player} ${event.locked ? 'secured the Edge for the rest of the round' : 'took the Edge'}`;
    case 'declined':
      return phrase`${player} ${event.altering ? 'left the effect unaltered' : 'did not use the effect'}`;
    case 'copied':
      return phrase`copied an effect of ${{ card: event.copied.card }}`;
    case 'duplicate':
      return phrase`${named(event.who, voice)} was discarded, as that name was already there`;
    case 'topDiscarded':
      return phrase`${{ card: event.card }} was discarded from the top of its stack`;
    case 'lookedAt':
      return phrase`${player} looked at ${named(event.who, voice)}${secret ? phrase`, ${listOf(secret)}` : ''}`;
    case 'shown':
      return phrase`${voice.whose(event.who.side)} hidden Character was shown to be ${{ card: event.card }}`;
    case 'lookedAtHand':
      return phrase`${player} looked at ${voice.whose(opponentOf(event.side))} hand${secret?.length ? phrase`: ${listOf(secret)}` : ''}`;
    case 'lookedAtDeck':
      return phrase`${player} looked at ${seenCards(secret, event.amount)} on top of ${voice.whose(event.deck)} deck`;
    case 'searched':
      return phrase`${player} searched the deck`;
    case 'showedCards':
      return phrase`${player} showed ${listOf(event.cards)} from ${event.from === 'hand' ? 'hand' : 'the top of the deck'}`;
    case 'declared':
      return phrase`${player} named the number ${event.amount}`;
    case 'putOnBottom':
      return phrase`${player} put ${seenCards(secret, event.amount)} on the bottom of ${voice.whose(event.deck)} deck`;
    case 'shuffled':
      return event.cards.length > 0
        ? phrase`${player} shuffled ${listOf(event.cards)} from the discard pile into the deck`
        : phrase`${player} shuffled the deck`;
    case 'discarded':
      return phrase`${listOf(event.cards)} went from ${voice.whose(event.side)} ${event.from} to the discard pile`;
    case 'tookIntoHand':
      return phrase`${player} took ${listOf(event.cards)}${SOURCES[event.from]} into hand`;
    case 'putOnDeck':
      return phrase`${player} put ${seenCards(secret, 1)} on top of the deck`;
    case 'scored':
      return scoredLine(event, voice);
    case 'roundEnded':
      return phrase`round ${event.round} ended`;
    case 'timeCalled':
      return phrase`time was called: ${timeLeft(event.turns)}`;
    case 'outOfTime':
      return phrase`${player} ran out of time, and must pass from now on`;
    case 'ended':
      return [outcomeLine('mythos', voice.outcome ?? outcomeOfResult(event.result), voice)];
    default:
      return [];
  }
}

export function logLine(event: MythosEvent, voice: Narrator): Phrase {
  return sentence(phrase`${'who' in event ? deedLine(event, voice) : withCause(event, voice)}.`);
}
