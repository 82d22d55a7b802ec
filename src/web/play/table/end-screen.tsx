import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'react-router';
import { type Outcome, verdictOf } from '../../../core/outcome.ts';
import type { Seat } from '../../../core/rules.ts';
import { playerNoun } from '../../../core/voice.ts';
import { matchLine, outcomeTitle } from '../../../games/outcome-words.ts';
import { matchGoesOn } from '../../../host/match.ts';
import type { ClockStatus, MatchStatus } from '../../../protocol/messages.ts';
import { t } from '../../../words/messages.ts';
import { capitalised, sayText } from '../../../words/phrase.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Clock } from './clock.tsx';
import { nameAt, useLiveTable } from './live-table.ts';
import styles from './parts.module.css';
import { Sheet } from './sheet.tsx';
import { loneSeat } from './use-connected-table.ts';

/** Long enough to read the score. */
const BETWEEN_GAMES_SECONDS = 15;

function MatchScore({ match }: { match: MatchStatus }): ReactNode {
  const { wins, game, winner } = match;
  const live = useLiveTable();
  const score = wins.map((won, seat) => `${nameAt(live, seat)} ${won}`).join(', ');
  const soFar = game === 0 ? t('The match starts again') : t('After game {game}', { game });
  const lead = matchGoesOn(match) ? soFar : matchLine(winner, live.voice);
  return <p className={styles.matchScore}>{t('{label}: {text}', { label: lead, text: score })}</p>;
}

function WhoStarts({ chooser, game }: { chooser: Seat; game: number }): ReactNode {
  const live = useLiveTable();
  const { shown, people, voice, sendAs } = live;
  const name = nameAt(live, chooser);
  if (!people.includes(chooser))
    return <p className={styles.aside}>{t('{name} is choosing who starts game {game}.', { name, game })}</p>;
  return (
    <>
      <p className={styles.aside}>
        {t(people.length > 1 ? '{name}, choose who starts game {game}.' : 'Choose who starts game {game}.', {
          name,
          game,
        })}
      </p>
      {[...shown.seats.keys()].map((first) => (
        <Button key={first} variant="primary" data-lit onClick={() => sendAs(chooser, { type: 'nextGame', first })}>
          {first === voice.you ? t('I start') : t('{player} starts', { player: voice.name(first) })}
        </Button>
      ))}
    </>
  );
}

/** Counts down to the match's next game. Whoever chose its first player has read the score, and goes at once. */
function useNextGameCountdown(): ClockStatus | undefined {
  const { table, shown, people } = useLiveTable();
  const { match, outcome } = shown.status;
  const choseHere = people.some((seat) => outcome && verdictOf(outcome, seat) === 'lost');
  const [countdown, setCountdown] = useState<ClockStatus>();
  const goOn = useEffectEvent(() => table.onNextGame?.());
  const isDue = match?.next !== undefined && table.onNextGame !== undefined;
  useEffect(() => {
    if (!isDue) return;
    const seconds = choseHere ? 0 : BETWEEN_GAMES_SECONDS;
    if (seconds > 0) setCountdown({ kind: 'game', seconds: 0, left: [seconds * 1000], running: [0] });
    const timer = setTimeout(goOn, seconds * 1000);
    return () => clearTimeout(timer);
  }, [isDue, choseHere]);
  return countdown;
}

function NextGame({ first, game, countdown }: { first: Seat; game: number; countdown?: ClockStatus }): ReactNode {
  const { table, voice } = useLiveTable();
  return (
    <>
      <p className={styles.aside}>
        {capitalised(sayText('{player} will start game {game}.', { player: playerNoun(voice, first), game }))}{' '}
        {countdown && <Clock clock={countdown} seat={0} label={t('Time to the next game')} />}
      </p>
      {table.onNextGame && (
        <Button variant="primary" data-lit onClick={table.onNextGame}>
          {t('Go to game {game}', { game })}
        </Button>
      )}
    </>
  );
}

/** `children` say how the score came about. */
export function EndScreen({ outcome, children }: { outcome: Outcome; children: ReactNode }): ReactNode {
  const { table, shown, voice } = useLiveTable();
  const { onSaveRecord, onReplay, onReview, onRematch, rematchOfferedBy, leaveTo, afterword } = table;
  const { match } = shown.status;
  const countdown = useNextGameCountdown();
  const overruling = table.overruling?.(shown.status);
  // The desk has taken this game back from its winner.
  const isUndone =
    match && matchGoesOn(match) && match.wins.some((won, seat) => won === 0 && verdictOf(outcome, seat) === 'won');
  const isChanged = overruling !== undefined || isUndone;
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
            {t('{player} offers a rematch.', { player: rematchOfferedBy })}
          </p>
        )}
        {onSaveRecord && <Button onClick={onSaveRecord}>{t('Save record')}</Button>}
        {onReplay && <Button onClick={onReplay}>{t('Replay')}</Button>}
        {onReview && <Button onClick={onReview}>{t('Review')}</Button>}
        {table.endActions}
        {onRematch && (
          <Button variant="primary" data-lit onClick={onRematch}>
            {t('Rematch')}
          </Button>
        )}
        {!onRematch && leaveTo !== undefined && (
          <Button variant="primary" asChild>
            <Link to={leaveTo} data-lit>
              {t('Continue')}
            </Link>
          </Button>
        )}
      </>
    );
  return (
    <Sheet
      title={isChanged ? t('The result has changed') : outcomeTitle(outcome, voice, loneSeat(table.localSeats))}
      actions={actions}
    >
      {overruling && <p className={styles.matchScore}>{overruling}</p>}
      {!overruling && match && <MatchScore match={match} />}
      {!isChanged && children}
      {afterword}
    </Sheet>
  );
}
