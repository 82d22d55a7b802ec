import type { Trial } from '../../../core/advising.ts';
import { present } from '../../../core/assert.ts';
import type { CardId } from '../cards/card.ts';
import { type CharacterId, opponentOf, type Side } from '../rules/basics.ts';
import type { MythosEvent } from '../rules/events.ts';
import { lastRound } from '../rules/state.ts';
import type { View } from '../rules/view-types.ts';
import type { Mythos } from '../types.ts';

/** A trial, with what most of its facts need. */
export interface Reading extends Trial<Mythos> {
  me: Side;
  foe: Side;
  events: MythosEvent[];
  /** What the move itself set off, before any scoring. */
  direct: MythosEvent[];
  /** After the move itself. */
  next: View;
  end: View;
  /** After this one. */
  roundsLeft: number;
}

export function readingOf(trial: Trial<Mythos>): Reading {
  const { seat, line } = trial;
  const first = present(line[0], 'step');
  const end = present(line.at(-1), 'step').view;
  const scoring = first.events.findIndex(({ type }) => type === 'scored' || type === 'roundBegan');
  return {
    ...trial,
    me: seat as Side,
    foe: opponentOf(seat as Side),
    events: line.flatMap(({ events }) => events),
    direct: scoring < 0 ? first.events : first.events.slice(0, scoring),
    next: first.view,
    end,
    roundsLeft: lastRound(end) - end.round,
  };
}

/** A Character's top card, if the view shows it. */
export function knownCard(view: View, id: CharacterId): CardId | undefined {
  return view.characters.find((character) => character.id === id)?.stack.at(-1)?.card ?? undefined;
}
