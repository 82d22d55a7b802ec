import type { ReactNode } from 'react';
import { present } from '../../../../core/assert.ts';
import { RANKS } from '../../../../games/mythos/public/constants.ts';
import type { Side } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { type Option, Segmented } from '../../../ui/kit/segmented.tsx';
import { Stepper } from '../../../ui/kit/stepper.tsx';
import { change } from './kept-game.ts';
import { missionValue, pointsOf, type Score } from './score.ts';
import styles from './scorekeeper.module.css';

export function Player({ score, side }: { score: Score; side: Side }): ReactNode {
  const name = score.names[side];
  const setChakra = (chakra: number): void =>
    change({ ...score, chakra: side === 0 ? [chakra, score.chakra[1]] : [score.chakra[0], chakra] });
  const setPoints = (points: number): void => {
    const banked: Score['banked'] = [...score.banked];
    banked[side] += points - pointsOf(score, side);
    change({ ...score, banked });
  };
  return (
    <Panel title={name} className={styles.player}>
      <Stepper
        compact
        label={t('points')}
        name={t('{name}’s points', { name })}
        value={pointsOf(score, side)}
        onChange={setPoints}
      />
      <Stepper
        compact
        label={t('Chakra')}
        name={t('{name}’s Chakra', { name })}
        value={score.chakra[side]}
        onChange={setChakra}
      />
      <Button variant={score.edge === side ? 'primary' : 'plain'} onClick={() => change({ ...score, edge: side })}>
        {score.edge === side ? t('Has the Edge') : t('Take the Edge')}
      </Button>
    </Panel>
  );
}

export function winnerOptions({ names }: Score): Option<Side | null>[] {
  return [
    { value: 0, label: names[0] },
    { value: null, label: t('Nobody') },
    { value: 1, label: names[1] },
  ];
}

export function Missions({ score }: { score: Score }): ReactNode {
  return score.missions.map((mission, index) => {
    const rank = present(RANKS[index], 'rank');
    const set = (part: Partial<typeof mission>): void =>
      change({ ...score, missions: score.missions.with(index, { ...mission, ...part }) });
    const bonus = missionValue(0, index);
    return (
      <Row key={rank} className={styles.mission}>
        <Stepper
          compact
          label={t('Mission {rank}', { rank })}
          name={t('Value of Mission {rank}', { rank })}
          min={bonus}
          value={mission.base + bonus}
          onChange={(value) => set({ base: value - bonus })}
        />
        <Segmented<Side | null>
          label={t('Who wins Mission {rank}', { rank })}
          hideLabel
          options={winnerOptions(score)}
          value={mission.winner}
          onChange={(winner) => set({ winner })}
        />
      </Row>
    );
  });
}
