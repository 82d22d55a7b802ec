import type { ReactNode } from 'react';
import type { Outcome } from '../../../../core/outcome.ts';
import { opponentOf, RANKS } from '../../../../games/mythos/public/constants.ts';
import type { EventOf } from '../../../../games/mythos/public/types.ts';
import { logLine } from '../../../../games/mythos/wording/log.ts';
import { outcomeLine } from '../../../../games/outcome-words.ts';
import { t } from '../../../../words/messages.ts';
import { partyOf } from '../../../play/table/scene.ts';
import { FinalScores } from '../../../play/table/scores.tsx';
import { useScene } from './scene.ts';
import styles from './score-sheet.module.css';
import { Words } from './words.tsx';

function Scoring({ payments: [scored, again] }: { payments: EventOf<'scored'>[] }): ReactNode {
  const { near, names } = useScene();
  if (!scored) return <td />;
  const { winner, amount, totals } = scored;
  return (
    <td data-party={partyOf(winner, near)}>
      <b>{winner === undefined ? t('Nobody') : `+${amount + (again?.amount ?? 0)} ${names[winner]}`}</b>
      <small>
        {t('{own} to {other} // two totals of Power', { own: totals[near], other: totals[opponentOf(near)] })}
      </small>
      {again && <small>{t('paid twice')}</small>}
    </td>
  );
}

/** How the score came about: every scoring of every Mission, then the points that effects gave. */
export function ScoreSheet({ outcome }: { outcome: Outcome }): ReactNode {
  const { log, voice } = useScene();
  const scorings = log.filter((event) => event.type === 'scored');
  const bonuses = log.filter((event) => event.type === 'points');
  const needsTelling = outcome.timeCalled || outcome.seats.some(({ reason }) => reason !== 'score');
  return (
    <div className={styles.sheet}>
      {needsTelling && <p>{outcomeLine('mythos', outcome, voice)}.</p>}
      <FinalScores outcome={outcome} inSideColours />
      {scorings.length > 0 && (
        <table aria-label={t('Points from Missions')}>
          <thead>
            <tr>
              <th scope="col">{t('Round')}</th>
              {RANKS.map((rank) => (
                <th key={rank} scope="col">
                  {t('Mission {mission}', { mission: rank })}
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
