// An event as a judge would keep it on paper, written from docs/event-rules.md (E13) and docs/events.md. It imports
// nothing, and hears only the commands that were accepted and the pairings, so it can disagree with the real one.

export const DRAW = 'draw';
export const BOTH_LOSE = 'bothLose';

/** A winner's id, DRAW, BOTH_LOSE, or undefined while the match is open. */
export const verdictOf = (outcome) => (outcome?.kind === 'win' ? outcome.winner : outcome?.kind);
export const winsOf = (players, games) => players.map((id) => games.filter((winner) => winner === id).length);
export const needed = ({ top }) => (top ? 2 : 1);
export const isBye = ({ players }) => players[1] === null;
export const matchIn = (round, id) => round?.matches.find(({ players }) => players.includes(id));
export const hasOpponent = (round, id) => matchIn(round, id)?.players.includes(null) === false;

const UNPLAYED = { wins: [0, 0], awarded: [], used: [] };
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const keepsOut = ({ kind, drops, isWithdrawn, keptIn }) =>
  !isWithdrawn && !keptIn && (kind === 'drop' || kind === 'disqualification' || drops === true);

/** E13.4. A game loss takes the game that was next when it came. `used` are those that gave a game or cancelled. */
function withLosses(round, { players, played, playedUnder }, losses) {
  const against = players.map((id) => losses.filter(({ entrant }) => entrant === id));
  const cancelled = Math.min(...against.map(({ length }) => length));
  const used = against.flatMap((list) => list.splice(0, cancelled));
  const [wins, awarded] = [[0, 0], []];
  const isWon = () => wins.includes(needed(round));
  for (let game = 0; game <= played.length; game++) {
    for (const loss of against.flat().filter((each) => (playedUnder.get(each) ?? played.length) === game)) {
      if (isWon()) break;
      const seat = 1 - players.indexOf(loss.entrant);
      wins[seat]++;
      awarded.push(players[seat]);
      used.push(loss);
    }
    if (game < played.length && !isWon()) wins[players.indexOf(played[game])]++;
  }
  return { wins, awarded, used, verdict: players[wins.indexOf(needed(round))] };
}

/** E13.3. */
function lostBy({ players }, losers) {
  if (losers.length === 0) return undefined;
  return players.find((id) => !losers.includes(id)) ?? BOTH_LOSE;
}

export class Model {
  stage = 'registration';
  people = [];
  rounds = [];
  /** In the order given, so an index is the real event's id. */
  rulings = [];
  attendance = 0;
  #tick = 0;
  #judges = new Set();

  constructor(settings) {
    this.settings = settings;
  }

  get round() {
    return this.rounds.at(-1);
  }

  get isOver() {
    return this.stage === 'finished' || this.stage === 'cancelled';
  }

  isCurrent(round) {
    return this.stage === 'running' && round === this.round;
  }

  matchAt({ round, table }) {
    return this.rounds[round - 1]?.matches.find((match) => match.table === table);
  }

  entryOf(account) {
    return this.people.find((person) => person.account === account && person.seat !== 'removed');
  }

  keepingOut(id) {
    return this.rulings.filter((ruling) => ruling.entrant === id && keepsOut(ruling));
  }

  statusOf(id) {
    const { seat } = this.people[id];
    const out = this.keepingOut(id);
    if (seat === 'removed' || out.length === 0) return seat;
    return out.some(({ kind }) => kind === 'disqualification') ? 'disqualified' : 'dropped';
  }

  withStatus(...statuses) {
    return this.people.flatMap(({ id }) => (statuses.includes(this.statusOf(id)) ? id : []));
  }

  /** The rulings that stand against either player, and bear on this match. */
  against(round, match) {
    return this.rulings.filter((ruling) => {
      if (ruling.isWithdrawn || !match.players.includes(ruling.entrant)) return false;
      if (ruling.kind === 'gameLoss') return round.isBegun && ruling.from === round.number;
      if (ruling.kind === 'noShow' && !ruling.drops) return ruling.from === round.number;
      // Coming back leaves a lost match lost (E13.5), but cannot lose one that is made afterwards.
      return ruling.from <= round.number && (ruling.keptIn?.includes(round) ?? true);
    });
  }

