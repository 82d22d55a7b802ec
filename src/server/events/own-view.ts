// What one person is told of an event, every few seconds. Built from allowed fields, like a game's view.
import type { EventTally, EventView, OwnEntrant } from '../../protocol/events.ts';
import { isLocked } from '../../tournaments/decklists.ts';
import { nextStep } from '../../tournaments/progress.ts';
import { scoresOf } from '../../tournaments/standings.ts';
import {
  type Entrant,
  type EntrantId,
  fieldOf,
  type Match,
  matchOutcomeOf,
  planOf,
  roleOf,
} from '../../tournaments/tournament.ts';
import type { Ledger } from './ledgers.ts';
import { markAt, seenUpTo } from './marks.ts';
import { headingOf, matchView, ranking, swissBefore } from './public-views.ts';
import { remembered, rememberedByRound } from './remembered.ts';

const entries = remembered(
  ({ changes }) => changes.entrants.latest,
  ({ tournament }) =>
    new Map(tournament.entrants.filter(({ status }) => status !== 'removed').map((each) => [each.playerId, each])),
);

function entryOf(ledger: Ledger, playerId: string | undefined): Entrant | undefined {
  return playerId === undefined ? undefined : entries(ledger).get(playerId);
}

/** Every entrant's match. The matches are the tournament's own, so their results are never stale. */
const seatingIn = rememberedByRound(
  ({ changes }) => changes.seating,
  ({ tournament }, number) =>
    new Map(tournament.rounds[number - 1]?.matches.flatMap((match) => match.players.map((id) => [id, match] as const))),
);

const common = remembered(
  ({ log }) => log.length,
  ({ tournament, log, changes }) => ({
    rounds: tournament.rounds.map((round) => headingOf(tournament, round)),
    tally: {
      seq: log.length,
      revisions: { seating: changes.seating, standings: changes.standings.latest },
      entered: tournament.entrants.filter(({ status }) => status !== 'removed').length,
      checkedIn: fieldOf(tournament).length,
      plan: planOf(tournament),
      next: nextStep(tournament),
    },
  }),
);

function ownEntrant(ledger: Ledger, entrant: Entrant): OwnEntrant {
  const { tournament } = ledger;
  const { rounds, settings, pods, penalties, calls } = tournament;
  const { id, name, status, decklist, pool } = entrant;
  const matchIn = (number: number, who: EntrantId): Match | undefined => seatingIn(ledger, number).get(who);
  const scoreBefore = (who: EntrantId, number: number): OwnEntrant['score'] => {
    const played = swissBefore(tournament, number).map((round) => ({
      ...round,
      matches: [matchIn(round.number, who)].filter((match) => match !== undefined),
    }));
    const { points = 0, wins = 0, losses = 0, draws = 0 } = scoresOf([who], played, settings).get(who) ?? {};
    return { points, wins, losses, draws };
  };
  const matches = rounds.map((round) => {
    const match = matchIn(round.number, id);
    return match ? matchView(tournament, match, (who) => scoreBefore(who, round.number).points, 'insider') : null;
  });
  const number = pods.findIndex(({ seats }) => seats.includes(id));
  const pod = pods[number];
  const { after, ranks } = ranking(ledger);
  return {
    id,
    name,
    status,
    decklist,
    decklistReaders: tournament.openedLists.flatMap(({ entrant, judge }) => (entrant === id ? judge.name : [])),
    decklistLocked: isLocked(tournament, entrant),
    pool,
    pod: pod && { number: number + 1, seat: pod.seats.indexOf(id) + 1, code: pool ? undefined : pod.code },
    score: scoreBefore(id, rounds.length + 1),
    rank: after > 0 ? ranks.get(id) : undefined,
    matches,
    penalties: penalties.filter((penalty) => penalty.entrant === id),
    hasCalledJudge: calls.some(({ by }) => by === id),
  };
}

/** The online table at which this person is to draft or play now. */
export function tableAwaiting(ledger: Ledger, playerId: string): string | undefined {
  const { pods, rounds, settings } = ledger.tournament;
  const own = entryOf(ledger, playerId);
  if (!own || settings.play !== 'online') return undefined;
  const draft = own.pool ? undefined : pods.find(({ seats }) => seats.includes(own.id))?.code;
  const match = seatingIn(ledger, rounds.length).get(own.id);
  return draft ?? (match && !matchOutcomeOf(match) ? match.code : undefined);
}

export interface Asking extends Pick<EventTally, 'now' | 'graceLeft'> {
  playerId: string | undefined;
}

function readerOf(ledger: Ledger, playerId: string | undefined) {
  const [role, own] = [roleOf(ledger.tournament, playerId), entryOf(ledger, playerId)];
  const audience = `${role ?? ''}${own?.id ?? ''}`;
  return { role, own, audience, mark: markAt(ledger, ledger.log.length - 1, audience) };
}

export function eventView(ledger: Ledger, { playerId, now, graceLeft }: Asking): EventView {
  const { settings, stage, organiser } = ledger.tournament;
  const { role, own, mark } = readerOf(ledger, playerId);
  const { tally, rounds } = common(ledger);
  const you = own && ownEntrant(ledger, own);
  return {
    mark,
    ...tally,
    now,
    graceLeft,
    code: ledger.code,
    settings,
    stage,
    organiser: organiser.name,
    rounds,
    role,
    you,
  };
}

export function eventSince(ledger: Ledger, asking: Asking, since: string | undefined): EventView | EventTally {
  const { own, audience, mark } = readerOf(ledger, asking.playerId);
  if (ledger.changes.views.hasChanged(own?.id, seenUpTo(ledger, since, audience))) return eventView(ledger, asking);
  const { tally, rounds } = common(ledger);
  return { mark, ...tally, now: asking.now, graceLeft: asking.graceLeft, round: rounds.at(-1) };
}
