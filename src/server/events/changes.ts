// Which fact last changed each thing that a page shows. It follows from the facts alone, so every node agrees.
import { present } from '../../core/assert.ts';
import { absorb, type Fact, type MatchPlace, matchAt } from '../../tournaments/facts.ts';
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
  #ranked = { entrants: 0, rounds: 0 };

  /** Takes the fact into the tournament, and notes what it changed. */
  absorb(tournament: Tournament, fact: Fact, seq: number): void {
    const wasOut = fact.kind === 'status' && tournament.entrants[fact.entrant]?.status === 'disqualified';
    absorb(tournament, fact);
    this.#note(tournament, fact, seq);
    const ranked = { entrants: tournament.order.length, rounds: countedRounds(tournament).length };
    if (ranked.rounds !== this.#ranked.rounds) this.seating = seq;
    if (wasOut || ranked.rounds !== this.#ranked.rounds || ranked.entrants !== this.#ranked.entrants) this.#rerank(seq);
    this.#ranked = ranked;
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
      case 'penalty':
        this.views.touch(seq, fact.entrant);
        break;
      case 'entered':
        this.#noteEntrant(seq, fact.entrant.id);
        break;
      case 'decklist':
      case 'entryLink':
      case 'entryTakenUp':
      case 'lossesOwed':
        this.#noteEntrant(seq, fact.entrant);
        break;
      case 'accountDeleted':
      case 'pool':
        this.#noteEntrant(seq, fact.entrant);
        this.seating = seq;
        break;
      case 'status':
        this.#noteEntrant(seq, fact.entrant);
        this.standings.touch(seq, fact.entrant);
        if (fact.status === 'disqualified') this.#rerank(seq);
        break;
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
      case 'extended': {
        const { round, table } = fact;
        const matches = rounds[round - 1]?.matches ?? [];
        this.#noteMatches(seq, table === undefined ? matches : matches.filter((match) => match.table === table));
        if (table === undefined) this.seating = seq;
        break;
      }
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
        this.#repost(seq);
        if (fact.kind === 'unpaired' || fact.top !== undefined) this.#rerank(seq);
        break;
      case 'started':
      case 'standings':
        this.#rerank(seq);
        break;
      case 'ended':
      case 'handedOver':
      case 'podOpened':
        this.views.touchAll(seq);
        break;
      default:
        fact satisfies never;
    }
  }

  #noteEntrant(seq: number, id: EntrantId): void {
    this.entrants.touch(seq, id);
    this.views.touch(seq, id);
  }

  #noteMatches(seq: number, matches: Match[], lists = [this.matches, this.deskMatches]): void {
    for (const list of lists) list.touch(seq, ...matches);
    this.views.touch(seq, ...matches.flatMap(seatedAt));
  }

  #noteTable(tournament: Tournament, fact: Extract<Fact, MatchPlace>, seq: number): void {
    const { rounds } = tournament;
    const isPublic = fact.kind === 'result' || fact.kind === 'reseated';
    this.#noteMatches(seq, [present(matchAt(tournament, fact), 'match')], isPublic ? undefined : [this.deskMatches]);
    if (!isPublic) return;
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