  /** E13.2. `by` is the step that settles it. */
  resultOf(round, match) {
    if (isBye(match)) return { ...UNPLAYED, verdict: match.players[0], by: 'bye' };
    const rulings = this.against(round, match);
    const ruled = (...kinds) => rulings.filter(({ kind }) => kinds.includes(kind));
    const losers = (...kinds) => ruled(...kinds).map(({ entrant }) => entrant);
    // A no-show takes the place of a result that was entered before it, for as long as it stands.
    const isSetAside = ruled('noShow').some(({ at }) => at > match.enteredAt);
    const known = ruled('gameLoss').filter((loss) => match.playedUnder.has(loss));
    const asPlayed = withLosses(round, match, known);
    const playedOut = asPlayed.verdict ?? match.verdict;
    if (playedOut !== undefined && !isSetAside) return { ...asPlayed, verdict: playedOut, by: 'play' };
    const penalised = withLosses(round, match, ruled('gameLoss'));
    const absence = lostBy(match, losers('noShow', 'disqualification'));
    const sofar =
      playedOut === undefined ? asPlayed : withLosses(round, { ...match, played: [], playedUnder: new Map() }, known);
    if (absence !== undefined) return { ...sofar, verdict: absence, by: 'absence' };
    if (penalised.verdict !== undefined) return { ...penalised, by: 'gameLoss' };
    const verdict = lostBy(match, losers('drop'));
    return { ...penalised, verdict, by: verdict === undefined ? undefined : 'drop' };
  }

  verdictIn(round, match) {
    return this.resultOf(round, match).verdict;
  }

  openMatches() {
    return this.round?.matches.filter((match) => this.verdictIn(this.round, match) === undefined) ?? [];
  }

  /** The room's, or a table's own. */
  extraMinutes(round, table = undefined) {
    const given = this.rulings.filter((each) => each.timed === round && each.table === table && !each.isWithdrawn);
    return sum(given.map(({ minutes }) => minutes));
  }

  /** E3.2, E3.4, E13.7. Those who are level on `key` may come in any order. */
  standings() {
    const rows = new Map(
      this.people.flatMap(({ id, isRanked }) => (isRanked ? [[id, { id, points: 0, met: [] }]] : [])),
    );
    const reached = new Map();
    for (const round of this.rounds) {
      if (!round.top && round === this.round && this.openMatches().length > 0) continue;
      for (const match of round.matches) {
        const verdict = this.verdictIn(round, match);
        for (const id of match.players.filter((each) => each !== null)) {
          if (round.top) reached.set(id, round.number + Number(verdict === id));
          else {
            rows.get(id).points += verdict === id ? 3 : Number(verdict === DRAW);
            rows.get(id).met.push(...match.players.filter((other) => other !== id && other !== null));
          }
        }
      }
    }
    const over = (row, column) => sum(row.met.map((id) => rows.get(id)[column]));
    for (const row of rows.values()) row.buchholz = over(row, 'points');
    for (const row of rows.values()) {
      row.swiss = [row.points, row.buchholz, over(row, 'buchholz')];
      row.key = this.statusOf(row.id) === 'disqualified' ? [-1] : [reached.get(row.id) ?? 0, ...row.swiss];
    }
    return rows;
  }

