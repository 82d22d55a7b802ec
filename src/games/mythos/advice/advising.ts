import type { Advising, Trial } from '../../../core/advising.ts';
import { present } from '../../../core/assert.ts';
import type { Seat } from '../../../core/rules.ts';
import type { CharacterId } from '../rules/basics.ts';
import type { Choice } from '../rules/choices.ts';
import { discloses, type MythosEvent } from '../rules/events.ts';
import type { View } from '../rules/view-types.ts';
import type { Mythos } from '../types.ts';
import { factsOf } from './facts.ts';
import { knownCard, readingOf } from './reading.ts';

function isGuess(event: MythosEvent, view: View, seat: Seat): boolean {
  if (event.type === 'played' && event.from === 'hidden')
    return !view.characters.some(({ id }) => knownCard(view, id) === event.who.card);
  if (event.type === 'drew') return event.side === seat;
  if (event.type === 'discarded' && event.from === 'hand') return event.side !== seat;
  return discloses(event);
}

/** All that can be seen of a Character. */
function lookOf(view: View, id: CharacterId): string {
  const { id: _id, ...seen } = present(
    view.characters.find((each) => each.id === id),
    'Character',
  );
  return JSON.stringify([seen, view.attachments.filter(({ host }) => host === id)]);
}

function areVariants(one: Choice, other: Choice, view?: View): boolean {
  if (view && one.kind === 'character' && other.kind === 'character')
    return lookOf(view, one.character) === lookOf(view, other.character);
  // Hidden plays are many, and differ little.
  if (one.kind !== 'playHidden' || other.kind !== 'playHidden') return false;
  return one.card === other.card || one.mission === other.mission;
}

function upshotOf(trial: Trial<Mythos>): string {
  const { end, me } = readingOf(trial);
  const board = end.characters.map(({ id, mission, controller, hidden }) =>
    [mission, controller, hidden, controller === me && knownCard(end, id)].join(),
  );
  const hand = end.players[me].hand.map(({ card }) => card);
  return [end.players.map(({ points }) => points), end.edge, board.sort(), hand.sort(), end.attachments.length].join();
}

export const advising: Advising<Mythos> = {
  isBetweenActions: ({ frames }) => frames.length === 0,
  closes: ({ type }) => type === 'roundEnded',
  isGuess,
  isIdle: ({ kind }) => kind === 'pass' || kind === 'decline',
  areVariants,
  upshotOf,
  factsOf,
};
