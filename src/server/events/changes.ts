// Which fact last changed each thing that a page shows. It follows from the facts alone, so every node agrees.
import { present } from '../../core/assert.ts';
import type { Effects } from '../../tournaments/derived.ts';
import { absorb, type Fact, type MatchPlace, matchAt } from '../../tournaments/facts.ts';
import type { Given } from '../../tournaments/rulings.ts';
import { isMove } from '../../tournaments/schedule.ts';
import { countedRounds } from '../../tournaments/standings.ts';
import type { EntrantId, Match, Tournament } from '../../tournaments/tournament.ts';

/** Each number is the `seq` of a fact. */
export class ListChanges<Key> {
  /** The last change of any kind. */
  latest = 0;
  /** The last change to more than single rows. */
  whole = 0;
  readonly #rows = new Map<Key, number>();

  touch(seq: number, ...keys: Key[]): void {
    this.latest = seq;
    for (const key of keys) this.#rows.set(key, seq);
  }

  touchAll(seq: number): void {
    this.latest = this.whole = seq;
    this.#rows.clear();
  }

  hasChanged(key: Key, since: number): boolean {
    return (this.#rows.get(key) ?? this.whole) > since;
  }
}

const seatedAt = ({ players }: Match): EntrantId[] => players.filter((id) => id !== null);

export class Changes {
  /** Each person's view of the event, but for its tally. */
  readonly views = new ListChanges<EntrantId | undefined>();
  readonly entrants = new ListChanges<EntrantId>();
  readonly standings = new ListChanges<EntrantId>();
  readonly matches = new ListChanges<Match>();
  /** With their reports and online tables. */
  readonly deskMatches = new ListChanges<Match>();
  /** The last change to the pairings or the pods that is more than a result coming in. */
  seating = 0;
  /** The last change of time or place, and how many had entered by then. */
  moved?: { seq: number; entrants: number };
  readonly #disqualified = new Set<EntrantId>();
  #ranked = { entrants: 0, rounds: 0 };

  /** Takes the fact into the tournament, and notes what it changed. */
  absorb(tournament: Tournament, fact: Fact, seq: number): Effects {
    const { wasListed, settings } = tournament;
    const effects = absorb(tournament, fact);
    if (tournament.wasListed !== wasListed) this.#noteListing(tournament, seq);
    if (fact.kind === 'settings' && isMove(settings, fact.settings)) {
      this.moved = { seq, entrants: tournament.entrants.length };
    }
    this.#note(tournament, fact, seq);
    for (const place of effects.matches) this.#noteTable(tournament, { kind: 'result', ...place }, seq);
    for (const id of effects.entrants) this.#noteStatus(tournament, id, seq);
    const ranked = { entrants: tournament.order.length, rounds: countedRounds(tournament).length };
    if (ranked.rounds !== this.#ranked.rounds) this.seating = seq;
    if (ranked.rounds !== this.#ranked.rounds || ranked.entrants !== this.#ranked.entrants) this.#rerank(seq);
    this.#ranked = ranked;
    return effects;
  }

  #note(tournament: Tournament, fact: Fact, seq: number): void {
    const { rounds } = tournament;
    switch (fact.kind) {
      case 'checklist':
      case 'judgeAppointed':
      case 'judgeRemoved':
      case 'proxy':
        break;
      case 'judgeCalled':
      case 'callAnswered':
        this.views.touch(seq, fact.call.by);
        break;
      case 'decklistOpened':
        this.views.touch(seq, fact.entrant);
        break;
      case 'entered':
        this.#noteEntrant(seq, fact.entrant.id);
        break;
      case 'decklist':
      case 'entryLink':
      case 'entryGivenBack':
      case 'entryTakenUp':
      case 'seatGiven':
      case 'paid':
      case 'lossesOwed':
        this.#noteEntrant(seq, fact.entrant);
        break;
      case 'accountDeleted':
      case 'pool':
        this.#noteEntrant(seq, fact.entrant);
        this.seating = seq;
        break;
      case 'status':
        this.#noteStatus(tournament, fact.entrant, seq);
        break;
      case 'nameShown':
      case 'renamed': {
        const played = rounds.flatMap(({ matches }) => matches.filter(({ players }) => players.includes(fact.entrant)));
        this.#noteEntrant(seq, fact.entrant);
        this.standings.touch(seq, fact.entrant);
        this.#noteMatches(seq, played);
        this.seating = seq;
        break;
      }
      case 'reported':
      case 'tableOpened':
      case 'result':
      case 'reseated':
        this.#noteTable(tournament, fact, seq);
        break;
      case 'ruled':
      case 'penalty':
      case 'extended':
        this.#noteRuling(tournament, present(tournament.rulings.at(-1), 'ruling'), seq);
        break;
      case 'withdrawn':
        this.#noteRuling(tournament, present(tournament.rulings[fact.ruling], 'ruling'), seq);
        break;
      case 'begun':
        // Only the round's heading changes.
        this.#noteMatches(seq, []);
        break;
      case 'settings':
      case 'building':
        this.#noteMatches(seq, []);
        this.views.touchAll(seq);
        this.seating = seq;
        break;
      case 'tableAdded':
        this.#repost(seq);
        break;
      case 'paired':
      case 'unpaired':
        this.#noteRuled(tournament, seq);
        this.#repost(seq);
        if (fact.kind === 'unpaired' || fact.top !== undefined) this.#rerank(seq);
        break;
      case 'started':
      case 'standings':
        this.#rerank(seq);
        break;
      case 'barred':
      case 'seeded':
      case 'ended':
      case 'handedOver':
      case 'podOpened':
        this.views.touchAll(seq);
        break;
      default:
        fact satisfies never;
    }
  }

  /** Names are now kept from strangers. */
  #noteListing({ entrants }: Tournament, seq: number): void {
    this.entrants.touch(seq, ...entrants.map(({ id }) => id));
    this.#rerank(seq);
  }

