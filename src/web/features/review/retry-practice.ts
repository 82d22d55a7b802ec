// A table's Connection to one decision of a finished game. It takes one move, shows it, and goes no further.
import { logUpTo, type Moment } from '../../../analysis/review-moments.ts';
import { perform } from '../../../core/action.ts';
import { present } from '../../../core/assert.ts';
import { type GameRecord, keptMoves } from '../../../core/record.ts';
import { snapshotAfter } from '../../../core/replay.ts';
import type { GameTypes, Rules, Seat } from '../../../core/rules.ts';
import { isSameChoice } from '../../../core/same-choice.ts';
import type { Beat, Connection, HostMessage, Status } from '../../../protocol/messages.ts';

interface Practice<G extends GameTypes> {
  rules: Rules<G>;
  record: GameRecord<G>;
  seat: Seat;
  /** The seat's story, and the decision's place in it. */
  moments: Moment<G>[];
  at: number;
  /** The option that has been tried already. */
  tried?: number;
  onTry(option: number): void;
}

function stateAfter<G extends GameTypes>(rules: Rules<G>, record: GameRecord<G>, count: number): G['state'] {
  const moves = keptMoves(record).slice(0, count);
  const state = rules.fromPosition(snapshotAfter(record, moves).position);
  for (const move of moves.slice(moves.findLastIndex(({ patch }) => patch) + 1)) perform(rules, state, move);
  return state;
}

/** Its `seq` is 0 before the move, and 1 after it. */
export function practise<G extends GameTypes>(practice: Practice<G>): Connection<G> {
  const { rules, record, seat, moments, at, tried, onTry } = practice;
  const { move, decided } = present(moments[at], 'moment');
  const { decision } = present(decided, 'decision');
  const state = stateAfter(rules, record, move);
  const log = logUpTo(moments, at);
  const listeners = new Set<(message: HostMessage<G>) => void>();
  let isOpen = true;

  const status = (): Status<G> => ({
    view: rules.view(state, seat),
    ...(isOpen ? { seq: 0, waitingOn: [seat], decision } : { seq: 1, waitingOn: [] }),
    canTakeBack: false,
    botTakesOver: false,
    standIns: [],
  });
  const play = (option: number): Beat<G>[] => {
    const beats: Beat<G>[] = [];
    isOpen = false;
    rules.apply(state, seat, decision.options[option], (happened) => {
      const event = rules.eventFor(happened, seat);
      if (event !== undefined) beats.push({ event, view: rules.view(rules.clone(state), seat) });
    });
    log.push(...beats.map(({ event }) => event));
    return beats;
  };
  const answer = (choice: G['choice']): HostMessage<G> => {
    if (!isOpen) return { type: 'rejected', problem: 'stale' };
    const option = decision.options.findIndex((each) => isSameChoice(each, choice));
    if (option < 0) return { type: 'refused', reason: present(rules.refusal(state, seat, choice), 'reason') };
    onTry(option);
    return { type: 'update', beats: play(option), status: status() };
  };

  if (tried !== undefined) play(tried);
  return {
    viewer: seat,
    subscribe: (listener) => {
      listeners.add(listener);
      listener({ type: 'sync', seats: record.seats, log: [...log], status: status() });
      return () => listeners.delete(listener);
    },
    send: (request) => {
      const message: HostMessage<G> =
        request.type === 'choose' ? answer(request.choice) : { type: 'rejected', problem: 'notNow' };
      for (const listener of listeners) listener(message);
    },
  };
}
