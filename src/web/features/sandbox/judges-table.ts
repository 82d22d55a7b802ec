// A real Host, with the judge in every seat.
import { type Action, actionOf } from '../../../core/action.ts';
import type { Game } from '../../../core/game.ts';
import { type Notation, playerName, type Scenario } from '../../../core/notation.ts';
import type { Move } from '../../../core/record.ts';
import type { GameTypes, Seat } from '../../../core/rules.ts';
import { Host } from '../../../host/host.ts';
import { openRecordAt } from '../../../host/live-game.ts';
import type { Connection, HostMessage } from '../../../protocol/messages.ts';

/** The first `at` moves stand. The rest were undone, and stay until a different move is made. */
export interface Line<G extends GameTypes = GameTypes> {
  moves: Action<G>[];
  at: number;
}

export interface JudgesTable<G extends GameTypes = GameTypes> {
  seats: Seat[];
  /** Sees every card, and carries the decision of whoever must make one. */
  connection: Connection<G>;
  /** `aim` is given how many moves stand once earlier calls are done, and says how many should. */
  goTo(aim: (at: number) => number): Promise<void>;
  close(): Promise<void>;
}

function withMove<G extends GameTypes>({ moves, at }: Line<G>, move: Move<G>): Line<G> {
  const action = actionOf<G>(move);
  const isRepeat = JSON.stringify(moves[at]) === JSON.stringify(action);
  return { moves: isRepeat ? moves : [...moves.slice(0, at), action], at: at + 1 };
}

/** The scenario's position and moves must be possible. `onLine` hears of each later change. */
export async function openJudgesTable<G extends GameTypes>(
  game: Game<G>,
  notation: Notation<G>,
  { position, moves }: Scenario<G>,
  onLine: (line: Line<G>) => void,
): Promise<JudgesTable<G>> {
  const setup = notation.setupOf(position);
  const seats = [...Array(game.seatsIn(setup)).keys()];
  const holders = seats.map((seat) => ({ name: playerName(seat) }));
  const listeners = new Set<(message: HostMessage<G>) => void>();
  let line: Line<G> = { moves, at: 0 };
  let leaping = false;

  const host = await Host.open(game, openRecordAt(game, setup, holders, position), {
    store: {
      append: async (_, entry) => {
        if (entry.kind === 'takeBack') line = { ...line, at: entry.keep };
        else if (entry.kind === 'choice' || entry.kind === 'call') line = withMove(line, entry);
        if (!leaping) onLine(line);
      },
    },
    runBot: () => Promise.reject(new Error('The sandbox has no bots.')),
  });

  /** One move forward is animated. Any other jump ends in a take-back, which makes the table redraw from scratch. */
  const moveTo = async (keep: number): Promise<void> => {
    if (keep === line.at || keep < 0 || keep > line.moves.length) return;
    const isLeap = keep !== line.at + 1;
    leaping = isLeap;
    for (const action of line.moves.slice(line.at, keep)) await host.intervene(() => action);
    leaping = false;
    if (isLeap) await host.intervene(() => ({ kind: 'takeBack', keep }));
  };

  const withDecision = (message: HostMessage<G>): HostMessage<G> => {
    if (!('status' in message)) return message;
    const [seat] = message.status.waitingOn;
    const decision = seat === undefined ? undefined : game.rules.decision(host.hostState.live.state, seat);
    return { ...message, status: { ...message.status, decision }, notice: undefined };
  };

  const connection: Connection<G> = {
    viewer: 'referee',
    subscribe: (listener) => {
      const stop = host.listen('referee', (message) => {
        if (!leaping || message.type !== 'update') listener(withDecision(message));
      });
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
        stop();
      };
    },
    send: async (request) => {
      // Leaving a seat to a bot is not among a judge's choices, so a concession always ends the game.
      const seat = host.hostState.waitingOn[0] ?? 0;
      if (request.type === 'concede') {
        await host.intervene(({ result }) => (result ? undefined : { kind: 'call', call: { kind: 'concede', seat } }));
        return;
      }
      const refusal = await host.request(seat, request);
      if (refusal) for (const listener of listeners) listener(refusal);
    },
  };

  let moving = moveTo(moves.length);
  await moving;
  return {
    seats,
    connection,
    goTo: (aim) => {
      moving = moving.then(() => moveTo(aim(line.at)));
      return moving;
    },
    close: () => host.close(),
  };
}
