import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { DeskView, MatchView, RoundHeading } from '../../../../protocol/events.ts';
import { roundName } from '../../../../tournaments/tournament.ts';
import { minutesAndSeconds } from '../../../play/table/time-left.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Grid, Row, Stack } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { Awaited } from '../../../ui/page/online-frame.tsx';
import { spokenCode } from '../../../ui/sharing/typed-code.ts';
import { useEvent, useRound } from '../parts/event-context.tsx';
import styles from '../parts/events.module.css';
import { Ticket } from '../parts/parts.tsx';
import { MatchList, Pods } from '../results/pairings.tsx';
import { Calls, nameIn } from './judging.tsx';
import { NextStep } from './next-step.tsx';
import { SwapDialog } from './swap-dialog.tsx';

function Invite(): ReactNode {
  const { view, send } = useEvent();
  const { code, settings, role } = view;
  return (
    <Panel title="Invite players">
      <Ticket label="Link to this event" path={`/e/${code}`} />
      <p>
        Or they type <b>{spokenCode(code)}</b> under Events. Add{' '}
        {settings.play === 'paper' ? 'those with no phone' : 'bots'} under <Link to="?tab=players">Players</Link>.
      </p>
      {role === 'organiser' && (
        <Switch
          label="Check-in is open"
          hint="Whoever joins now is checked in. Switch it off to take entries ahead of the day."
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
    if (!waiting) return code && 'Playing';
    const who =
      waiting.missing.length > 0
        ? `Not here: ${waiting.missing.map((id) => nameIn(desk, id)).join(', ')}`
        : 'About to start';
    return `${who} (${minutesAndSeconds(Math.ceil(waiting.graceLeft / 1000))} left)`;
  };
  return (
    <Panel title={name}>
      <Row>
        {open > 0 && (begunAt === undefined || view.settings.play === 'paper') && <SwapDialog round={round} />}
        {begunAt === undefined && (
          <Confirm label="Redo the pairings" onConfirm={() => send({ type: 'unpair', round: number })}>
            These pairings are taken back. Mend whatever was wrong, and pair again.
          </Confirm>
        )}
        {open > 0 && endsAt !== undefined && (
          <Button onClick={() => send({ type: 'extend', round: number, minutes: 5 })}>+5 min for all</Button>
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
        <Panel title="Seating">
          <Pods
            action={({ drafting }, pod) =>
              drafting && (
                <Confirm label={`Give up on pod ${pod + 1}`} onConfirm={() => send({ type: 'dealPools', pod })}>
                  It is still drafting. Its players would each open four boosters instead, and lose their picks.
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
