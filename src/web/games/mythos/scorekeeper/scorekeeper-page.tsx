import { type ReactNode, useEffect } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { ROUNDS, SIDES } from '../../../../games/mythos/public/constants.ts';
import { t } from '../../../../words/messages.ts';
import { useWakeLock } from '../../../platform/device/use-wake-lock.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { CONTENT_ID } from '../../../ui/keyboard/keep-focus.ts';
import { ask } from '../../../ui/kit/ask.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Grid, Row, Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TabTitle } from '../../../ui/page/page.tsx';
import { Clocks } from './clocks.tsx';
import { Missions, Player } from './counters.tsx';
import { change, keptGame, LONGEST_NAME, latestOf, lossToNewGame, startGame, undo } from './kept-game.ts';
import { CLOCK_MINUTES, NewGame } from './new-game.tsx';
import { nextRound, verdictOn } from './score.ts';
import styles from './scorekeeper.module.css';
import { TimeDialog } from './time-dialog.tsx';

/**
 * An event's link names the players, the clock and, as `game`, which of their games it is. The same link leads back to
 * the game that it began. Another starts a new one, but asks first if one is under way.
 */
async function followLink(search: URLSearchParams): Promise<void> {
  const nameAt = (key: string): string => search.get(key)?.slice(0, LONGEST_NAME) ?? '';
  const minutes = CLOCK_MINUTES.find((value) => String(value) === search.get('clock')) ?? 0;
  const link = search.toString();
  if (link === keptGame.get().link) return;
  const loss = lossToNewGame();
  const question = { title: t('Start a new game?'), confirm: t('Start the new game'), decline: t('Keep this game') };
  if (!loss || (await ask({ ...question, text: loss }))) startGame([nameAt('a'), nameAt('b')], minutes, link);
}

export function ScorekeeperPage(): ReactNode {
  const { scores, clock } = useObservable(keptGame);
  const score = latestOf(scores);
  const navigate = useNavigate();
  const [search, setSearch] = useSearchParams();
  useWakeLock();
  useEffect(() => {
    if (!search.has('a') || !search.has('b')) return;
    void followLink(search);
    setSearch({}, { replace: true });
  }, [search, setSearch]);
  const round = score.missions.length;
  return (
    <Stack as="main" gap={2} id={CONTENT_ID} className={styles.keeper}>
      <TabTitle page={t('Scorekeeper')} />
      <Row as="header" justify="between" gap={1}>
        <Button variant="quiet" onClick={() => (history.state?.idx ? navigate(-1) : navigate('/'))}>
          {t('Back // to the page before')}
        </Button>
        <h1>{t('Round {round} of {rounds}', { round, rounds: ROUNDS })}</h1>
        <NewGame names={score.names} minutes={clock?.minutes ?? 0} />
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
        <TimeDialog score={score} />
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
