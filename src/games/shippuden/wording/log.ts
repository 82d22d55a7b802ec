// What happened, in English. Events that a player would tell as one thing make one line.

import { type Outcome, outcomeOfResult } from '../../../core/outcome.ts';
import type { Voice } from '../../../core/phrase.ts';
import type { Seat } from '../../../core/rules.ts';
import { type Narrator, outcomeLine } from '../../outcome-words.ts';
import { type BoxHolder, type Card, cardOf } from '../cards/box.ts';
import type { CardId } from '../cards/card.ts';
import type { Destination, Zone } from '../effects/vocabulary.ts';
import type { AttackKind } from '../rules/choices.ts';
import { STALL_ROUNDS } from '../rules/end-of-turn.ts';
import type { EventOf, ShippudenEvent } from '../rules/events.ts';
import { PLAY_LIMITS } from '../rules/limits.ts';
import type { Ending } from '../rules/state.ts';
import { some } from './nouns.ts';
import { cardList, type Phrase, phrase, sentence } from './phrase.ts';

export type Teller = Narrator & Required<BoxHolder>;

/** The events of one line. The first gives it its kind. */
export type Line = [ShippudenEvent, ...ShippudenEvent[]];

export const ATTACK_NAMES: Record<AttackKind, string> = {
  attack: 'Attack',
  positive: 'Positive Attack',
  group: 'Group Attack',
};

const ENDINGS: Record<Exclude<Ending, 'concession'>, string> = {
  archenemies: 'The last Archenemy was defeated',
  lineUp: 'The Line-Up could not be refilled',
  stalled: `No Line-Up card or Archenemy was taken for ${STALL_ROUNDS} rounds`,
};

function isSimple({ plain, play, design }: Card): boolean {
  return plain || (play.length === 0 && design.kind === 'starter');
}

function joins([first]: Line, event: ShippudenEvent, teller: Teller): boolean {
  if (!('seat' in first && 'seat' in event) || first.seat !== event.seat) return false;
  switch (event.type) {
    case 'power':
    case 'chakra': {
      if (first.type !== 'played' && first.type !== 'ability') return false;
      return event.cause === undefined || event.cause === first.card || isSimple(cardOf(teller, first.card));
    }
    case 'played':
      return (
        first.type === 'played' && [first, event].every((one) => !one.borrowed && isSimple(cardOf(teller, one.card)))
      );
    case 'shuffled':
    case 'drew':
      return first.type === 'turnEnded' && event.cause === undefined;
    case 'discarded':
    case 'destroyed':
      return first.type === event.type && first.cause === event.cause && first.from === event.from;
    case 'gained':
      return (
        first.type === 'gained' && first.cause === event.cause && first.from === event.from && first.to === event.to
      );
    default:
      return false;
  }
}

export function linesOf(events: readonly ShippudenEvent[], teller: Teller): Line[] {
  const lines: Line[] = [];
  for (const event of events) {
    const last = lines.at(-1);
    if (last && joins(last, event, teller)) last.push(event);
    else lines.push([event]);
  }
  return lines;
}

function cardsIn(line: Line, teller: Teller): Phrase {
  const ids = line.flatMap((event) => ('cards' in event ? (event.cards ?? []) : 'card' in event ? [event.card] : []));
  return cardList(ids.map((id) => cardOf(teller, id)));
}

function yields(line: Line): string {
  const sum = (type: 'power' | 'chakra'): number =>
    line.reduce((total, event) => total + (event.type === type ? event.amount : 0), 0);
  const parts = [sum('power') > 0 && `+${sum('power')} Power`, sum('chakra') > 0 && `+${sum('chakra')} Chakra`];
  return parts.some(Boolean) ? `: ${parts.filter(Boolean).join(', ')}` : '';
}

const LIMITS_REACHED = {
  steps: 'The rest of this action was skipped, since it had too many steps (S4.16)',
  plainCards: `Only ${PLAY_LIMITS.plainCards} cards are played at once (S4.16)`,
  discounts: `A turn has at most ${PLAY_LIMITS.discounts} discounts (S4.16)`,
};

const ORIGINS: Partial<Record<Zone, string>> = {
  hand: ' from hand',
  discard: ' from the discard pile',
  deck: ' from the deck',
  locations: ' from play',
  lineUp: ' from the Line-Up',
  mainDeck: ' from the main deck',
};

const DESTINATIONS: Record<Destination, string> = { discard: '', hand: ' into hand', deck: ' onto the deck' };

function playedText(line: Line, { seat, point, borrowed }: EventOf<'played'>, teller: Teller): Phrase {
  const alone = line.filter(({ type }) => type === 'played').length === 1;
  const where = `${borrowed ? ORIGINS.lineUp : ''}${alone && point ? ` into ${some(1, { is: [point] })} point` : ''}`;
  return phrase`${teller.name(seat)} played ${cardsIn(line, teller)}${where}${yields(line)}`;
}

