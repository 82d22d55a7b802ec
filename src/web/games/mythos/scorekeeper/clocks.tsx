import type { ReactNode } from 'react';
import { opponentOf, SIDES } from '../../../../games/mythos/public/constants.ts';
import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { useNow } from '../../../platform/device/use-now.ts';
import { minutesAndSeconds } from '../../../play/table/time-left.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { runClock } from './kept-game.ts';
import { type ChessClock, type Score, timeLeft } from './score.ts';
import styles from './scorekeeper.module.css';

export function Clocks({ clock, names }: { clock: ChessClock; names: Score['names'] }): ReactNode {
  const now = useNow();
  const out = SIDES.filter((side) => timeLeft(clock, side, now) === 0).map((side) => names[side]);
  return (
    <>
      <Row grow="all" className={styles.clocks}>
        {SIDES.map((side) => (
          <Button
            key={side}
            large
            variant={clock.running === side ? 'primary' : 'plain'}
            onClick={() => runClock(opponentOf(side))}
            title={t('{name} is done', { name: names[side] })}
          >
            {minutesAndSeconds(Math.ceil(timeLeft(clock, side, now) / 1000))}
          </Button>
        ))}
        <Button disabled={clock.running === null} onClick={() => runClock(null)}>
          {t('Pause')}
        </Button>
      </Row>
      {clock.running === null && out.length === 0 && <Hint>{t('Tap your own clock to start your opponent’s.')}</Hint>}
      {out.length > 0 && (
        <Note tone="bad">
          {t('Out of time: {names}. They must pass, and that pass does not take the Edge (E7.4).', {
            names: listed(out),
          })}
        </Note>
      )}
    </>
  );
}
