// What a game must do to agree with the event that it is played for.
import type { Concession, GameTypes } from '../core/rules.ts';
import { sameJson } from '../core/same-json.ts';
import type { Act, HostState } from './host-state.ts';
import { gamesIn, matchStatus, winsAfter } from './match.ts';
import { forfeitOfGame, forfeitOfMatch } from './requests.ts';

export interface Ruled {
  /** Games won by each seat. */
  wins: number[];
  /** Once the match is settled. */
  ending?: Concession;
  /** The clock's whole length. */
  seconds: number;
}

/** The next step towards what was ruled. Undefined if there is none, or if it is for the match's next game to take. */
export function actOnRuling<G extends GameTypes>(hostState: HostState<G>, ruled: Ruled): Act<G> | undefined {
  const { record, outcome, terms } = hostState;
  const { wins, ending, seconds } = ruled;
  if (ending) return forfeitOfMatch(hostState, { ...ending, wins });
  if (outcome && matchStatus(record, outcome)?.chooser === undefined) return undefined;
  if (terms.clock && terms.clock.seconds !== seconds) return { kind: 'ruling', seconds };
  const held = winsAfter(record, outcome);
  if (sameJson(held, wins)) return undefined;
  if (gamesIn(wins) <= gamesIn(held)) return { kind: 'ruling', wins };
  const seat = wins.findIndex((won, each) => won <= (held[each] ?? 0));
  return forfeitOfGame(hostState, { kind: 'concede', seat: Math.max(0, seat), ruling: 'loss', wins });
}
