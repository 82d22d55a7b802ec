// However far behind a page is, catching up must leave it with what a new page on a new node would be told.
import { expect, test } from 'vitest';
import { fastRandom, pick } from '../../src/core/random.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { catchUpDesk, catchUpEvent, catchUpRound, catchUpStandings } from '../../src/protocol/following.ts';
import { Changes } from '../../src/server/events/changes.ts';
import { deskSince } from '../../src/server/events/desk-view.ts';
import { eventSince } from '../../src/server/events/own-view.ts';
import { podViews, roundSince, standingsSince } from '../../src/server/events/public-views.ts';
import { roundAlerts } from '../../src/server/events/round-alerts.ts';
import { newTournament } from '../../src/tournaments/facts.ts';
import { Objection } from '../../src/tournaments/objections.ts';
import { nextStep } from '../../src/tournaments/progress.ts';
import { stampOf } from '../../src/tournaments/results.ts';
import { MATERIAL_RULES, PENALTIES } from '../../src/tournaments/tournament.ts';
import { event } from '../tournaments/event.ts';

const PLAYERS = 9;
const READERS = [undefined, 'desk', 'judge', 'p0', 'p1', 'p2', 'late'];
const LIST = writeDecklist(READY_MADE[0]);

function ledgerOf(founding, facts) {
  const ledger = {
    code: 'CODE',
    generation: 0,
    tournament: newTournament(founding),
    log: [{ at: 0 }],
    changes: new Changes(),
  };
  return takeIn(ledger, facts);
}

function takeIn(ledger, facts) {
  for (const fact of structuredClone(facts)) {
    ledger.changes.absorb(ledger.tournament, fact, ledger.log.length);
    ledger.log.push({ at: 0 });
  }
  return ledger;
}

/** Who asks, for what, and with what. Many are refused. */
function anyCommand(state, random, step) {
  const entrant = random.below(state.entrants.length + 1);
  const other = random.below(PLAYERS);
  const current = state.rounds.at(-1);
  const resultIn = (round) => {
    const match = round && pick(round.matches, random);
    const place = { round: round?.number ?? 1, table: match?.table ?? 1 };
    return {
      ...place,
      games: Array(round?.top ? 2 : 1).fill(pick(match?.players ?? [0], random) ?? 0),
      was: match ? stampOf(match) : '',
    };
  };
  const result = resultIn(current);
  const {
    round,
    table,
    games: [winner],
  } = result;
  const next = nextStep(state);
  const onwards = [
    'desk',
    !next || next.do === 'awaitResults' ? 'result' : next.do,
    { ...result, round: next?.round ?? round },
  ];
  const bye = current?.matches.at(-1).players[0] ?? 0;
  const person = pick(READERS.slice(2), random);
  const mishaps = [
    [person, 'join', { name: `Late ${step}`, key: state.entrants[entrant]?.key }],
    [person, 'becomeJudge', { key: state.judgeKey }],
    ['desk', 'removeJudge', { playerId: person }],
    ['desk', 'addPlayers', { players: [{ name: `Added ${step}` }] }],
    ['desk', 'rename', { entrant, name: `Renamed ${step}` }],
    ['desk', 'status', { entrants: [entrant], status: pick(['checkedIn', 'checkedIn', 'dropped'], random) }],
    ['desk', 'decklist', { entrant, text: LIST }],
    ['desk', 'openDecklist', { entrant }],
    [winner, 'report', { round, table, game: 1, winner }],
    [other, 'callJudge', { note: '' }],
    ['desk', 'answerCall', { id: state.calls[0]?.id ?? 0 }],
    ['desk', 'penalise', { entrant, penalty: pick(PENALTIES, random), note: '', later: step % 5 === 0 }],
    ['desk', 'withdraw', { ruling: random.below(state.rulings.length + 1) }],
    ['desk', 'withdraw', { ruling: Math.max(0, state.rulings.length - 1) }],
    ['desk', 'noShow', { ...result, entrant: winner }],
    ['desk', 'proxy', { entrant, card: 'Naruto', note: '' }],
    ['desk', 'paid', { entrant, isPaid: step % 2 === 0 }],
    [other, 'showName', { entrant: other }],
    ['desk', 'settings', { settings: { ...state.settings, listed: step % 2 === 0, capacity: 9 + (step % 3) } }],
    ['desk', 'checklist', { rule: MATERIAL_RULES[0], done: step % 2 === 0 }],
    ['desk', 'extend', { round, table: pick([table, undefined], random), minutes: 1 }],
    ['desk', 'swap', { round, entrants: [entrant, other] }],
    ['desk', 'seatLate', { round, entrants: [state.entrants.length - 1, pick([entrant, bye], random)] }],
    ['desk', pick(['issueEntryLink', 'cancelEntryLink'], random), { entrant }],
    ['desk', 'unpair', { round }],
    ['desk', 'result', { ...result, games: [] }],
    ['desk', 'result', resultIn(current && pick(state.rounds, random))],
    ['desk', 'settings', { settings: { ...state.settings, roundMinutes: 20 + random.below(20) } }],
  ];
  return step < 10 || random.below(2) ? pick(mishaps, random) : onwards;
}

