import type { ReactNode } from 'react';
import type { DeskView, MatchView, RoundHeading } from '../../../../protocol/events.ts';
import { roundName } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { minutesAndSeconds } from '../../../play/table/time-left.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Grid, Row, Stack } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { useEvent } from '../parts/event-context.tsx';
import styles from '../parts/events.module.css';
import { isTimed } from '../parts/table-times.ts';
import { useRound } from '../parts/use-parts.ts';
import { MatchList, Pods } from '../results/pairings.tsx';
import { Invitations } from '../seasons/invitations.tsx';
import { Invite } from './invite.tsx';
import { Calls, nameIn } from './judging.tsx';
import { NextStep } from './next-step.tsx';
import { SwapDialog } from './swap-dialog.tsx';

function Tables({ desk, heading }: { desk: DeskView; heading: RoundHeading }): ReactNode {
  const { view, send } = useEvent();
  const { number, begunAt, open } = heading;
  const name = roundName(heading);
  const query = useRound(number);
  const round = query.data;
  if (!round) return <Awaited query={query} />;
  const urgency = ({ outcome, reports = [] }: MatchView): number => (outcome ? 0 : 1 + reports.length);
  const remark = ({ table, code }: MatchView): string | undefined => {
    const waiting = desk.noShows.find((each) => each.table === table);
    if (!waiting) return code && t('Playing');
    const time = minutesAndSeconds(Math.ceil(waiting.graceLeft / 1000));
    const names = waiting.missing.map((id) => nameIn(desk, id)).join(', ');
    return waiting.missing.length > 0
      ? t('Not here: {names} ({time} left)', { names, time })
      : t('About to start ({time} left)', { time });
  };
  return (
    <Panel title={name}>
      <Row>
        {open > 0 && (begunAt === undefined || view.settings.play === 'paper') && <SwapDialog round={round} />}
        {begunAt === undefined && (
          <Confirm label={t('Redo the pairings')} onConfirm={() => send({ type: 'unpair', round: number })}>
            {t('These pairings are taken back. Mend whatever was wrong, and pair again.')}
          </Confirm>
        )}
        {open > 0 && isTimed(view, heading) && (
          <Row>
            <Button onClick={() => send({ type: 'extend', round: number, minutes: 5 })}>{t('+5 min for all')}</Button>
            <Button onClick={() => send({ type: 'extend', round: number, minutes: -5 })}>{t('−5 min for all')}</Button>
          </Row>
        )}
      </Row>
      <MatchList
        round={round}
        matches={round.matches.toSorted((one, other) => urgency(other) - urgency(one))}
        remark={remark}
      />
    </Panel>
  );
}

export function Running({ desk }: { desk: DeskView }): ReactNode {
  const { view, send } = useEvent();
  const round = view.rounds.at(-1);
  return (
    <Grid className={styles.desk}>
      <Stack>
        <NextStep desk={desk} />
        {desk.calls.length > 0 && <Calls desk={desk} />}
      </Stack>
      {view.stage === 'registration' && (
        <Stack>
          {view.club && view.role === 'organiser' && <Invitations club={view.club.code} />}
          <Invite />
        </Stack>
      )}
      {view.stage === 'building' && (
        <Panel title={t('Seating // who sits where')}>
          <Pods
            action={({ drafting }, pod) =>
              drafting && (
                <Confirm
                  label={t('Give up on pod {pod}', { pod: pod + 1 })}
                  onConfirm={() => send({ type: 'dealPools', pod })}
                >
                  {t('It is still drafting. Its players would each open four boosters instead, and lose their picks.')}
                </Confirm>
              )
            }
          />
        </Panel>
      )}
      {view.stage === 'running' && round && <Tables desk={desk} heading={round} />}
    </Grid>
  );
}
