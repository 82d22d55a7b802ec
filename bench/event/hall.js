// What the people in the hall do: look at their phones, report results, call judges, and pair the next round.
import { setTimeout } from 'node:timers/promises';
import { fastRandom, pick } from '../../src/core/random.ts';
import { ASK_EVERY_MS } from './page.js';

export const TABS = ['you', 'pairings', 'standings'];

/** All for a round's busiest time. Each is for one player or table, so a larger hall has more of it. */
const CHANGES_TAB_EVERY_MS = 60_000;
const CALLS_JUDGE_EVERY_MS = 60 * 60_000;
const RESULTS_WITHIN_MS = 5 * 60_000;

const CONFIRMS_AFTER_MS = 1000;
const JUDGE_COMES_AFTER_MS = 2 * ASK_EVERY_MS;
const BEGINS_AFTER_MS = 2000;
const ONE_LOSER_DROPS_IN = 20;

/** A small hall's results come sooner, so that its round too ends within a run. */
export const resultEveryMs = (tables) => Math.min(RESULTS_WITHIN_MS / tables, ASK_EVERY_MS);

export class Hall {
  #random = fastRandom('hall');
  #closing = new AbortController();
  #underWay = new Set();
  /** By round, when the organiser began it. */
  begunAt = new Map();

  /** Entrant n has `players[n]`, and the organiser `desk[0]`. `matchesOf` reads a round without being counted. */
  constructor({ players, desk, matchesOf, onError }) {
    Object.assign(this, { players, desk, matchesOf, onError });
  }

  /** As in a browser, the wait for the next poll starts when one is answered. */
  openPages() {
    for (const phone of [...this.players, ...this.desk]) {
      this.#start(async () => {
        for (let ms = this.#random.below(ASK_EVERY_MS); await this.#wait(ms); ms = ASK_EVERY_MS) {
          await phone.page.poll().then(() => this.#start(() => phone.open(phone.tab)), this.onError);
        }
      });
    }
  }

  play(round) {
    const anyone = () => pick(this.players, this.#random);
    this.#repeat(CHANGES_TAB_EVERY_MS / this.players.length, () => anyone().open(pick(TABS, this.#random)));
    this.#repeat(CALLS_JUDGE_EVERY_MS / this.players.length, () => this.#callJudge(anyone()));
    this.#start(() => this.#playFrom(round));
  }

  async close() {
    this.#closing.abort();
    while (this.#underWay.size > 0) await Promise.all(this.#underWay);
  }

  async #playFrom(first) {
    const [organiser] = this.desk;
    for (let round = first + 1; await this.#collectResults(round - 1); round++) {
      if (round > organiser.page.view.plan.rounds) return;
      await organiser.send({ type: 'pair', round });
      if (!(await this.#wait(BEGINS_AFTER_MS))) return;
      this.begunAt.set(round, performance.now());
      await organiser.send({ type: 'begin', round });
    }
  }

  /** False if the hall closed first. */
  async #collectResults(round) {
    const matches = await this.matchesOf(round);
    const reports = [];
    for (const match of matches.filter(({ outcome }) => !outcome)) {
      reports.push(this.#start(() => this.#report(round, match)));
      if (!(await this.#wait(resultEveryMs(matches.length)))) return false;
    }
    await Promise.all(reports);
    return !this.#closing.signal.aborted;
  }

  async #report(round, { table, players }) {
    const [winner, loser] = this.#random.below(2) ? players : players.toReversed();
    const report = { type: 'report', round, table, game: 1, winner: winner.id };
    await this.players[winner.id].send(report);
    await this.#wait(CONFIRMS_AFTER_MS);
    await this.players[loser.id].send(report);
    if (this.#random.below(ONE_LOSER_DROPS_IN) > 0) return;
    await this.players[loser.id].send({ type: 'status', entrants: [loser.id], status: 'dropped' });
  }

  async #callJudge(phone) {
    await phone.send({ type: 'callJudge', note: 'Who has the Edge?' });
    if (!(await this.#wait(JUDGE_COMES_AFTER_MS))) return;
    const judge = pick(this.desk, this.#random);
    const [call] = judge.page.list('/desk')?.calls ?? [];
    if (call) await judge.send({ type: 'answerCall', id: call.id });
  }

  /** By the clock, however slow the server is. */
  #repeat(everyMs, act) {
    this.#start(async () => {
      for (let due = performance.now(); await this.#wait(due - performance.now()); due += everyMs) this.#start(act);
    });
  }

  #start(work) {
    const done = work()
      .catch(this.onError)
      .finally(() => this.#underWay.delete(done));
    this.#underWay.add(done);
    return done;
  }

  /** False once the hall has closed. */
  async #wait(ms) {
    const { signal } = this.#closing;
    for (let left = ms; left > 0 && !signal.aborted; left -= ASK_EVERY_MS)
      await setTimeout(Math.min(left, ASK_EVERY_MS));
    return !signal.aborted;
  }
}
