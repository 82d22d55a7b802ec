// Why each thing happened, and why a move is refused, with the numbered rules.
import { because, type Grounds, playerName } from '../../../core/notation.ts';
import { counted } from '../../../core/phrase.ts';
import { cardOf, stepsOf } from '../cards/box.ts';
import { type CardId, STACK_CARDS } from '../cards/card.ts';
import type { AttackKind, Choice, Reason } from '../rules/choices.ts';
import { archenemiesOwned } from '../rules/counts.ts';
import type { EventOf, ShippudenEvent } from '../rules/events.ts';
import type { Ending, State } from '../rules/state.ts';
import { cardText } from '../wording/card-text.ts';
import { reasonText } from '../wording/reasons.ts';

/** The numbered rulings on particular cards. */
const RULINGS: Record<CardId, string[]> = {
  'character-naruto': ['S14.1'],
  'character-jiraiya': ['S14.2'],
  danzo: ['S14.3'],
  'dark-naruto': ['S14.4'],
  kakashi: ['S14.5'],
  hinata: ['S14.8'],
  nagato: ['S14.9'],
  'shark-skin': ['S14.10'],
  gakido: ['S14.12'],
  choji: ['S14.14'],
  [STACK_CARDS.handSign]: ['S9.1'],
};

const STANDINGS = { published: '', partial: ' (only partly published)', 'stand-in': ' (our stand-in)' };

/** A card's text is given once, as it comes into use, and says how much of it is the publisher's. */
function reading(state: State, id: CardId): Grounds {
  const { design, pack } = cardOf(state, id);
  const standing = design.provenance ? STANDINGS[design.provenance] : ` (from the pack ${pack})`;
  const text = cardText(design).replaceAll('\n', ' ');
  const rulings = pack === undefined && Object.hasOwn(RULINGS, id) ? RULINGS[id] : undefined;
  return because(`${design.name}${standing} ${text ? `reads: “${text}”` : 'has no effect.'}`, ...(rulings ?? []));
}

function withReading(state: State, card: CardId, { why, rules }: Grounds): Grounds {
  const read = reading(state, card);
  return { why: `${read.why} ${why}`.trim(), rules: [...rules, ...read.rules] };
}

const ATTACKS: Record<AttackKind, Grounds> = {
  attack: because(
    'Each foe in turn may use one Defense, and the Attack then hits the others.',
    'S10.1',
    'S10.7',
    'S10.8',
  ),
  positive: because('Each foe in turn has one chance to stop it.', 'S10.9', 'S10.10', 'S10.17'),
  group: because(
    'It hits every player who does not defend, starting with whoever plays next.',
    'S12.2',
    'S12.4',
    'S12.5',
  ),
};

/** What an Attack fails to do leaves no event, so its causes are given beforehand. */
function attackGrounds({ attack, card }: EventOf<'attack'>, state: State): Grounds {
  const steps = stepsOf(cardOf(state, card).design);
  const takesFromHand = steps.some((step) => step.do === 'discard' && (step.from ?? 'hand') === 'hand');
  const givesWeakness = steps.some((step) => step.do === 'gain' && step.from === 'weakness');
  const isHit = (seat: number): boolean => attack === 'group' || (attack === 'attack' && seat !== state.turn.seat);
  const emptyHands = state.players.flatMap(({ hand }, seat) =>
    isHit(seat) && hand.length === 0 && takesFromHand ? `${playerName(seat)} has no card in hand.` : [],
  );
  const lacksWeakness = state.stacks.weakness === 0 && givesWeakness;
  const { why, rules } = ATTACKS[attack];
  const notes = [
    why,
    'A player who cannot be holding a Defense is not asked.',
    ...emptyHands,
    ...(lacksWeakness ? ['The Weakness stack is empty, so nobody gains one.'] : []),
  ];
  const all = because(notes.join(' '), ...rules, 'S10.18', lacksWeakness && 'S10.5');
  return attack === 'group' ? withReading(state, card, all) : all;
}

const ENDING_RULES: Record<Ending, string[]> = {
  archenemies: ['S13.1', 'S13.2'],
  lineUp: ['S13.1', 'S13.2'],
  stalled: ['S13.7'],
  concession: ['S13.8'],
};

function endedGrounds({ result, ending }: EventOf<'ended'>, state: State): Grounds {
  const isTied = result.by === 'tiebreak' || result.winners.length > 1;
  const scores = state.players.map((player, seat) => {
    const owned = archenemiesOwned(state, player);
    return `${playerName(seat)} has ${result.scores[seat]} VP${isTied ? ` and ${owned} ${owned === 1 ? 'Archenemy' : 'Archenemies'}` : ''}.`;
  });
  return because(
    scores.join(' '),
    ...ENDING_RULES[ending],
    'S13.3',
    isTied && 'S13.4',
    result.winners.length > 1 && 'S13.5',
  );
}

function boughtGrounds({ card, price, from }: EventOf<'bought'>, state: State): Grounds {
  const { cost } = cardOf(state, card);
  const paid = price === cost ? `It costs ${cost}` : `It costs ${cost}, less a discount of ${cost - price},`;
  return because(
    `${paid} and goes to the discard pile. ${state.turn.power} Power is left.`,
    'S4.4',
    price !== cost && 'S4.13',
    from === 'archenemy' ? 'S11.6' : 'S4.6',
  );
}

