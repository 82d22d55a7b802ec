import type { Advising, Trial } from '../../../core/advising.ts';
import type { Seat } from '../../../core/rules.ts';
import { isAlike } from '../rules/choices.ts';
import { discloses, type ShippudenEvent } from '../rules/events.ts';
import { playerAt } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import type { Shippuden } from '../types.ts';
import { factsOf } from './facts.ts';
import { readingOf } from './reading.ts';

function isGuess(event: ShippudenEvent, _view: View, seat: Seat): boolean {
  switch (event.type) {
    case 'began':
    case 'refilled':
    case 'archenemy':
      return true;
    case 'discarded':
      return event.seat !== seat || event.from === 'deck';
    case 'turnEnded':
    case 'defended':
    case 'undefended':
      return event.seat !== seat;
    default:
      return discloses(event);
  }
}

function upshotOf(trial: Trial<Shippuden>): string {
  const { end } = readingOf(trial);
  const { character, partner, hand } = playerAt(end, trial.seat);
  const players = end.players.map(({ owned, handSize, locations }) => [owned, handSize, locations.length]);
  return [character, partner, hand.toSorted(), players].join(' ');
}

export const advising: Advising<Shippuden> = {
  isBetweenActions: ({ frames }) => frames.length === 0,
  closes: ({ type }) => type === 'turnEnded',
  isGuess,
  isIdle: ({ kind }) => kind === 'endTurn' || kind === 'decline',
  areVariants: isAlike,
  upshotOf,
  factsOf,
};
