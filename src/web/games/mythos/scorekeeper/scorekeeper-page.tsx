import { type ReactNode, useEffect, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { ROUNDS, SIDES } from '../../../../games/mythos/public/terms.ts';
import shared from '../../../features/events/parts/events.module.css';
import { EndOfTime } from '../../../features/events/parts/timer.tsx';
import { useObservable } from '../../../platform/storage/observable.ts';
import { CONTENT_ID } from '../../../ui/keyboard/keep-focus.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Clocks } from './clocks.tsx';
import { Missions, Player } from './counters.tsx';
import { change, FIRST_SCORE, keptGame, startGame, undo } from './kept-game.ts';
import { CLOCKS, NewGame } from './new-game.tsx';
import { nextRound, pointsOf, type Score, winnerOf } from './score.ts';
import styles from './scorekeeper.module.css';

function verdictOn(score: Score): string {
  const [most, fewest] = SIDES.map((side) => pointsOf(score, side)).sort((one, other) => other - one);
  return `${score.names[winnerOf(score)]} wins, ${most} to ${fewest}${most === fewest ? ', by the Edge' : ''}.`;
}

export function ScorekeeperPage(): ReactNode {
  const { scores, clock } = useObservable(keptGame);
  const score = scores.at(-1) ?? FIRST_SCORE;
  const navigate = useNavigate();
  const [search, setSearch] = useSearchParams();
  // An event's link names the players. Coming back to the same two keeps their game.
  useEffect(() => {
    const [a, b] = [search.get('a')?.slice(0, 40), search.get('b')?.slice(0, 40)];
    if (!a || !b) return;
    const minutes = CLOCKS.find(({ value }) => String(value) === search.get('clock'))?.value ?? 0;
    const now = keptGame.get();
    if (now.scores.at(-1)?.names.join() !== `${a},${b}` || (minutes > 0 && !now.clock)) startGame([a, b], minutes);
    setSearch({}, { replace: true });
  }, [search, setSearch]);
  const round = score.missions.length;
  const [isTime, setTime] = useState(false);
  const callTime = (): void => {
    change({ ...score, isOver: true });
    setTime(false);
  };
  return (
    <main id={CONTENT_ID} className={styles.keeper}>
      <title>Scorekeeper · Shinobi Table</title>
      <header>
        <Button variant="quiet" onClick={() => (history.state?.idx ? navigate(-1) : navigate('/'))}>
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
      {score.isOver ? <Note tone="good">{verdictOn(score)}</Note> : <Missions score={score} />}
      <footer>
        <Button disabled={scores.length < 2} onClick={undo}>
          Undo
        </Button>
        <Dialog
          title="End of time"
          trigger={<Button disabled={score.isOver}>Time</Button>}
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
        Set what each Mission is worth, with its rank’s bonus, and tap whoever wins it this round. A round starts at 5
        Chakra. Add 1 for each Character in play, and any CHAKRA +X.
      </p>
    </main>
  );
}
