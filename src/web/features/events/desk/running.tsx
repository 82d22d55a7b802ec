import type { ReactNode } from 'react';
import type { DeskView, MatchView, RoundHeading } from '../../../../protocol/events.ts';
import { roundName } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { minutesAndSeconds } from '../../../play/table/time-left.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Grid, Row, Stack } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { spokenCode } from '../../../ui/sharing/typed-code.ts';
import { useEvent } from '../parts/event-context.tsx';
import styles from '../parts/events.module.css';
import { Ticket } from '../parts/ticket.tsx';
import { useRound } from '../parts/use-parts.ts';
import { MatchList, Pods } from '../results/pairings.tsx';
import { Calls, nameIn } from './judging.tsx';
import { NextStep } from './next-step.tsx';
import { playersLink } from './players-link.tsx';
import { SwapDialog } from './swap-dialog.tsx';

function Invite(): ReactNode {
  const { view, send } = useEvent();
  const { code, settings, role } = view;
  return (
    <Panel title={t('Invite players')}>
      <Ticket label={t('Link to this event')} path={`/e/${code}`} />
      <p>
        {richText(
          settings.play === 'paper'
            ? 'Or they type {code} under Events. Add those with no phone under <link>Players</link>.'
            : 'Or they type {code} under Events. Add bots under <link>Players</link>.',
          { code: <b translate="no">{spokenCode(code)}</b>, link: playersLink },
        )}
      </p>
      {role === 'organiser' && (
        <Switch
          label={t('Check-in is open')}
          hint={t('Whoever joins now is checked in. Switch it off to take entries ahead of the day.')}
          checked={settings.checkInOpen}
          onChange={(checkInOpen) => send({ type: 'settings', settings: { ...settings, checkInOpen } })}
        />
      )}
    </Panel>
  );
}

function Tables({ desk, heading }: { desk: DeskView; heading: RoundHeading }): ReactNode {
  const { view, send } = useEvent();
  const { number, begunAt, open, endsAt } = heading;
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
        {open > 0 && endsAt !== undefined && (
          <>
            <Button onClick={() => send({ type: 'extend', round: number, minutes: 5 })}>{t('+5 min for all')}</Button>
            <Button onClick={() => send({ type: 'extend', round: number, minutes: -5 })}>{t('−5 min for all')}</Button>
          </>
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
      {view.stage === 'registration' && <Invite />}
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
