import { type ReactNode, useEffect } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { ROUNDS, SIDES } from '../../../../games/mythos/public/constants.ts';
import { t } from '../../../../words/messages.ts';
import { EndOfTime } from '../../../features/events/parts/timer.tsx';
import { useObservable } from '../../../platform/storage/observable.ts';
import { CONTENT_ID } from '../../../ui/keyboard/keep-focus.ts';
import { ask } from '../../../ui/kit/ask.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { ClosingButton, Dialog } from '../../../ui/kit/dialog.tsx';
import { Grid, Row, Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TabTitle } from '../../../ui/page/page.tsx';
import { Clocks } from './clocks.tsx';
import { Missions, Player } from './counters.tsx';
import { change, keptGame, latestOf, lossToNewGame, startGame, undo } from './kept-game.ts';
import { CLOCK_MINUTES, NewGame } from './new-game.tsx';
import { nextRound, pointsOf, type Score, winnerOf } from './score.ts';
import styles from './scorekeeper.module.css';

function verdictOn(score: Score): string {
  const [most = 0, fewest = 0] = SIDES.map((side) => pointsOf(score, side)).sort((one, other) => other - one);
  return t(most === fewest ? '{name} wins, {most} to {fewest}, by the Edge.' : '{name} wins, {most} to {fewest}.', {
    name: score.names[winnerOf(score)],
    most,
    fewest,
  });
}

/** Starts the game that a link names, but asks first if another is under way. */
async function offerGame(names: Score['names'], minutes: number): Promise<void> {
  const loss = lossToNewGame();
  const question = { title: t('Start a new game?'), confirm: t('Start the new game'), decline: t('Keep this game') };
  if (!loss || (await ask({ ...question, text: loss }))) startGame(names, minutes);
}

export function ScorekeeperPage(): ReactNode {
  const { scores, clock } = useObservable(keptGame);
  const score = latestOf(scores);
  const navigate = useNavigate();
  const [search, setSearch] = useSearchParams();
  // An event's link names the players. Coming back to the same two keeps their game.
  useEffect(() => {
    const [a, b] = [search.get('a')?.slice(0, 40), search.get('b')?.slice(0, 40)];
    if (!a || !b) return;
    const minutes = CLOCK_MINUTES.find((value) => String(value) === search.get('clock')) ?? 0;
    const now = keptGame.get();
    if (now.scores.at(-1)?.names.join() !== `${a},${b}` || (minutes > 0 && !now.clock)) void offerGame([a, b], minutes);
    setSearch({}, { replace: true });
  }, [search, setSearch]);
  const round = score.missions.length;
  const callTime = (): void => change({ ...score, isOver: true });
  return (
    <Stack as="main" gap={2} id={CONTENT_ID} className={styles.keeper}>
      <TabTitle page={t('Scorekeeper')} />
      <Row as="header" justify="between" gap={1}>
        <Button variant="quiet" onClick={() => (history.state?.idx ? navigate(-1) : navigate('/'))}>
          {t('Back // to the page before')}
        </Button>
        <h1>{t('Round {round} of {rounds}', { round, rounds: ROUNDS })}</h1>
        <NewGame key={score.names.join()} names={score.names} minutes={clock?.minutes ?? 0} />
      </Row>
      {clock && <Clocks clock={clock} names={score.names} />}
      <Grid min={140} gap={2}>
        {SIDES.map((side) => (
          <Player key={side} score={score} side={side} />
        ))}
      </Grid>
      {score.isOver ? <Note tone="good">{verdictOn(score)}</Note> : <Missions score={score} />}
      <Row as="footer" grow="all">
        <Button disabled={scores.length < 2} onClick={undo}>
          {t('Undo')}
        </Button>
        <Dialog
          title={t('End of time')}
          trigger={<Button disabled={score.isOver}>{t('Time // a button: time is called')}</Button>}
          actions={<ClosingButton onClick={callTime}>{t('Count the game as it stands')}</ClosingButton>}
        >
          <EndOfTime />
        </Dialog>
        <Button variant="primary" disabled={score.isOver} onClick={() => change(nextRound(score))}>
          {round === ROUNDS ? t('End the game') : t('Next round')}
        </Button>
      </Row>
      <Hint>
        {t(
          'Set what each Mission is worth, with its rank’s bonus, and tap whoever wins it this round. A round starts at 5 Chakra. Add 1 for each Character in play, and any CHAKRA +X.',
        )}
      </Hint>
    </Stack>
  );
}
