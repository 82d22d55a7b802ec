// However far behind a page is, catching up must leave it with what a new page on a new node would be told.
import { deepStrictEqual } from 'node:assert/strict';
import { catchUpDesk, catchUpEvent, catchUpRound, catchUpStandings } from '../../../src/protocol/following.ts';
import { Changes } from '../../../src/server/events/changes.ts';
import { deskSince } from '../../../src/server/events/desk-view.ts';
import { eventSince } from '../../../src/server/events/own-view.ts';
import { podViews, roundSince, standingsSince } from '../../../src/server/events/public-views.ts';
import { roundAlerts } from '../../../src/server/events/round-alerts.ts';
import { newTournament } from '../../../src/tournaments/facts.ts';
import { roleOf } from '../../../src/tournaments/tournament.ts';
import { stored } from './real-event.ts';

const READERS = [undefined, 'desk', 'judge', 'p0', 'p1', 'p2', 'p3', 'p5', 'phone 0'];

function newLedger(founding) {
  return { code: 'CODE', generation: 0, tournament: newTournament(founding), log: [{ at: 0 }], changes: new Changes() };
}

function upTo(ledger, facts) {
  for (const fact of facts.slice(ledger.log.length - 1)) {
    ledger.changes.absorb(ledger.tournament, stored(fact), ledger.log.length);
    ledger.log.push({ at: 0 });
  }
  return ledger;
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
    ...(roleOf(tournament, reader) && { desk: [(ledger, since) => deskSince(ledger, reader, [], since), catchUpDesk] }),
    ...Object.fromEntries(rounds),
  });
}

export class Pages {
  #held = new Map();

  constructor({ real, reach }) {
    Object.assign(this, { real, reach, kept: newLedger(real.founding) });
  }

  /** Some of the readers ask for news. */
  look(pick) {
    const { founding, facts } = this.real;
    const [kept, fresh] = [this.kept, newLedger(founding)].map((ledger) => upTo(ledger, facts));
    deepStrictEqual(roundAlerts(kept), roundAlerts(fresh));
    for (const reader of READERS.filter(() => pick([true, false, false, false]))) {
      const { revisions } = eventSince(kept, { playerId: reader, now: 0 }, undefined);
      for (const [name, [ask, catchUp, follows]] of partsOf(kept, reader)) {
        const key = `${name} for ${reader}`;
        let { part, version } = this.#held.get(key) ?? {};
        if (!follows || version !== revisions[follows]) {
          const answer = sent(ask(kept, part?.mark));
          if (answer.isPartial && (answer.matches ?? answer.rows ?? answer.entrants).length > 0)
            this.reach(`a part of the ${name.split(' ')[0]} is sent`);
          part = catchUp(part, answer);
        }
        this.#held.set(key, { part, version: revisions[follows] });
        deepStrictEqual({ [key]: sent(part) }, { [key]: sent(ask(fresh, undefined)) });
      }
    }
  }
}
