// The one next step of an event, and whatever stands in its way.
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { counted } from '../../../../core/phrase.ts';
import type { DeskView, EventView } from '../../../../protocol/events.ts';
import type { Command } from '../../../../tournaments/commands.ts';
import type { EventStep } from '../../../../tournaments/progress.ts';
import { FEWEST_PLAYERS } from '../../../../tournaments/settings.ts';
import { roundName } from '../../../../tournaments/tournament.ts';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Links, Row } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { RoundTimer } from '../parts/timer.tsx';
import { Winner } from '../results/standings.tsx';
import { nameIn } from './judging.tsx';

function stepOf({ settings, rounds }: EventView, next: EventStep): { label: string; command: Command } | undefined {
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
    ? {
        label: `Begin: ${roundName({ number: next.round, top: rounds.at(-1)?.top })}`,
        command: { type: 'begin', round: next.round },
      }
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

function ForTheRoom(): ReactNode {
  const { code, rounds, next, settings } = useEvent().view;
  const isPaired = rounds.length > 0;
  const pages = [
    { path: 'projector', label: 'Projector', isOffered: true },
    { path: 'print/pairings', label: 'Print pairings', isOffered: isPaired && next },
    { path: 'print/slips', label: 'Print result slips', isOffered: isPaired && next && settings.play === 'paper' },
    { path: 'print/standings', label: 'Print standings', isOffered: isPaired },
  ].filter(({ isOffered }) => isOffered);
  return (
    <Links>
      {pages.map(({ path, label }) => (
        <Link key={path} to={`/e/${code}/${path}`} target="_blank">
          {label}
        </Link>
      ))}
    </Links>
  );
}

export function NextStep({ desk }: { desk: DeskView }): ReactNode {
  const { view, send, busy } = useEvent();
  const { next, rounds, checkedIn, settings, stage } = view;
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
      {stage === 'finished' && <Winner />}
      <p role="status">{waitLine(view)}</p>
      {next && isTooFew && <Hint>It can start once {FEWEST_PLAYERS} are checked in.</Hint>}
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
      <Row>
        {step && isTooFew && (
          <LinkButton variant="primary" to="?tab=players">
            Add players
          </LinkButton>
        )}
        {step && isTooFew && view.entered > 0 && (
          <Confirm label="Cancel for lack of players" onConfirm={() => send(step.command)}>
            Fewer than {FEWEST_PLAYERS} are checked in. This cannot be undone.
          </Confirm>
        )}
        {step && !isTooFew && (
          <Button variant="primary" large disabled={busy || unready.length > 0} onClick={() => send(step.command)}>
            {step.label}
          </Button>
        )}
        {stage === 'finished' && (
          <LinkButton variant="primary" large to="?tab=standings">
            Final standings
          </LinkButton>
        )}
        {round && next?.do === 'pair' && (
          <Confirm label="Finish early" onConfirm={() => send({ type: 'finish' })}>
            The standings as they are become final.
          </Confirm>
        )}
      </Row>
      <ForTheRoom />
    </Panel>
  );
}
