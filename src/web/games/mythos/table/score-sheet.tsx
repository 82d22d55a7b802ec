import type { ReactNode } from 'react';
import { type Outcome, verdictOf } from '../../../../core/outcome.ts';
import type { Voice } from '../../../../core/phrase.ts';
import { opponentOf, RANKS } from '../../../../games/mythos/public/terms.ts';
import type { EventOf, MythosEvent, Side } from '../../../../games/mythos/public/types.ts';
import { logLine } from '../../../../games/mythos/wording/log.ts';
import { outcomeLine } from '../../../../games/outcome-words.ts';
import styles from './score-sheet.module.css';
import { partyOf, useScene } from './table-context.ts';
import { Words } from './words.tsx';

function Scoring({ payments: [scored, again] }: { payments: EventOf<'scored'>[] }): ReactNode {
  const { near, names } = useScene();
  if (!scored) return <td />;
  const { winner, amount, totals } = scored;
  return (
    <td data-party={winner === undefined ? undefined : partyOf(winner, near)}>
      <b>{winner === undefined ? 'Nobody' : `+${amount + (again?.amount ?? 0)} ${names[winner]}`}</b>
      <small>
        {totals[near]} to {totals[opponentOf(near)]}
      </small>
      {again && <small>paid twice</small>}
    </td>
  );
}

/** How the score came about: every scoring of every Mission, then the points that effects gave. */
export function ScoreSheet({ log, outcome, voice }: { log: MythosEvent[]; outcome: Outcome; voice: Voice }): ReactNode {
  const { near, names } = useScene();
  const scorings = log.filter((event) => event.type === 'scored');
  const bonuses = log.filter((event) => event.type === 'points');
  const needsTelling = outcome.timeCalled || outcome.seats.some(({ reason }) => reason !== 'score');
  const total = (side: Side): ReactNode => (
    <p data-party={partyOf(side, near)} data-won={verdictOf(outcome, side) === 'won'}>
      <b>{outcome.seats[side]?.score}</b> <span>{names[side]}</span>
    </p>
  );
  return (
    <div className={styles.sheet}>
      {needsTelling && <p>{outcomeLine('mythos', outcome, voice)}.</p>}
      <div className={styles.totals}>
        {total(near)}
        {total(opponentOf(near))}
      </div>
      {scorings.length > 0 && (
        <table aria-label="Points from Missions">
          <thead>
            <tr>
              <th scope="col">Round</th>
              {RANKS.map((rank) => (
                <th key={rank} scope="col">
                  Mission {rank}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...new Set(scorings.map(({ round }) => round))].map((round) => (
              <tr key={round}>
                <th scope="row">{round}</th>
                {RANKS.map((rank) => (
                  <Scoring
                    key={rank}
                    payments={scorings.filter((event) => event.round === round && event.mission === rank)}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {[...bonuses.entries()].map(([place, bonus]) => (
        <p key={place}>
          <Words phrase={logLine(bonus, voice)} />
        </p>
      ))}
    </div>
  );
}
