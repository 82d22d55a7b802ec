import type { ReactNode } from 'react';
import { RANKS } from '../../../../games/mythos/public/terms.ts';
import type { Side } from '../../../../games/mythos/public/types.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { change } from './kept-game.ts';
import { missionValue, pointsOf, type Score } from './score.ts';
import styles from './scorekeeper.module.css';

function Stepper({ label, value, onStep }: { label: string; value: ReactNode; onStep(by: number): void }): ReactNode {
  return (
    <div className={styles.stepper}>
      <Button aria-label={`${label}: one less`} onClick={() => onStep(-1)}>
        −
      </Button>
      <output aria-label={label}>{value}</output>
      <Button aria-label={`${label}: one more`} onClick={() => onStep(1)}>
        +
      </Button>
    </div>
  );
}

export function Player({ score, side }: { score: Score; side: Side }): ReactNode {
  const name = score.names[side];
  const step = (key: 'chakra' | 'banked', by: number): void => {
    const counts: [number, number] = [...score[key]];
    counts[side] += by;
    if ((key === 'chakra' ? counts[side] : pointsOf(score, side) + by) >= 0) change({ ...score, [key]: counts });
  };
  return (
    <section className={styles.player} aria-label={name}>
      <h2>{name}</h2>
      <Stepper
        label={`${name}’s points`}
        value={
          <>
            {pointsOf(score, side)}
            <small>points</small>
          </>
        }
        onStep={(by) => step('banked', by)}
      />
      <Stepper
        label={`${name}’s Chakra`}
        value={
          <>
            {score.chakra[side]}
            <small>Chakra</small>
          </>
        }
        onStep={(by) => step('chakra', by)}
      />
      <Button variant={score.edge === side ? 'primary' : 'plain'} onClick={() => change({ ...score, edge: side })}>
        {score.edge === side ? 'Has the Edge' : 'Take the Edge'}
      </Button>
    </section>
  );
}

export function Missions({ score }: { score: Score }): ReactNode {
  const winners = [
    { value: 0, label: score.names[0] },
    { value: null, label: 'Nobody' },
    { value: 1, label: score.names[1] },
  ] as const;
  return score.missions.map((mission, index) => {
    const rank = RANKS[index];
    const set = (part: Partial<typeof mission>): void =>
      change({ ...score, missions: score.missions.with(index, { ...mission, ...part }) });
    const value = (
      <>
        {missionValue(mission.base, index)}
        <small>Mission {rank}</small>
      </>
    );
    return (
      <div key={rank} className={styles.mission}>
        <Stepper
          label={`Value of Mission ${rank}`}
          value={value}
          onStep={(by) => set({ base: Math.max(0, mission.base + by) })}
        />
        <Segmented<Side | null>
          label={`Who wins Mission ${rank}`}
          hideLabel
          options={winners}
          value={mission.winner}
          onChange={(winner) => set({ winner })}
        />
      </div>
    );
  });
}
