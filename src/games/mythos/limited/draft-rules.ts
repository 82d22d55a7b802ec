// E11.5.
import { present } from '../../../core/assert.ts';
import { type Random, withRandom } from '../../../core/random.ts';
import type { Rules, Seat, Sink, Viewer } from '../../../core/rules.ts';
import { NEWEST } from '../cards/pinned.ts';
import { idsOf, openBoosters, type Pull } from './booster.ts';
import {
  BOOSTERS,
  boosterAt,
  type Draft,
  type DraftEvent,
  type DraftState,
  type DraftView,
  drafterAt,
  missionsOpened,
  PACK_SIZE,
  PICKS,
  packAt,
  turnOf,
} from './draft-state.ts';

function samePull(one: Pull, other: Pull): boolean {
  return one.id === other.id && one.rarity === other.rarity;
}

function deal({ revision = NEWEST.revision, set, players }: Draft['setup'], random: Random): DraftState {
  const seats = Array.from({ length: players }, () => {
    const boosters = openBoosters(set, BOOSTERS, random, { revision });
    return {
      packs: boosters.map((pulls) => pulls.filter(({ rarity }) => rarity !== 'Mission')),
      missions: idsOf(boosters.flat().filter(({ rarity }) => rarity === 'Mission')),
      picks: [],
    };
  });
  return { format: 1, revision, set, seats };
}

function waitingOn(state: DraftState): Seat[] {
  const turn = turnOf(state);
  return turn === PICKS ? [] : state.seats.flatMap(({ picks }, seat) => (picks.length === turn ? [seat] : []));
}

function take(state: DraftState, seat: Seat, index: number): Pull {
  const card = present(packAt(state, seat).splice(index, 1)[0], 'card to pick');
  drafterAt(state, seat).picks.push(card);
  return card;
}

function apply(state: DraftState, seat: Seat, choice: Pull, emit?: Sink<DraftEvent>): void {
  const turn = turnOf(state);
  const index = packAt(state, seat).findIndex((pull) => samePull(pull, choice));
  const card = take(state, seat, index);
  emit?.({ type: 'picked', seat, card, last: false });
  if (turnOf(state) === turn) return;
  emit?.({ type: 'passed' });
  if (packAt(state, seat).length > 1) return;
  for (const each of state.seats.keys()) {
    const last = take(state, each, 0);
    emit?.({ type: 'picked', seat: each, card: last, last: true });
  }
  emit?.(turnOf(state) === PICKS ? { type: 'ended' } : { type: 'opened', booster: boosterAt(turnOf(state)) });
}

function view(state: DraftState, viewer: Viewer): DraftView {
  const open = { viewer, set: state.set, players: state.seats.length, turn: turnOf(state), figures: {} };
  if (typeof viewer !== 'number') return { ...open, waitingOn: waitingOn(state) };
  const own = {
    pack: [...packAt(state, viewer)],
    picks: [...drafterAt(state, viewer).picks],
    missions: missionsOpened(state, viewer),
  };
  return { ...open, waitingOn: waitingOn(state), own };
}

/** Pulls and Missions are never changed, so clones share them. */
function clone(state: DraftState): DraftState {
  const seats = state.seats.map(({ packs, missions, picks }) => ({
    packs: packs.map((pack) => [...pack]),
    missions,
    picks: [...picks],
  }));
  return { ...state, seats };
}

/** Another pod at the same pick, with the viewer's own cards put in. */
function sample(seen: DraftView, _guess: unknown, random: Random): DraftState {
  const state = deal(seen, random);
  const pickFor = (seat: Seat): void => void take(state, seat, random.below(packAt(state, seat).length));
  while (turnOf(state) < seen.turn) waitingOn(state).forEach(pickFor);
  for (const seat of waitingOn(state)) if (!seen.waitingOn.includes(seat)) pickFor(seat);
  if (seen.own && typeof seen.viewer === 'number') {
    const drafter = drafterAt(state, seen.viewer);
    packAt(state, seen.viewer).splice(0, PACK_SIZE, ...seen.own.pack);
    drafter.picks = [...seen.own.picks];
    drafter.missions = [...seen.own.missions, ...drafter.missions.slice(seen.own.missions.length)];
  }
  return state;
}

export const draftRules: Rules<Draft> = {
  start(setup, seed, emit) {
    const state = withRandom({ seed }, (random) => deal(setup, random));
    emit?.({ type: 'opened', booster: 1 });
    return state;
  },
  waitingOn,
  decision(state, seat) {
    const pack = packAt(state, seat);
    const options = pack.filter((pull, index) => pack.findIndex((other) => samePull(pull, other)) === index);
    return { prompt: { kind: 'pick' }, options };
  },
  refusal(state, seat, choice) {
    if (!waitingOn(state).includes(seat)) return { code: 'alreadyPicked' };
    return packAt(state, seat).some((pull) => samePull(pull, choice)) ? undefined : { code: 'notInPack' };
  },
  apply,
  referee() {
    throw new Error('A draft cannot be conceded or ended on time: every pack must be picked to its end.');
  },
  result: (state) =>
    turnOf(state) === PICKS ? { winners: [], scores: state.seats.map(() => 0), by: 'score' } : undefined,
  view,
  figures: () => ({}),
  eventFor: (event, viewer) =>
    event.type === 'picked' && viewer !== event.seat && viewer !== 'referee'
      ? { type: 'picked', seat: event.seat, last: event.last }
      : event,
  discloses: ({ type }) => type !== 'picked',
  clone,
  sample,
  toPosition: clone,
  fromPosition: clone,
};
