// The real event in memory, with a stand-in for what the server adds to it.
import { commandSchema } from '../../../src/tournaments/commands.ts';
import { decide } from '../../../src/tournaments/decide.ts';
import { depart } from '../../../src/tournaments/departure.ts';
import { absorb, matchAt } from '../../../src/tournaments/facts.ts';
import { Objection } from '../../../src/tournaments/objections.ts';
import { gamesWon, stampOf } from '../../../src/tournaments/results.ts';
import { event } from '../event.ts';
import { DESK, LIST, TODAY } from './steps.ts';

const { decklist: DECKLIST } = event(1).as(0, 'decklist', { entrant: 0, text: LIST })[0];

/** As they would come back from storage. Lists are long and never changed, so all share one. */
export const stored = (fact) => (fact.kind === 'decklist' ? fact : JSON.parse(JSON.stringify(fact)));

/** What the server does by itself, and the commands. */
function factsOf(state, who, command, setting) {
  const by = { playerId: who, name: who };
  const round = state.rounds.at(-1);
  switch (command.type) {
    case 'deleteAccount':
      return depart(state, { who: by, judges: state.judges, newKey: setting.newKey });
    case 'gameEnds':
      return [gamesWon(round, matchAt(state, command), [command.winner])];
    case 'graceEnds':
      return command.absent.map((entrant) => ({
        kind: 'ruled',
        ruling: { kind: 'noShow', entrant, round: round.number, drops: true },
      }));
    default:
      return decide(state, commandSchema.parse(command), by, setting);
  }
}

export class RealEvent {
  facts = [];

  constructor(settings) {
    const { founding, state, setting } = event(0, settings);
    Object.assign(this, { founding, state, setting: { ...setting, now: Date.parse(TODAY) } });
  }

  copy() {
    const copy = new RealEvent(this.founding.settings);
    copy.take(this.facts);
    return copy;
  }

  take(facts) {
    this.facts.push(...facts);
    for (const fact of facts) absorb(this.state, stored(fact));
  }

  /** With what the sender's page would add to it now. */
  prepare([who, command]) {
    const { organiser, entrants } = this.state;
    const match = (command.type === 'result' || command.type === 'noShow') && matchAt(this.state, command);
    const key = command.type === 'join' && 'entrant' in command ? (entrants[command.entrant]?.key ?? '') : undefined;
    const added = { ...(match && { was: stampOf(match) }), ...(key !== undefined && { key }) };
    return [who === DESK ? organiser.playerId : who, { ...added, ...command }];
  }

  /** Gives `{ facts }` or `{ refusal }`. Anything but an objection is thrown on. */
  send([who, command]) {
    try {
      const facts = factsOf(this.state, who, command, this.setting);
      this.take(facts);
      return { facts };
    } catch (error) {
      if (error instanceof Objection) return { refusal: error.reason.code };
      throw error;
    }
  }

  /** Gives the refusal, if any. */
  attempt(asked) {
    return this.send(this.prepare(asked)).refusal;
  }

  /** Online, everyone hands in a list and every open match has a table. */
  doServersWork() {
    const { settings, entrants, rounds, stage } = this.state;
    if (settings.play !== 'online') return;
    const listless = entrants.filter(({ decklist }) => !decklist);
    this.take(listless.map(({ id }) => ({ kind: 'decklist', entrant: id, decklist: DECKLIST })));
    const round = rounds.at(-1);
    if (stage !== 'running' || round.begunAt === undefined) return;
    const waiting = round.matches.filter(({ players, outcome, code }) => players[1] !== null && !outcome && !code);
    for (const { table } of waiting)
      this.take([{ kind: 'tableOpened', round: round.number, table, code: `T${this.facts.length}` }]);
  }
}
