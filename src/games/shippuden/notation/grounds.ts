// Why each thing happened, and why a move is refused, with the numbered rules.

import {
  type Audience,
  because,
  type Grounds,
  joined,
  playerName,
  type Remark,
  sentences,
} from '../../../core/notation.ts';
import { messages, t } from '../../../words/messages.ts';
import { cardOf } from '../cards/box.ts';
import { type CardId, STACK_CARDS } from '../cards/card.ts';
import type { AttackKind, Choice, Reason } from '../rules/choices.ts';
import { archenemiesOwned } from '../rules/counts.ts';
import type { Emit, EventOf, Note, ShippudenEvent } from '../rules/events.ts';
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

const TITLES = messages({
  partial: '{card} (only partly published)',
  'stand-in': '{card} (our stand-in)',
});

function cardTitle(state: State, id: CardId): string {
  const { design, pack = '' } = cardOf(state, id);
  const { name: card, provenance } = design;
  if (!provenance) return t('{card} (from the pack {pack})', { card, pack });
  return provenance === 'published' ? card : t(TITLES[provenance], { card });
}

/** A card's text is given once, as it comes into use, and says how much of it is the publisher's. */
function reading(state: State, id: CardId): Grounds {
  const { design, pack } = cardOf(state, id);
  const card = cardTitle(state, id);
  const text = cardText(design).replaceAll('\n', ' ');
  const rulings = pack === undefined && Object.hasOwn(RULINGS, id) ? RULINGS[id] : undefined;
  return because(
    text ? t('{card} reads: “{text}”', { card, text }) : t('{card} has no effect.', { card }),
    ...(rulings ?? []),
  );
}

function withReading(state: State, card: CardId, { why, rules }: Grounds): Grounds {
  const read = reading(state, card);
  return { why: sentences(read.why, why), rules: [...rules, ...read.rules] };
}

function attackRule(attack: AttackKind): Grounds {
  switch (attack) {
    case 'attack':
      return because(
        t('Each foe in turn may use one Defense, and the Attack then hits the others.'),
        'S10.1',
        'S10.7',
        'S10.8',
      );
    case 'positive':
      return because(t('Each foe in turn has one chance to stop it.'), 'S10.9', 'S10.10', 'S10.17');
    case 'group':
      return because(
        t('It hits every player who does not defend, starting with whoever plays next.'),
        'S12.2',
        'S12.4',
        'S12.5',
      );
  }
}

function attackGrounds({ attack, card }: EventOf<'attack'>, state: State): Grounds {
  const all = joined([
    attackRule(attack),
    because(t('A player who cannot be holding a Defense is not asked.'), 'S10.18'),
  ]);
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
    const values = {
      player: playerName(seat),
      score: result.scores[seat] ?? 0,
      owned: archenemiesOwned(state, player),
    };
    return isTied
      ? t('{player} has {score} VP and {owned, plural, one {# Archenemy} other {# Archenemies}}.', values)
      : t('{player} has {score} VP.', values);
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
  const paid =
    price === cost
      ? t('It costs {cost} and goes to the discard pile.', { cost })
      : t('It costs {cost}, less a discount of {discount}, and goes to the discard pile.', {
          cost,
          discount: cost - price,
        });
  return because(
    sentences(paid, t('{power} Power is left.', { power: state.turn.power })),
    'S4.4',
    price !== cost && 'S4.13',
    from === 'archenemy' ? 'S11.6' : 'S4.6',
  );
}