  /** Takes in what was accepted. `paired` is the round that a `pair` made. */
  hear(who, command, paired = undefined) {
    this.#tick++;
    const before = this.rounds.map((round) => round.matches.map((match) => this.resultOf(round, match)));
    if (command.type === 'settings') this.settings = command.settings;
    else this[command.type]?.(command, who, paired);
    for (const [index, round] of this.rounds.entries()) {
      for (const [place, was] of (before[index] ?? []).entries()) {
        const match = round.matches[place];
        if (this.isCurrent(round)) match.endedAs = undefined;
        else this.#correct(round, match, was);
        const { wins, verdict } = this.resultOf(round, match);
        if (verdict !== undefined || sum(wins) !== sum(was.wins)) match.said.clear();
      }
    }
    if (this.stage === 'registration') {
      for (const id of this.withStatus('waiting')) if (this.#hasSeatAfter()) this.people[id].seat = 'registered';
    }
    if (this.stage === 'running') for (const id of this.withStatus('checkedIn')) this.people[id].isRanked = true;
  }

  /** E13.6, and "Mending mistakes". */
  #correct(round, match, was) {
    if (match.enteredAt === this.#tick) match.endedAs = this.verdictIn(round, match);
    match.endedAs ??= was.verdict;
    if (this.verdictIn(round, match) === undefined) this.#record(match, was.used, match.played, match.endedAs);
    const verdict = this.verdictIn(round, match);
    const next = round.top && verdict !== was.verdict && matchIn(this.rounds[round.number], was.verdict);
    if (next) this.#seat(next, ...next.players.map((id) => (id === was.verdict ? verdict : id)));
  }

  #seat(match, ...players) {
    return Object.assign(match, { players, played: [], playedUnder: new Map(), said: new Map() });
  }

