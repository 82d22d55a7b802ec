// Seeding in words, for an event's pages and its log.
import { sayName } from '../text/placeholder-names.ts';
import { type Label, messages, t } from '../words/messages.ts';
import type { Seeding, TieBreak } from './seeding.ts';
import type { Tournament } from './tournament.ts';

export const SEEDING_MEANINGS: Record<Seeding['use'], Label> = messages({
  swiss:
    'Round 1 pairs the top half against the bottom half in that order, with any other players last. The order is also the last tiebreaker.',
  bracket: 'They go straight into a best-of-three bracket in that order, first against last, with no Swiss rounds.',
  none: 'Their ranks play no part in the pairings.',
});

const TIES: Record<TieBreak, Label> = messages({
  lot: 'A tie on the line was drawn by lot.',
  choice: 'A tie on the line was settled by the organiser.',
});

export interface LoggedSeeding extends Pick<Seeding, 'places' | 'use' | 'isClosed'> {
  /** Without those who have declined. */
  seeds: { name: string; rank?: number }[];
  tie?: TieBreak;
}

export function loggedSeeding({ entrants }: Tournament, seeding: Seeding, tie: TieBreak | undefined): LoggedSeeding {
  const { places, use, isClosed } = seeding;
  const seeds = seeding.seeds.flatMap(({ entrant: id, rank }) => {
    const entrant = entrants[id];
    return entrant && entrant.status !== 'removed' ? { name: entrant.name, rank } : [];
  });
  return { places, use, isClosed, seeds, tie };
}

export function saySeeding({ places, use, isClosed, seeds, tie }: LoggedSeeding): string {
  const names = seeds.map(({ name, rank }) => (rank === undefined ? sayName(name) : `${sayName(name)} (${rank})`));
  const sentences = [
    t('Invited the top {places} of a season’s table, by the organiser’s own rule: {names}.', {
      places,
      names: names.join(', '),
    }),
    tie && t(TIES[tie]),
    t(SEEDING_MEANINGS[use]),
    isClosed && t('Nobody else can join.'),
  ];
  return sentences.filter(Boolean).join(' ');
}
