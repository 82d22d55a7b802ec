import type { ReactNode } from 'react';
import { isMistake, type Verdict } from '../../../analysis/review-costs.ts';
import type { Moment } from '../../../analysis/review-moments.ts';
import type { TurningPoint } from '../../../analysis/review-turning-points.ts';
import { playerNoun, type Voice } from '../../../core/voice.ts';
import { t } from '../../../words/messages.ts';
import { sayText } from '../../../words/phrase.ts';
import type { GameScreens } from '../../play/client/game-screens.ts';
import { percent } from '../../play/hint/percent.ts';
import { Row } from '../../ui/kit/layout.tsx';
import styles from './turning-point.module.css';
import { changeOf, gradeOf, type Kind, pointsLost } from './wording.ts';

/** A turning point as the page names it. */
export interface Listed extends TurningPoint {
  /** Its place in the list, and on the chart. */
  number: number;
  kind: Kind;
  title: string;
  /** The round or turn. */
  time: string;
}

interface HeadProps {
  kind?: Kind;
  number?: number;
  title: string;
  time?: string;
  figure?: string;
  margin?: number;
}

export function Head({ kind, number, title, time, figure, margin = 0 }: HeadProps): ReactNode {
  const spread = Math.round(100 * margin);
  return (
    <Row as="span" className={styles.head} data-kind={kind}>
      {number && <b className={styles.number}>{number}</b>} <b>{title}</b> <span>{time}</span>{' '}
      <span className={styles.size}>
        <b>{figure}</b>
        {spread > 0 && ` ±${spread}`}
      </span>{' '}
    </Row>
  );
}

export function PointHead({ point }: { point: Listed }): ReactNode {
  return <Head {...point} figure={changeOf(point.from, point.to)} margin={point.mistake?.verdict.margin} />;
}

/** For a decision that is not on the list. */
export function VerdictHead({ verdict, time }: { verdict: Verdict; time: string }): ReactNode {
  const { chances, margin } = verdict;
  const lost = pointsLost(verdict);
  const cost = lost > 0 && { figure: changeOf(chances.best, chances.made), margin };
  if (isMistake(verdict)) return <Head kind="own" title={gradeOf(lost)} time={time} {...cost} />;
  return <Head title={t(cost ? 'Not clearly worse' : 'Best move')} time={time} {...cost} />;
}

interface SummaryProps {
  point: Listed;
  /** The reviewed player's. */
  moments: Moment[];
  voice: Voice;
  screens: GameScreens;
}

function causeOf({ point: { kind, seat, at }, moments, voice, screens }: SummaryProps): string {
  const player = playerNoun(voice, seat);
  const moment = moments[at];
  if (kind === 'own' && moment?.decided)
    return screens.describeChoice(moment.view, moment.decided.decision, moment.decided.choice);
  if (kind === 'other') return sayText('Judged by what {player} could know', { player });
  if (kind === 'reveal') return t('What came to light');
  return sayText('After {player_person, select, you {your} other {{player}’s}} move', { player });
}

/** It never names the better move, which the player may want to find. */
export function Summary(props: SummaryProps): ReactNode {
  const { point } = props;
  return (
    <span className={styles.summary}>
      <PointHead point={point} />
      <span className={styles.cause}>
        <span>{causeOf(props)}</span>{' '}
        <span>
          {t('{from} → {to} // a chance before and after', { from: percent(point.from), to: percent(point.to) })}
        </span>
      </span>
    </span>
  );
}