  #noteEntrant(seq: number, id: EntrantId): void {
    this.entrants.touch(seq, id);
    this.views.touch(seq, id);
  }

  #noteStatus(tournament: Tournament, id: EntrantId, seq: number): void {
    this.#noteEntrant(seq, id);
    this.standings.touch(seq, id);
    const isOut = tournament.entrants[id]?.status === 'disqualified';
    if (this.#disqualified.delete(id) !== isOut) this.#rerank(seq);
    if (isOut) this.#disqualified.add(id);
  }

  #noteRuling(tournament: Tournament, ruling: Given, seq: number): void {
    if ('entrant' in ruling) this.#noteEntrant(seq, ruling.entrant);
    else if (ruling.kind === 'tableTime') this.#noteMatches(seq, [present(matchAt(tournament, ruling), 'match')]);
    else {
      this.#noteMatches(seq, []);
      this.views.touchAll(seq);
      this.seating = seq;
    }
  }

  /** A ruling is shown with the match that it counts in. */
  #noteRuled({ rulingsByEntrant }: Tournament, seq: number, ids = Object.keys(rulingsByEntrant).map(Number)): void {
    for (const id of ids) if (rulingsByEntrant[id]) this.#noteEntrant(seq, id);
  }

  #noteMatches(seq: number, matches: Match[], lists = [this.matches, this.deskMatches]): void {
    for (const list of lists) list.touch(seq, ...matches);
    this.views.touch(seq, ...matches.flatMap(seatedAt));
  }

  #noteTable(tournament: Tournament, fact: MatchPlace & Pick<Fact, 'kind'>, seq: number): void {
    const { rounds } = tournament;
    const isPublic = fact.kind === 'result' || fact.kind === 'reseated';
    const match = present(matchAt(tournament, fact), 'match');
    this.#noteMatches(seq, [match], isPublic ? undefined : [this.deskMatches]);
    if (!isPublic) return;
    this.#noteRuled(tournament, seq, fact.kind === 'reseated' ? undefined : seatedAt(match));
    if (fact.round <= this.#ranked.rounds || rounds[fact.round - 1]?.top !== undefined) this.#rerank(seq);
    if (fact.kind === 'reseated' || fact.round <= this.#ranked.rounds) {
      this.views.touchAll(seq);
      this.seating = seq;
    }
    // Later rounds show the points that came from it.
    if (fact.round < rounds.length) this.#repost(seq);
  }

  #repost(seq: number): void {
    for (const list of [this.matches, this.deskMatches, this.views]) list.touchAll(seq);
    this.seating = seq;
  }

  #rerank(seq: number): void {
    this.standings.touchAll(seq);
    this.views.touchAll(seq);
  }
}