const sent = (answer) => JSON.parse(answer.json ?? JSON.stringify(answer));

/** By name: how a part is asked for and caught up, and the number whose change makes a page ask. */
function partsOf({ tournament }, reader) {
  const rounds = tournament.rounds.map(({ number }) => [
    `round ${number}`,
    [(ledger, since) => roundSince(ledger, ledger.tournament.rounds[number - 1], reader, since), catchUpRound],
  ]);
  return Object.entries({
    event: [(ledger, since) => eventSince(ledger, { playerId: reader, now: 0 }, since), catchUpEvent],
    standings: [standingsSince, catchUpStandings],
    pods: [podViews, (_, pods) => pods, 'seating'],
    ...(reader === 'desk' && { desk: [(ledger, since) => deskSince(ledger, reader, [], since), catchUpDesk] }),
    ...Object.fromEntries(rounds),
  });
}

test.each([1, 2, 3, 4])('pages that catch up hold what a new page would, in event %i', (seed) => {
  const random = fastRandom(`changes ${seed}`);
  const { state, as, founding } = event(
    0,
    {
      rounds: 2,
      cut: 4,
      capacity: PLAYERS,
      date: '1970-01-01',
      venue: { town: 'Lyon' },
      format: seed % 2 ? 'constructed' : 'draft',
    },
    `${seed}`,
  );
  const facts = Array.from({ length: PLAYERS }, (_, id) => as(id, 'join')).flat();
  const kept = ledgerOf(founding, facts);
  const held = new Map();
  let partial = 0;
  for (let step = 0; step < 130; step++) {
    try {
      const made = as(...anyCommand(state, random, step));
      facts.push(...made);
      takeIn(kept, made);
    } catch (error) {
      if (error instanceof Objection) continue;
      throw error;
    }
    const fresh = ledgerOf(founding, facts);
    expect(roundAlerts(kept), `alerts after ${JSON.stringify(facts.at(-1))}`).toEqual(roundAlerts(fresh));
    for (const reader of READERS.filter(() => random.below(3) > 0)) {
      const { revisions } = eventSince(kept, { playerId: reader, now: 0 }, undefined);
      for (const [name, [ask, catchUp, follows]] of partsOf(kept, reader)) {
        const key = `${name} for ${reader}`;
        let { part, version } = held.get(key) ?? {};
        if (!follows || version !== revisions[follows]) {
          const answer = sent(ask(kept, part?.mark));
          partial += Number(answer.isPartial === true);
          part = catchUp(part, answer);
        }
        held.set(key, { part, version: revisions[follows] });
        expect(part, `${key} after ${JSON.stringify(facts.at(-1))}`).toEqual(sent(ask(fresh, undefined)));
      }
    }
  }
  expect(partial).toBeGreaterThan(100);
  expect(state.rounds.length).toBeGreaterThan(1);
});
