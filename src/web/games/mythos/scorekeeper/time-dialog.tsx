import { type ReactNode, useState } from 'react';
import { present } from '../../../../core/assert.ts';
import { RANKS } from '../../../../games/mythos/public/constants.ts';
import type { Side } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { EndOfTime } from '../../../features/events/parts/end-of-time.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { ClosingButton, Dialog } from '../../../ui/kit/dialog.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { winnerOptions } from './counters.tsx';
import { change } from './kept-game.ts';
import { endedOnTime, missionValue, type Score, verdictOn } from './score.ts';
import styles from './scorekeeper.module.css';

/** E6.3: there is no winner until each Mission has been evaluated once more. */
export function TimeDialog({ score }: { score: Score }): ReactNode {
  const [winners, setWinners] = useState<(Side | null | undefined)[]>([]);
  const ended = endedOnTime(score, winners);
  return (
    <Dialog
      title={t('End of time')}
      trigger={<Button disabled={score.isOver}>{t('Time // a button: time is called')}</Button>}
      // On the page, “Nobody” is also what a Mission shows until it is evaluated.
      onOpenChange={(open) => open && setWinners(score.missions.map(({ winner }) => winner ?? undefined))}
      actions={
        <Row grow="first">
          <Hint role="status">{ended ? verdictOn(ended) : t('First say who wins each Mission.')}</Hint>
          <ClosingButton variant="primary" disabled={!ended} onClick={() => ended && change(ended)}>
            {t('End the game')}
          </ClosingButton>
        </Row>
      }
    >
      <Stack className={styles.evaluation}>
        <EndOfTime />
        {score.missions.map(({ base }, index) => {
          const rank = present(RANKS[index], 'rank');
          return (
            <Segmented<Side | null | undefined>
              key={rank}
              label={t('Who wins Mission {rank}, worth {value}?', { rank, value: missionValue(base, index) })}
              options={winnerOptions(score)}
              value={winners[index]}
              onChange={(winner) => setWinners(score.missions.map((_, at) => (at === index ? winner : winners[at])))}
            />
          );
        })}
        <Hint>{t('If a SCORE line gives or takes points, set those on the page, before or after.')}</Hint>
      </Stack>
    </Dialog>
  );
}
