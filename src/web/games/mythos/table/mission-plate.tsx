import type { ReactNode } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { missionCardOf } from '../../../../games/mythos/cards/pinned.ts';
import { opponentOf } from '../../../../games/mythos/public/constants.ts';
import type { Figures, Rank, Side } from '../../../../games/mythos/public/types.ts';
import { cardLines } from '../../../../games/mythos/wording/card-text.ts';
import { t } from '../../../../words/messages.ts';
import { Counter } from '../../../play/table/counter.tsx';
import { useMarks } from '../../../play/table/guide.ts';
import { Inspectable } from '../../../play/table/inspectable.tsx';
import { spring, useEntrance } from '../../../play/table/motion.ts';
import { partyOf } from '../../../play/table/scene.ts';
import { useRevision } from '../card/revision.ts';
import { MissionDetail } from './details.tsx';
import styles from './mission-plate.module.css';
import { optionsAt } from './offers.ts';
import { useScene } from './scene.ts';

const TURN_UP = spring({ frequency: 22.4, damping: 0.56 }, (progress) => ({ rotate: `y ${90 - 90 * progress}deg` }));
const GROW = spring({ frequency: 32, damping: 0.5 }, (progress) => ({ scale: 0.3 + 0.7 * progress }));

function Award({ winner, amount }: { winner?: Side; amount: number }): ReactNode {
  const { near } = useScene();
  return (
    <span ref={useEntrance(GROW)} className={styles.award} aria-hidden data-party={partyOf(winner, near)}>
      {winner === undefined ? t('Nobody') : `+${amount}`}
    </span>
  );
}

interface MissionPlateProps {
  rank: Rank;
  card: CardId;
  figures: Figures['missions'][number];
  /** The card in hand could be attached to it. */
  lit?: boolean;
  onPress?(): void;
}

export function MissionPlate({ rank, card, figures, lit, onPress }: MissionPlateProps): ReactNode {
  const { near, names, event, question } = useScene();
  const marks = useMarks();
  const mission = missionCardOf(useRevision(), card);
  const { value, scoringsLeft, totals, leader, times } = figures;
  const scored = event?.type === 'scored' && event.mission === rank ? event : undefined;
  const box = useEntrance<HTMLDivElement>(event?.type === 'roundBegan' && TURN_UP);
  const far = opponentOf(near);
  const total = (side: Side): ReactNode => (
    <span className={styles.total} data-party={partyOf(side, near)} data-leads={side === leader}>
      <Counter value={totals[side]} />
    </span>
  );
  const label = [
    t('Mission {mission}, {name}', { mission: rank, name: mission.name }),
    t(
      '{value, plural, one {# point} other {# points}}{times, plural, =1 {} other { paid twice}}, {scoringsLeft, plural, one {# scoring} other {# scorings}} left',
      { value, times, scoringsLeft },
    ),
    `${names[near]} ${totals[near]}, ${names[far]} ${totals[far]}`,
    leader === undefined ? t('Leading: nobody') : t('Leading: {player}', { player: names[leader] ?? '' }),
  ].join('. ');
  return (
    <div ref={box} className={styles.box} data-anchor={`mission-${rank}`} data-scored={scored !== undefined}>
      <Inspectable
        className={styles.plate}
        heading={t('Mission {mission}', { mission: rank })}
        detail={<MissionDetail card={card} rank={rank} figures={figures} />}
        aria-label={label}
        data-party={partyOf(leader, near)}
        data-host={lit}
        {...marks({ spot: `mission ${rank}`, targetOf: question && optionsAt(question, rank) })}
        onPress={onPress}
      >
        <span className={styles.rank}>{rank}</span>
        {total(far)}
        <span className={styles.value}>
          {value}
          {times > 1 ? <span className={styles.times}>×{times}</span> : <small> {t('pts')}</small>}
        </span>
        <span className={styles.words}>
          <span className={styles.name}>{mission.name}</span>
          <span className={styles.text} data-clamped>
            {cardLines(mission)
              .map(({ tag, text }) => (tag === 'SCORE' ? `SCORE: ${text}` : text))
              .join(' ')}
          </span>
        </span>
        {total(near)}
        <span className={styles.scorings}>
          <span>{t('scores')} </span>
          {scoringsLeft}×
        </span>
      </Inspectable>
      {scored && <Award winner={scored.winner} amount={scored.amount} />}
    </div>
  );
}
