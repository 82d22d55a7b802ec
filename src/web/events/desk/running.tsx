// The desk's main page: the one next step, and whatever stands in its way.
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { counted } from '../../../core/phrase.ts';
import type { DeskView, EventView, MatchView, RoundHeading } from '../../../protocol/events.ts';
import type { Command } from '../../../tournaments/commands.ts';
import type { Step } from '../../../tournaments/progress.ts';
import { FEWEST_PLAYERS } from '../../../tournaments/settings.ts';
import { roundName } from '../../../tournaments/tournament.ts';
import { Awaited } from '../../account/frame.tsx';
import { Button } from '../../design/button.tsx';
import { Note } from '../../design/note.tsx';
import { Switch } from '../../design/switch.tsx';
import { spokenCode } from '../../online/wording.ts';
import { minutesAndSeconds } from '../../table/time-left.ts';
import { useEvent, useRound } from '../event-context.tsx';
import styles from '../events.module.css';
import { MatchList, Pods } from '../pairings.tsx';
import { Confirm, Panel, Ticket } from '../parts.tsx';
import { RoundTimer } from '../timer.tsx';
import { Calls, nameIn } from './judging.tsx';
import { SwapDialog } from './swap-dialog.tsx';

function stepOf({ settings, rounds }: EventView, next: Step): { label: string; command: Command } | undefined {
  if (next.do === 'finish') return { label: 'Finish the event', command: { type: 'finish' } };
  if (next.do === 'beginBuilding') {
    return {
      label: settings.format === 'draft' ? 'Seat the pods' : 'Begin deck building',
      command: { type: 'beginBuilding' },
    };
  }
  if (next.do === 'pair') {
    return {
      label: `Pair: ${roundName({ number: next.round, top: next.top })}`,
      command: { type: 'pair', round: next.round },
    };
  }
  return next.do === 'begin'
    ? { label: `Begin: ${rounds.at(-1)?.name}`, command: { type: 'begin', round: next.round } }
    : undefined;
}

function waitLine({ stage, settings, checkedIn, entered, rounds, next }: EventView): string {
  const round = rounds.at(-1);
  if (!next)
    return stage === 'finished'
      ? 'The event is over. Results can still be corrected under Pairings.'
      : 'The event was cancelled.';
  if (entered === 0) return 'Nobody has entered yet. Share the link, or add players yourself.';
  if (!round) return `${checkedIn} of ${counted(entered, 'player')} checked in. Only they are paired.`;
  if (next.do === 'awaitResults') return `Waiting for ${counted(round.open, 'result')}.`;
  if (next.do !== 'begin') return 'All results are in.';
  return `The pairings are posted. Beginning ${settings.play === 'online' ? 'opens the games' : round.top ? 'lets players report' : 'starts the timer'}.`;
}

function namesOf(desk: DeskView, ids: number[]): string {
  const first = ids.slice(0, 8).map((id) => nameIn(desk, id));
  return `${first.join(', ')}${ids.length > first.length ? ` and ${ids.length - first.length} more` : ''}`;
}

function NextStep({ desk }: { desk: DeskView }): ReactNode {
  const { view, send, busy } = useEvent();
  const { next, rounds, checkedIn, code, settings, stage } = view;
  const step = next && stepOf(view, next);
  const round = rounds.at(-1);
  const isTooFew = !round && checkedIn < FEWEST_PLAYERS;
  const unready = next?.do === 'pair' ? desk.withoutDeck : [];
  const names = namesOf(desk, unready);
  const building = desk.entrants.flatMap(({ id, status, bot, decklist }) =>
    status === 'checkedIn' && !bot && decklist === 'none' ? [id] : [],
  );
  const isDrafting = settings.play === 'online' && settings.format === 'draft';
  return (
    <Panel title={next ? 'Next' : 'Done'}>
      <p role="status">{waitLine(view)}</p>
      {next && isTooFew && <p className={styles.hint}>With {FEWEST_PLAYERS} checked in, you can start it here.</p>}
      {unready.length > 0 && isDrafting && <Note tone="warning">Still drafting: {names}.</Note>}
      {unready.length > 0 && !isDrafting && (
        <Note tone="warning">
          No accepted decklist: {names}. Settle it under <Link to="?tab=players">Players</Link>.
        </Note>
      )}
      {stage === 'building' && settings.play === 'online' && unready.length === 0 && building.length > 0 && (
        <Note tone="warning">
          Still building: {namesOf(desk, building)}. If you pair now, decks are built for them.
        </Note>
      )}
      <RoundTimer />
      <div className={styles.row}>
        {step && isTooFew && (
          <Button variant="primary" asChild>
            <Link to="?tab=players">Add players</Link>
          </Button>
        )}
        {step && isTooFew && view.entered > 0 && (
          <Confirm label="Cancel for lack of players" onConfirm={() => send(step.command)}>
            Fewer than {FEWEST_PLAYERS} are checked in. This cannot be undone.
          </Confirm>
        )}
        {step && !isTooFew && (
          // Keyed, so that a second click cannot land on the step after.
          <Button
            key={step.label}
            variant="primary"
            large
            disabled={busy || unready.length > 0}
            onClick={({ detail }) => detail < 2 && send(step.command)}
          >
            {step.label}
          </Button>
        )}
        {stage === 'finished' && (
          <Button variant="primary" large asChild>
            <Link to="?tab=standings">Final standings</Link>
          </Button>
        )}
        {round && next?.do === 'pair' && (
          <Confirm label="Finish early" onConfirm={() => send({ type: 'finish' })}>
            The standings as they are become final.
          </Confirm>
        )}
      </div>
      <div className={styles.links}>
        <Link to={`/e/${code}/projector`} target="_blank">
          Projector
        </Link>
        {round && next && (
          <Link to={`/e/${code}/print/pairings`} target="_blank">
            Print pairings
          </Link>
        )}
        {round && next && settings.play === 'paper' && (
          <Link to={`/e/${code}/print/slips`} target="_blank">
            Print result slips
          </Link>
        )}
        {round && (
          <Link to={`/e/${code}/print/standings`} target="_blank">
            Print standings
          </Link>
        )}
      </div>
    </Panel>
  );
}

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
  const { number, name, begunAt, open, endsAt } = heading;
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
      <div className={styles.row}>
        {open > 0 && (begunAt === undefined || view.settings.play === 'paper') && <SwapDialog round={round} />}
        {begunAt === undefined && (
          <Confirm label="Redo the pairings" onConfirm={() => send({ type: 'unpair', round: number })}>
            These pairings are taken back. Mend whatever was wrong, and pair again.
          </Confirm>
        )}
        {open > 0 && endsAt !== undefined && (
          <Button onClick={() => send({ type: 'extend', round: number, minutes: 5 })}>5 more minutes for all</Button>
        )}
      </div>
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
    <div className={styles.desk}>
      <div>
        <NextStep desk={desk} />
        {desk.calls.length > 0 && <Calls desk={desk} />}
      </div>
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
    </div>
  );
}