export function grounds(event: ShippudenEvent, state: State): Grounds {
  const { turn } = state;
  const { cause } = event;
  switch (event.type) {
    case 'character':
      return withReading(state, event.card, because('', event.partner ? 'S15.3' : 'S3.1'));
    case 'began':
      return because('Everyone draws five, and play goes clockwise.', 'S3.8');
    case 'turnBegan':
      return because('Play goes to the left.', 'S5.5');
    case 'played':
      return withReading(
        state,
        event.card,
        because('', 'S4.10', event.point !== undefined && 'S8.2', event.borrowed && 'S14.6', event.borrowed && 'S14.7'),
      );
    case 'ability': {
      const isOngoing = cardOf(state, event.card).usables[event.ability]?.ongoing;
      return withReading(
        state,
        event.card,
        because(`${turn.chakra} Chakra is left.`, ...(isOngoing ? ['S7.3'] : ['S8.10', 'S8.11'])),
      );
    }
    case 'power':
      return because(
        `That makes ${turn.power} Power.`,
        'S4.3',
        cause !== undefined && !cardOf(state, cause).plain && 'S4.12',
      );
    case 'chakra': {
      const source = cause === undefined ? 'A filled point gives 1 Chakra, before the card’s text. ' : '';
      const factor = turn.chakraFactor > 1 ? `Chakra is multiplied by ${turn.chakraFactor} this turn. ` : '';
      return because(
        `${source}${factor}That makes ${turn.chakra} Chakra.`,
        cause === undefined ? 'S8.3' : 'S8.9',
        factor !== '' && 'S14.10',
      );
    }
    case 'limitReached':
      return because('One action can do only so much.', 'S4.16');
    case 'doubled':
      return because(`That makes ${turn.chakra} Chakra.`, 'S14.10', turn.chakraFactor > 2 && 'S14.11');
    case 'discount':
      return because('Discounts add up, and never bring a price below 0.', 'S4.13');
    case 'bought':
      return boughtGrounds(event, state);
    case 'gained': {
      const isLast = event.from === 'weakness' && state.stacks.weakness === 0;
      return because(
        `Gaining costs nothing.${isLast ? ' That was the last Weakness.' : ''}`,
        'S4.9',
        'S4.6',
        isLast && 'S10.5',
      );
    }
    case 'drew': {
      const left = `The deck has ${counted(state.players[event.seat]?.deck.length ?? 0, 'card')} left.`;
      return cause === undefined
        ? because(`A new hand has five cards. ${left}`, 'S5.2', 'S6.1')
        : because(left, 'S4.10');
    }
    case 'shuffled':
      return because('A card was needed from an empty deck.', 'S6.2', 'S6.3');
    case 'revealed':
    case 'recovered':
      return because('The card’s text is carried out in order, as far as it can be.', 'S4.10');
    case 'discarded':
      return because(
        'The card’s text is carried out in order, as far as it can be.',
        'S4.10',
        event.from === 'hand' && 'S4.14',
      );
    case 'destroyed':
      return because('A destroyed card scores for nobody.', 'S2.11');
    case 'turnedOver':
      return because(
        event.faceDown ? 'It has no points and no ability meanwhile.' : 'Its time face down is over.',
        'S8.13',
        'S8.16',
      );
    case 'attack':
      return attackGrounds(event, state);
    case 'defended':
      return withReading(
        state,
        event.card,
        event.stopped
          ? because(
              'The first Defense stops a Positive Attack. Its player keeps the point and its Chakra.',
              'S10.11',
              'S10.14',
            )
          : because('A Defense protects only its player, and is not a play.', 'S10.2', 'S10.3', 'S10.6'),
      );
    case 'undefended':
      return because('Whoever might hold a Defense is asked once.', 'S10.18', 'S10.12');
    case 'returned':
      return because('It goes back at the end of the turn.', 'S5.1', event.to === 'lineUp' ? 'S14.7' : 'S9.3');
    case 'turnEnded':
      return because('Played cards and the hand are discarded, and unspent Power and Chakra are lost.', 'S5.2');
    case 'refilled':
      return because('Empty slots are filled only at the end of a turn.', 'S5.3', 'S4.7');
    case 'archenemy':
      return because('The next Archenemy is turned up only at the end of a turn.', 'S5.4', 'S11.7');
    case 'ended':
      return endedGrounds(event, state);
  }
}

const REFUSING_RULES: Partial<Record<Reason['code'], string[]>> = {
  notInHand: ['S4.1'],
  notForSale: ['S4.5'],
  noPoint: ['S8.2', 'S8.4'],
  faceDown: ['S8.13'],
  noSuchAbility: ['S8.10'],
  alreadyUsed: ['S8.11'],
  requirementUnmet: ['S7.3'],
  tooDear: ['S4.4'],
  lacksChakra: ['S8.10'],
};

export function objection(_state: State, _choice: Choice, reason: Reason): Grounds {
  return { why: reasonText(reason), rules: REFUSING_RULES[reason.code] ?? [] };
}