/** Why the game ended and who won, with no full stop. The outcome itself tells of a concession. */
export function endLine(ending: Ending | null, outcome: Outcome, voice: Voice): string {
  const line = outcomeLine('shippuden', outcome, voice);
  return ending === null || ending === 'concession' ? line : `${ENDINGS[ending]}. ${line}`;
}

function told(line: Line, teller: Teller): Phrase {
  const [event] = line;
  const card = (id: CardId): Card => cardOf(teller, id);
  const seat = 'seat' in event ? event.seat : undefined;
  const [who, whose] = seat === undefined ? ['', ''] : [teller.name(seat), teller.whose(seat)];
  const cause = event.cause === undefined ? [] : phrase`${card(event.cause)}: `;
  const cards = cardsIn(line, teller);
  switch (event.type) {
    case 'character':
      return phrase`${who} took ${event.partner ? 'the Chakra Points of ' : 'the Character '}${cards}`;
    case 'began':
      return phrase`The game began, with ${teller.name(event.first)} to go first`;
    case 'turnBegan':
      return phrase`${whose} turn`;
    case 'played':
      return playedText(line, event, teller);
    case 'ability':
      return phrase`${who} used ${cards}${event.price > 0 ? ` for ${event.price} Chakra` : ''}${yields(line)}`;
    case 'power':
    case 'chakra':
      return phrase`${cause}${who} got${yields(line).slice(1) || ' no more'}`;
    case 'limitReached':
      return phrase`${cause}${LIMITS_REACHED[event.limit]}`;
    case 'doubled':
      return phrase`${cause}${whose} Chakra is doubled this turn`;
    case 'discount':
      return phrase`${cause}${who} got a discount of ${event.amount} this turn`;
    case 'bought':
      return phrase`${who} ${event.from === 'archenemy' ? 'defeated' : 'bought'} ${cards} for ${event.price} Power`;
    case 'gained':
      return phrase`${cause}${who} gained ${cards}${ORIGINS[event.from] ?? ''}${DESTINATIONS[event.to]}`;
    case 'drew':
      return phrase`${cause}${who} drew ${event.cards ? cards : some(event.amount)}`;
    case 'shuffled':
      return phrase`${who} shuffled the discard pile into a new deck`;
    case 'revealed':
      return phrase`${cause}${who} revealed ${cards}`;
    case 'discarded':
      return phrase`${cause}${who} discarded ${cards}${event.from === 'hand' ? '' : (ORIGINS[event.from] ?? '')}`;
    case 'destroyed':
      return phrase`${cause}${who} destroyed ${cards}${ORIGINS[event.from] ?? ''}`;
    case 'recovered':
      return phrase`${cause}${who} put ${cards} from the discard pile${DESTINATIONS[event.to]}`;
    case 'turnedOver':
      return phrase`${cause}${whose} Character turned face ${event.faceDown ? 'down' : 'up'}`;
    case 'attack':
      return seat === undefined
        ? phrase`${cards} made a Group Attack`
        : phrase`${who} made ${event.attack === 'attack' ? 'an' : 'a'} ${ATTACK_NAMES[event.attack]} with ${cards}`;
    case 'defended':
      return phrase`${who} ${event.stopped ? 'stopped it' : 'defended'} by ${event.kept ? 'revealing' : 'discarding'} ${cards}`;
    case 'undefended':
      return phrase`${who} did not defend`;
    case 'returned':
      return phrase`${cards} went back to ${event.to === 'lineUp' ? 'the Line-Up' : 'its stack'}`;
    case 'turnEnded': {
      const drew = line.find((later) => later.type === 'drew');
      const shuffled = line.some(({ type }) => type === 'shuffled') ? ', shuffled' : '';
      return phrase`${who} ended the turn${shuffled}${drew ? ` and drew ${some(drew.amount)}` : ''}`;
    }
    case 'refilled':
      return phrase`${cards} joined the Line-Up`;
    case 'archenemy':
      return phrase`${cards}, Level ${event.level}, is the new Archenemy`;
    case 'ended':
      return [endLine(event.ending, teller.outcome ?? outcomeOfResult(event.result), teller)];
  }
}

/** One player's purchases, in brief. */
export function purchasesLine(seat: Seat, purchases: Line, teller: Teller): Phrase {
  return sentence(phrase`${teller.name(seat)} bought ${cardsIn(purchases, teller)}`);
}

export function logLine(line: Line, teller: Teller): Phrase {
  return sentence(told(line, teller));
}
