// Who has a seat, who waits for one, and when entering is also checking in.
import type { CommandOf } from './commands.ts';
import type { Fact } from './facts.ts';
import { namedEntrant } from './objections.ts';
import { scheduleOf } from './schedule.ts';
import type { Settings } from './settings.ts';
import type { Entrant, Tournament } from './tournament.ts';

type Status = Entrant['status'];

/** Someone who is dropped or disqualified keeps theirs, since that can be undone. */
export function holdsSeat({ status, statusBefore = status }: Pick<Entrant, 'status' | 'statusBefore'>): boolean {
  return statusBefore !== 'waiting' && statusBefore !== 'removed';
}

/** What decides an event's seats, and its listing. */
export interface Outlook extends Pick<Tournament, 'settings' | 'stage' | 'organiser'> {
  entrants: Pick<Entrant, 'id' | 'status'>[];
}

/** As it will stand after these facts, at far less cost than a copy of the whole event. */
export function outlookAfter({ settings, stage, organiser, entrants }: Tournament, facts: Fact[]): Outlook {
  const after: Outlook = { settings, stage, organiser, entrants: [...entrants] };
  for (const fact of facts) {
    if (fact.kind === 'settings') after.settings = fact.settings;
    else if (fact.kind === 'handedOver') after.organiser = fact.organiser;
    else if (fact.kind === 'entered') after.entrants.push(fact.entrant);
    else if (fact.kind === 'status') after.entrants[fact.entrant] = { id: fact.entrant, status: fact.status };
    else if (fact.kind === 'seatGiven') after.entrants[fact.entrant] = { id: fact.entrant, status: 'registered' };
    else if (fact.kind === 'building') after.stage = 'building';
    else if (fact.kind === 'started') after.stage = 'running';
    else if (fact.kind === 'ended' || fact.kind === 'unpaired') after.stage = fact.stage;
  }
  return after;
}

/** First come, first in the list. */
export function waitingIn<Each extends Pick<Entrant, 'status'>>({ entrants }: { entrants: Each[] }): Each[] {
  return entrants.filter(({ status }) => status === 'waiting');
}

function emptySeats({ settings: { capacity = Number.POSITIVE_INFINITY }, entrants }: Outlook): number {
  return Math.max(0, capacity - entrants.filter(holdsSeat).length);
}

/** For a newcomer, who comes after all who wait. Undefined with no capacity. */
export function seatsLeft(event: Outlook): number | undefined {
  if (event.settings.capacity === undefined) return undefined;
  return Math.max(0, emptySeats(event) - waitingIn(event).length);
}

function isOpenFrom(moment: 'checkInFrom' | 'arrivalsFrom', { stage, settings }: Outlook, now: number): boolean {
  return stage === 'registration' && settings.checkInOpen && now >= (scheduleOf(settings)?.[moment] ?? now);
}

/** For players to check themselves in. The desk always can. */
export function isCheckInOpen(tournament: Tournament, now: number): boolean {
  return isOpenFrom('checkInFrom', tournament, now);
}

/** Gives each new entrant's status in turn. `isHere` is the desk's word for it, once the event has started. */
export function admitter(tournament: Tournament, now: number, isHere = false): () => Status {
  const seated = isHere || isOpenFrom('arrivalsFrom', tournament, now) ? 'checkedIn' : 'registered';
  let left = seatsLeft(tournament) ?? Number.POSITIVE_INFINITY;
  return () => (left-- > 0 ? seated : 'waiting');
}

const FREEING: Fact['kind'][] = ['status', 'settings', 'unpaired'];

/** Gives free seats to those who wait. Once the event has started, only the desk knows who is still about. */
export function withSeatsFilled(tournament: Tournament, facts: Fact[]): Fact[] {
  if (!facts.some(({ kind }) => FREEING.includes(kind))) return facts;
  const after = outlookAfter(tournament, facts);
  if (after.stage !== 'registration') return facts;
  const next = waitingIn(after).slice(0, emptySeats(after));
  return [...facts, ...next.map(({ id }): Fact => ({ kind: 'seatGiven', entrant: id }))];
}

/** Nobody is here yet for an event that has been put off to another day. */
export function checkInsUndone({ settings: before, entrants }: Tournament, settings: Settings, now: number): Fact[] {
  if (settings.date === before.date || now >= (scheduleOf(settings)?.checkInFrom ?? now)) return [];
  const here = entrants.filter(({ status, bot }) => status === 'checkedIn' && !bot);
  return here.map(({ id }) => ({ kind: 'status', entrant: id, status: 'registered' }));
}

export function markPaid(tournament: Tournament, { entrant, isPaid }: CommandOf<'paid'>): Fact[] {
  const { hasPaid = false } = namedEntrant(tournament, entrant);
  return hasPaid === isPaid ? [] : [{ kind: 'paid', entrant, isPaid }];
}
