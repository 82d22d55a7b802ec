import { type ReactNode, useEffect, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { z } from 'zod';
import { opponentOf, RANKS, ROUNDS, SIDES, type Side } from '../../../games/mythos/rules/terms.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { Note } from '../../design/note.tsx';
import { Segmented } from '../../design/segmented.tsx';
import { Select } from '../../design/select.tsx';
import { TextField } from '../../design/text-field.tsx';
import { useObservable } from '../../storage/observable.ts';
import { preference } from '../../storage/preference.ts';
import { minutesAndSeconds } from '../../table/time-left.ts';
import shared from '../events.module.css';
import { EndOfTime, useNow } from '../timer.tsx';
import {
  type ChessClock,
  clockSchema,
  missionValue,
  newClock,
  newScore,
  nextRound,
  pointsOf,
  runFor,
  type Score,
  scoreSchema,
  timeLeft,
  winnerOf,
} from './score.ts';
import styles from './scorekeeper.module.css';

const UNDO_STEPS = 60;
const FIRST = newScore(['Left', 'Right']);
const CLOCKS = [0, 10, 11, 12, 13, 14, 15].map((value) => ({
  value,
  label: value === 0 ? 'None' : `${value} minutes each`,
}));

/** `scores` has the latest last. */
const kept = preference('scorekeeper', 1, z.object({ scores: z.array(scoreSchema), clock: clockSchema.nullable() }), {
  scores: [FIRST],
  clock: null,
});

function startGame(names: Score['names'], minutes: number): void {
  kept.set({ scores: [newScore(names)], clock: minutes > 0 ? newClock(minutes) : null });
}

function change(score: Score): void {
  const { scores, clock } = kept.get();
  kept.set({ clock, scores: [...scores, score].slice(-UNDO_STEPS) });
}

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

function Clocks({ clock, names }: { clock: ChessClock; names: Score['names'] }): ReactNode {
  const now = useNow();
  const run = (side: Side | null): void => kept.set({ ...kept.get(), clock: runFor(clock, side, Date.now()) });
  const out = SIDES.filter((side) => timeLeft(clock, side, now) === 0).map((side) => names[side]);
  return (
    <>
      <div className={styles.clocks}>
        {SIDES.map((side) => (
          <Button
            key={side}
            large
            variant={clock.running === side ? 'primary' : 'plain'}
            onClick={() => run(opponentOf(side))}
            title={`${names[side]} is done`}
          >
            {minutesAndSeconds(Math.ceil(timeLeft(clock, side, now) / 1000))}
          </Button>
        ))}
        <Button disabled={clock.running === null} onClick={() => run(null)}>
          Pause
        </Button>
      </div>
      {clock.running === null && out.length === 0 && (
        <p className={shared.hint}>Tap your own clock to start your opponent’s.</p>
      )}
      {out.length > 0 && (
        <Note tone="bad">
          Out of time: {out.join(' and ')}. They must pass, and that pass does not take the Edge (E7.4).
        </Note>
      )}
    </>
  );
}

function Player({ score, side }: { score: Score; side: Side }): ReactNode {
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

function Missions({ score }: { score: Score }): ReactNode {
  const winners = [
    { value: 0, label: score.names[0] },
    { value: null, label: '–' },
    { value: 1, label: score.names[1] },
  ] as const;
  return score.missions.map((mission, index) => {
    const rank = RANKS[index];
    const set = (part: Partial<typeof mission>): void =>
      change({ ...score, missions: score.missions.with(index, { ...mission, ...part }) });
    const value = (
      <>
        {missionValue(mission.base, index)}
        <small>{`${rank}: ${mission.base}+${index + 1}`}</small>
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

function NewGame({ names: before, minutes: had }: { names: Score['names']; minutes: number }): ReactNode {
  const [open, setOpen] = useState(false);
  const [names, setNames] = useState(before);
  const [minutes, setMinutes] = useState(had);
  const start = (): void => {
    startGame(names, minutes);
    setOpen(false);
  };
  const action = (
    <Button variant="primary" onClick={start}>
      Start afresh
    </Button>
  );
  return (
    <Dialog
      title="New game"
      trigger={<Button variant="quiet">New game</Button>}
      open={open}
      onOpenChange={setOpen}
      actions={action}
    >
      <div className={shared.stack}>
        {SIDES.map((side) => (
          <TextField
            key={side}
            label={side === 0 ? 'On the left' : 'On the right'}
            maxLength={40}
            value={names[side]}
            onChange={({ target }) => setNames(side === 0 ? [target.value, names[1]] : [names[0], target.value])}
          />
        ))}
        <Select label="Chess clock" options={CLOCKS} value={minutes} onChange={setMinutes} />
      </div>
    </Dialog>
  );
}

export function ScorekeeperPage(): ReactNode {
  const { scores, clock } = useObservable(kept);
  const score = scores.at(-1) ?? FIRST;
  const navigate = useNavigate();
  const [search, setSearch] = useSearchParams();
  // An event's link names the players. Coming back to the same two keeps their game.
  useEffect(() => {
    const [a, b] = [search.get('a')?.slice(0, 40), search.get('b')?.slice(0, 40)];
    if (!a || !b) return;
    const minutes = CLOCKS.find(({ value }) => String(value) === search.get('clock'))?.value ?? 0;
    const now = kept.get();
    if (now.scores.at(-1)?.names.join() !== `${a},${b}` || (minutes > 0 && !now.clock)) startGame([a, b], minutes);
    setSearch({}, { replace: true });
  }, [search, setSearch]);
  const round = score.missions.length;
  const [isTime, setTime] = useState(false);
  const callTime = (): void => {
    change({ ...score, isOver: true });
    setTime(false);
  };
  const undo = (): void => kept.set({ clock, scores: scores.slice(0, -1) });
  return (
    <main className={styles.keeper}>
      <title>Scorekeeper · Shinobi Table</title>
      <header>
        <Button variant="quiet" onClick={() => (history.state?.idx ? navigate(-1) : navigate('/events'))}>
          Back
        </Button>
        <h1>
          Round {round} of {ROUNDS}
        </h1>
        <NewGame key={score.names.join()} names={score.names} minutes={clock?.minutes ?? 0} />
      </header>
      {clock && <Clocks clock={clock} names={score.names} />}
      <div className={shared.pair}>
        {SIDES.map((side) => (
          <Player key={side} score={score} side={side} />
        ))}
      </div>
      {score.isOver ? (
        <Note tone="good">{`${score.names[winnerOf(score)]} wins, ${SIDES.map((side) => pointsOf(score, side))
          .sort((a, b) => b - a)
          .join(' to ')}${pointsOf(score, 0) === pointsOf(score, 1) ? ', by the Edge' : ''}.`}</Note>
      ) : (
        <Missions score={score} />
      )}
      <footer>
        <Button disabled={scores.length < 2} onClick={undo}>
          Undo
        </Button>
        <Dialog
          title="End of time"
          trigger={<Button>Time</Button>}
          open={isTime}
          onOpenChange={setTime}
          actions={<Button onClick={callTime}>Count the game as it stands</Button>}
        >
          <EndOfTime />
        </Dialog>
        <Button variant="primary" disabled={score.isOver} onClick={() => change(nextRound(score))}>
          {round === ROUNDS ? 'End the game' : 'Next round'}
        </Button>
      </footer>
      <p className={shared.hint}>
        Set each Mission’s value, and tap whoever wins it this round. A round starts at 5 Chakra. Add 1 for each
        Character in play, and any CHAKRA +X.
      </p>
    </main>
  );
}