function grounds(event: ShippudenEvent, state: State): Grounds {
  const { turn } = state;
  const { cause } = event;
  switch (event.type) {
    case 'character':
      return withReading(state, event.card, because('', event.partner ? 'S15.3' : 'S3.1'));
    case 'began':
      return because(t('Everyone draws five, and play goes clockwise.'), 'S3.8');
    case 'turnBegan':
      return because(t('Play goes to the left.'), 'S5.5');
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
        because(t('{chakra} Chakra is left.', { chakra: turn.chakra }), ...(isOngoing ? ['S7.3'] : ['S8.10', 'S8.11'])),
      );
    }
    case 'power':
      return because(
        t('That makes {power} Power.', { power: turn.power }),
        'S4.3',
        cause !== undefined && !cardOf(state, cause).plain && 'S4.12',
      );
    case 'chakra':
      return joined([
        cause === undefined
          ? because(t('A filled point gives 1 Chakra, before the card’s text.'), 'S8.3')
          : because('', 'S8.9'),
        turn.chakraFactor > 1 &&
          because(t('Chakra is multiplied by {factor} this turn.', { factor: turn.chakraFactor }), 'S14.10'),
        because(t('That makes {chakra} Chakra.', { chakra: turn.chakra })),
      ]);
    case 'limitReached':
      return because(t('One action can do only so much.'), 'S4.16');
    case 'doubled':
      return because(
        t('That makes {chakra} Chakra.', { chakra: turn.chakra }),
        'S14.10',
        turn.chakraFactor > 2 && 'S14.11',
      );
    case 'discount':
      return because(t('Discounts add up, and never bring a price below 0.'), 'S4.13');
    case 'bought':
      return boughtGrounds(event, state);
    case 'gained': {
      const isLast = event.from === 'weakness' && state.stacks.weakness === 0;
      return because(
        sentences(t('Gaining costs nothing.'), isLast && t('That was the last Weakness.')),
        'S4.9',
        'S4.6',
        isLast && 'S10.5',
      );
    }
    case 'drew': {
      const count = state.players[event.seat]?.deck.length ?? 0;
      const left = t('The deck has {count, plural, one {# card} other {# cards}} left.', { count });
      return cause === undefined
        ? because(sentences(t('A new hand has five cards.'), left), 'S5.2', 'S6.1')
        : because(left, 'S4.10');
    }
    case 'shuffled':
      return because(t('A card was needed from an empty deck.'), 'S6.2', 'S6.3');
    case 'revealed':
    case 'recovered':
      return because(t('The card’s text is carried out in order, as far as it can be.'), 'S4.10');
    case 'discarded':
      return because(
        t('The card’s text is carried out in order, as far as it can be.'),
        'S4.10',
        event.from === 'hand' && 'S4.14',
      );
    case 'destroyed':
      return because(t('A destroyed card scores for nobody.'), 'S2.11');
    case 'turnedOver':
      return because(
        event.faceDown ? t('It has no points and no ability meanwhile.') : t('Its time face down is over.'),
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
              t('The first Defense stops a Positive Attack. Its player keeps the point and its Chakra.'),
              'S10.11',
              'S10.14',
            )
          : because(t('A Defense protects only its player, and is not a play.'), 'S10.2', 'S10.3', 'S10.6'),
      );
    case 'undefended':
      return because(t('Whoever might hold a Defense is asked once.'), 'S10.18', 'S10.12');
    case 'returned':
      return because(t('It goes back at the end of the turn.'), 'S5.1', event.to === 'lineUp' ? 'S14.7' : 'S9.3');
    case 'turnEnded':
      return because(t('Played cards and the hand are discarded, and unspent Power and Chakra are lost.'), 'S5.2');
    case 'refilled':
      return because(t('Empty slots are filled only at the end of a turn.'), 'S5.3', 'S4.7');
    case 'archenemy':
      return because(t('The next Archenemy is turned up only at the end of a turn.'), 'S5.4', 'S11.7');
    case 'ended':
      return endedGrounds(event, state);
  }
}

function remarkOn({ kind, seat }: Note): Remark {
  const player = playerName(seat);
  switch (kind) {
    case 'emptyHand':
      return {
        text: t('{player} discards nothing.', { player }),
        ...because(t('{player} has no card in hand.', { player }), 'S4.10'),
      };
    case 'noWeakness':
      return {
        text: t('{player} gains no Weakness.', { player }),
        ...because(t('The Weakness stack is empty.'), 'S10.5'),
      };
  }
}

export function listen(state: State, audience: Audience<ShippudenEvent>): NonNullable<Emit> {
  const hearEvent = (event: ShippudenEvent): void => audience.event(event, grounds(event, state));
  return Object.assign(hearEvent, { note: (note: Note) => audience.remark(remarkOn(note)) });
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
