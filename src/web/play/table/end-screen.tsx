import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'react-router';
import { type Outcome, verdictOf } from '../../../core/outcome.ts';
import { capitalised } from '../../../core/phrase.ts';
import type { Seat } from '../../../core/rules.ts';
import { matchLine, outcomeTitle } from '../../../games/outcome-words.ts';
import { matchGoesOn } from '../../../host/match.ts';
import type { ClockStatus, MatchStatus } from '../../../protocol/messages.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Clock } from './clock.tsx';
import styles from './parts.module.css';
import { Sheet } from './sheet.tsx';
import { nameAt, useSeated } from './sitting-context.ts';
import { loneSeat } from './use-sitting.ts';

/** Long enough to read the score. */
const INTERVAL_SECONDS = 15;

function MatchScore({ match }: { match: MatchStatus }): ReactNode {
  const { wins, game, winner } = match;
  const sitting = useSeated();
  const score = wins.map((won, seat) => `${nameAt(sitting, seat)} ${won}`).join(', ');
  const lead = matchGoesOn(match) ? `After game ${game}` : matchLine(winner, sitting.voice);
  return <p className={styles.matchScore}>{`${lead}: ${score}`}</p>;
}

function WhoStarts({ chooser, game }: { chooser: Seat; game: number }): ReactNode {
  const sitting = useSeated();
  const { shown, people, voice, sendAs } = sitting;
  const name = nameAt(sitting, chooser);
  if (!people.includes(chooser))
    return <p className={styles.aside}>{`${name} is choosing who starts game ${game}.`}</p>;
  return (
    <>
      <p className={styles.aside}>{`${people.length > 1 ? `${name}, choose` : 'Choose'} who starts game ${game}.`}</p>
      {[...shown.seats.keys()].map((first) => (
        <Button key={first} variant="primary" data-lit onClick={() => sendAs(chooser, { type: 'nextGame', first })}>
          {voice.name(first) === nameAt(sitting, first) ? `${voice.name(first)} starts` : 'I start'}
        </Button>
      ))}
    </>
  );
}

/** Counts down to the match's next game. Whoever chose its first player has seen enough already. */
function useInterval(): ClockStatus | undefined {
  const { table, shown, people } = useSeated();
  const { match, outcome } = shown.status;
  const choseHere = people.some((seat) => outcome && verdictOf(outcome, seat) === 'lost');
  const [countdown, setCountdown] = useState<ClockStatus>();
  const goOn = useEffectEvent(() => table.onNextGame?.());
  const isDue = match?.next !== undefined && table.onNextGame !== undefined;
  useEffect(() => {
    if (!isDue) return;
    const seconds = choseHere ? 0 : INTERVAL_SECONDS;
    if (seconds > 0) setCountdown({ kind: 'game', seconds: 0, left: [seconds * 1000], running: [0] });
    const timer = setTimeout(goOn, seconds * 1000);
    return () => clearTimeout(timer);
  }, [isDue, choseHere]);
  return countdown;
}

function NextGame({ first, game, countdown }: { first: Seat; game: number; countdown?: ClockStatus }): ReactNode {
  const { table, voice } = useSeated();
  return (
    <>
      <p className={styles.aside}>
        {`${capitalised(voice.name(first))} will start game ${game}. `}
        {countdown && <Clock clock={countdown} seat={0} label="Time to the next game" />}
      </p>
      {table.onNextGame && (
        <Button variant="primary" data-lit onClick={table.onNextGame}>
          Go to game {game}
        </Button>
      )}
    </>
  );
}

/** `children` say how the score came about. */
export function EndScreen({ outcome, children }: { outcome: Outcome; children: ReactNode }): ReactNode {
  const { table, shown, voice } = useSeated();
  const { onSaveRecord, onReplay, onReview, onRematch, rematchOfferedBy, leaveTo, afterword } = table;
  const { match } = shown.status;
  const countdown = useInterval();
  const actions =
    match && matchGoesOn(match) ? (
      <>
        {match.chooser !== undefined && <WhoStarts chooser={match.chooser} game={match.game + 1} />}
        {match.next !== undefined && <NextGame first={match.next} game={match.game + 1} countdown={countdown} />}
      </>
    ) : (
      <>
        {rematchOfferedBy !== undefined && (
          <p className={styles.aside} role="status">
            {rematchOfferedBy} offers a rematch.
          </p>
        )}
        {onSaveRecord && <Button onClick={onSaveRecord}>Save record</Button>}
        {onReplay && <Button onClick={onReplay}>Replay</Button>}
        {onReview && <Button onClick={onReview}>Review</Button>}
        {table.endActions}
        {onRematch && (
          <Button variant="primary" data-lit onClick={onRematch}>
            Rematch
          </Button>
        )}
        {!onRematch && leaveTo !== undefined && (
          <Button variant="primary" asChild>
            <Link to={leaveTo} data-lit>
              Continue
            </Link>
          </Button>
        )}
      </>
    );
  return (
    <Sheet title={outcomeTitle(outcome, voice, loneSeat(table.localSeats))} actions={actions}>
      {match && <MatchScore match={match} />}
      {children}
      {afterword}
    </Sheet>
  );
}