  #hasSeatAfter(...ahead) {
    const seated = this.people.filter(({ seat }) => ['registered', 'checkedIn', ...ahead].includes(seat));
    return seated.length < (this.settings.capacity ?? Number.POSITIVE_INFINITY);
  }

  #enter(person, isHere) {
    const isSeated = this.#hasSeatAfter('waiting');
    const isIn = this.stage === 'registration' ? this.settings.checkInOpen : isHere;
    const seat = isSeated ? (isIn ? 'checkedIn' : 'registered') : 'waiting';
    this.people.push({ id: this.people.length, seat, ...person });
  }

  #rule(ruling, later = false) {
    const round = this.rounds.length;
    this.rulings.push({ at: this.#tick, from: round + Number(later || round === 0 || this.isOver), ...ruling });
  }

  #leave(person, later) {
    if (!person.isRanked && !(this.stage === 'building' && person.isInPod)) person.seat = 'removed';
    else this.#rule({ kind: 'drop', entrant: person.id }, later);
  }

  #record(match, losses, played, verdict = undefined) {
    const last = verdict === undefined ? played.length - 1 : played.length;
    const gameOf = (loss) => Math.min(last, match.playedUnder.get(loss) ?? match.played.length);
    const playedUnder = new Map(last < 0 ? [] : losses.map((loss) => [loss, gameOf(loss)]));
    Object.assign(match, { played, verdict, playedUnder, enteredAt: this.#tick, said: new Map() });
  }

  // From here on, a method for each command.

  join({ key, entrant }, who) {
    if (this.entryOf(who)) return;
    if (key === undefined) this.#enter({ account: who, name: who }, false);
    else this.people[entrant].account = who;
  }

  addPlayers({ players }) {
    for (const { name } of players) {
      const isEntered = this.people.some((person) => person.name === name && person.seat !== 'removed');
      if (!isEntered) this.#enter({ name }, this.settings.play === 'paper');
    }
  }

  becomeJudge(_, who) {
    this.#judges.add(who);
  }

  removeJudge({ playerId }) {
    this.#judges.delete(playerId);
  }

  rename({ entrant, name }) {
    this.people[entrant].name = name;
  }

  status({ entrants, status, later }, who) {
    for (const person of entrants.map((id) => this.people[id])) {
      if (status === 'dropped') this.#leave(person, later);
      else {
        for (const ruling of status === 'checkedIn' ? this.keepingOut(person.id) : []) {
          const staysLost =
            ruling.kind !== 'disqualification' && (later || (who === person.account && !this.#judges.has(who)));
          const keptIn = this.rounds.filter((round) => hasOpponent(round, person.id));
          Object.assign(ruling, staysLost ? { keptIn } : { isWithdrawn: true });
        }
        person.seat = status;
      }
    }
  }

  beginBuilding() {
    const field = this.withStatus('checkedIn');
    this.stage = field.length < 4 ? 'cancelled' : 'building';
    for (const id of field) this.people[id].isInPod = true;
  }

  pair({ round: number }, _, paired) {
    if (number === 1) {
      this.attendance = this.withStatus('checkedIn').length;
      this.stage = this.attendance < 4 ? 'cancelled' : 'running';
      if (this.isOver) return;
    }
    const used = this.round?.matches.flatMap((match) => this.resultOf(this.round, match).used) ?? [];
    const carried = this.rulings.filter(
      (each) => each.kind === 'gameLoss' && each.from === number - 1 && !used.includes(each),
    );
    for (const loss of carried) loss.from = number;
    const matches = paired.matches.map(({ table, players }) => this.#seat({ table }, ...players));
    this.rounds.push({ number, top: paired.top, matches, carried, isBegun: false });
  }

  unpair() {
    const { number, carried } = this.rounds.pop();
    for (const ruling of this.rulings) {
      if (ruling.kind === 'noShow' && ruling.from === number) ruling.isWithdrawn = true;
      if (carried.includes(ruling)) ruling.from = number - 1;
    }
    if (number > 1) return;
    this.stage = this.settings.format === 'constructed' ? 'registration' : 'building';
    for (const person of this.people) person.isRanked = false;
  }

  swap({ entrants: [one, other] }) {
    for (const match of [one, other].map((id) => matchIn(this.round, id))) {
      this.#seat(match, ...match.players.map((id) => (id === one ? other : id === other ? one : id)));
    }
  }

  seatLate({ entrants: [late, opponent] }) {
    const { matches } = this.round;
    const bye = matchIn(this.round, opponent);
    if (bye) this.#seat(bye, opponent, late);
    else matches.push(this.#seat({ table: matches.length + 1 }, late, opponent));
  }

  begin() {
    this.round.isBegun = true;
  }

  report({ winner, ...place }, who) {
    const match = this.matchAt(place);
    match.said.set(this.entryOf(who).id, winner);
    if (match.players.every((id) => match.said.get(id) === winner)) this.gameEnds({ ...place, winner });
  }

  result({ games, outcome, ...place }) {
    const [round, match] = [this.rounds[place.round - 1], this.matchAt(place)];
    const { awarded, used } = this.resultOf(round, match);
    const played = awarded.reduce((left, winner) => left.toSpliced(left.indexOf(winner), 1), games);
    const isWon = winsOf(match.players, [...awarded, ...played]).includes(needed(round));
    this.#record(match, used, played, isWon ? undefined : verdictOf(outcome));
    const { by, verdict } = this.resultOf(round, match);
    for (const ruling of this.against(round, match).filter(({ kind }) => kind === 'noShow')) {
      const loses = by === 'play' && verdict !== ruling.entrant && verdict !== DRAW;
      if (!loses && !this.people[ruling.entrant].isDeleted) ruling.isWithdrawn = true;
    }
  }

  noShow({ entrant, round }) {
    this.#rule({ kind: 'noShow', entrant, from: round });
  }

  extend({ table, minutes }) {
    this.#rule({ kind: 'time', timed: this.round, table, minutes });
  }

  penalise({ entrant, penalty, later }) {
    this.#rule({ kind: penalty, entrant }, later);
  }

  withdraw({ ruling }) {
    this.rulings[ruling].isWithdrawn = true;
  }

  finish() {
    this.stage = 'finished';
  }

  cancel() {
    this.stage = 'cancelled';
  }

  // And what happens without a command.

  gameEnds({ winner, ...place }) {
    const match = this.matchAt(place);
    this.#record(match, this.resultOf(this.round, match).used, [...match.played, winner]);
  }

  graceEnds({ absent }) {
    for (const entrant of absent) this.#rule({ kind: 'noShow', entrant, drops: true });
  }

  deleteAccount(_, who) {
    const person = this.entryOf(who);
    if (person && !this.isOver && this.keepingOut(person.id).length === 0) {
      const { round } = this;
      this.#leave(
        person,
        hasOpponent(round, person.id) && this.verdictIn(round, matchIn(round, person.id)) !== undefined,
      );
    }
    for (const each of this.people)
      if (each.account === who) Object.assign(each, { account: undefined, isDeleted: true });
  }
}
