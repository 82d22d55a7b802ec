// What one person is told of an event, every few seconds. Built from allowed fields, like a game's view.
import type { EventTally, EventView, OwnEntrant } from '../../protocol/events.ts';
import { isLocked } from '../../tournaments/decklists.ts';
import { nextStep } from '../../tournaments/progress.ts';
import { isUnnamed } from '../../tournaments/publicity.ts';
import { scheduleOf } from '../../tournaments/schedule.ts';
import { holdsSeat, seatsLeft, waitingIn } from '../../tournaments/seats.ts';
import { type Entrant, fieldOf, matchOutcomeOf, planOf, roleOf } from '../../tournaments/tournament.ts';
import { droppingNoShow } from '../../tournaments/warnings.ts';
import type { Ledger } from './ledgers.ts';
import { markAt, seenUpTo } from './marks.ts';
import { headingIn, matchView, ranking, scoreBefore, seatingIn } from './public-views.ts';
import { remembered } from './remembered.ts';
import { ownRulingViews } from './ruling-views.ts';

const entries = remembered(
  ({ changes }) => changes.entrants.latest,
  ({ tournament }) =>
    new Map(tournament.entrants.filter(({ status }) => status !== 'removed').map((each) => [each.playerId, each])),
);

function entryOf(ledger: Ledger, playerId: string | undefined): Entrant | undefined {
  return playerId === undefined ? undefined : entries(ledger).get(playerId);
}

const places = remembered(
  ({ changes }) => changes.entrants.latest,
  ({ tournament }) => new Map(waitingIn(tournament).map(({ id }, ahead) => [id, ahead + 1])),
);

const scheduleIn = remembered(
  ({ changes }) => changes.views.whole,
  ({ tournament }) => scheduleOf(tournament.settings),
);

const earlierHeadings = remembered(
  ({ changes }) => changes.views.whole,
  (ledger) => ledger.tournament.rounds.slice(0, -1).map((round) => headingIn(ledger, round)),
);

const tallyOf = remembered(
  ({ log }) => log.length,
  (ledger) => {
    const { tournament, log, changes } = ledger;
    const round = tournament.rounds.at(-1);
    return {
      seq: log.length,
      revisions: { seating: changes.seating, ranking: changes.standings.whole },
      entered: tournament.entrants.filter(holdsSeat).length,
      seatsLeft: seatsLeft(tournament),
      checkedIn: fieldOf(tournament).length,
      plan: planOf(tournament),
      round: round && headingIn(ledger, round),
      next: nextStep(tournament),
    };
  },
);

function ownEntrant(ledger: Ledger, entrant: Entrant): OwnEntrant {
  const { tournament } = ledger;
  const { rounds, pods, calls } = tournament;
  const { id, name, status, decklist, pool } = entrant;
  const matches = rounds.map((round) => {
    const match = seatingIn(ledger, round).get(id);
    return match ? matchView(ledger, round, match, 'insider') : null;
  });
  const { points, wins, losses, draws } = scoreBefore(ledger, id, rounds.length + 1);
  const number = pods.findIndex(({ seats }) => seats.includes(id));
  const pod = pods[number];
  const { after, ranks } = ranking(ledger);
  return {
    id,
    name,
    status,
    place: places(ledger).get(id),
    hasWaited: entrant.hasWaited,
    hasPaid: entrant.hasPaid,
    isUnnamed: isUnnamed(tournament, entrant) || undefined,
    decklist,
    decklistReaders: tournament.openedLists.flatMap(({ entrant, judge }) => (entrant === id ? judge.name : [])),
    decklistLocked: isLocked(tournament, entrant),
    pool,
    pod: pod && { number: number + 1, seat: pod.seats.indexOf(id) + 1, code: pool ? undefined : pod.code },
    score: { points, wins, losses, draws },
    rank: after > 0 ? ranks.get(id) : undefined,
    matches,
    rulings: ownRulingViews(ledger, id),
    missedRound: droppingNoShow(tournament, entrant)?.round,
    hasCalledJudge: calls.some(({ by }) => by === id),
  };
}

/** The online table at which this person is to draft or play now. */
export function tableAwaiting(ledger: Ledger, playerId: string): string | undefined {
  const { pods, rounds, settings } = ledger.tournament;
  const own = entryOf(ledger, playerId);
  if (!own || settings.play !== 'online') return undefined;
  const draft = own.pool ? undefined : pods.find(({ seats }) => seats.includes(own.id))?.code;
  const round = rounds.at(-1);
  const match = round && seatingIn(ledger, round).get(own.id);
  return draft ?? (match && !matchOutcomeOf(match) ? match.code : undefined);
}

export interface Asking extends Pick<EventTally, 'now' | 'graceLeft'> {
  playerId: string | undefined;
}

/** Without the club's records of the seeds. */
function seedingIn({ tournament: { seeding } }: Ledger): EventView['seeding'] {
  if (!seeding) return undefined;
  const { seeds, ...terms } = seeding;
  return { ...terms, ranks: Object.fromEntries(seeds.map(({ entrant, rank }) => [entrant, rank])) };
}

function readerOf(ledger: Ledger, playerId: string | undefined) {
  const [role, own] = [roleOf(ledger.tournament, playerId), entryOf(ledger, playerId)];
  const audience = `${role ?? ''}${own?.id ?? ''}${ledger.tournament.club?.code ?? ''}`;
  return { role, own, audience, mark: markAt(ledger, ledger.log.length - 1, audience) };
}

export function eventView(ledger: Ledger, { playerId, now, graceLeft }: Asking): EventView {
  const { settings, stage, organiser, club, wasListed, isBarred } = ledger.tournament;
  const { role, own, mark } = readerOf(ledger, playerId);
  const { round, ...tally } = tallyOf(ledger);
  const rounds = round ? [...earlierHeadings(ledger), round] : [];
  const you = own && ownEntrant(ledger, own);
  return {
    mark,
    ...tally,
    now,
    graceLeft,
    code: ledger.code,
    settings,
    schedule: scheduleIn(ledger),
    wasListed,
    seeding: seedingIn(ledger),
    isBarred: role && isBarred,
    stage,
    organiser: (club ?? organiser).name,
    club: club && {
      code: club.code,
      name: club.name,
      isOfficial: club.officials.some((each) => each.playerId === playerId),
    },
    rounds,
    role,
    you,
    entryMoved: (!own && ledger.tournament.formerHolders.some((former) => former.playerId === playerId)) || undefined,
  };
}

export function eventSince(ledger: Ledger, asking: Asking, since: string | undefined): EventView | EventTally {
  const { own, audience, mark } = readerOf(ledger, asking.playerId);
  const seen = seenUpTo(ledger, since, audience);
  const mayHaveMovedUp = own?.status === 'waiting' && ledger.changes.entrants.latest > seen;
  if (mayHaveMovedUp || ledger.changes.views.hasChanged(own?.id, seen)) return eventView(ledger, asking);
  return { mark, ...tallyOf(ledger), now: asking.now, graceLeft: asking.graceLeft };
}
