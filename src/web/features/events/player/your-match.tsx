import type { ReactNode } from 'react';
import type { MatchView, OwnEntrant, RoundHeading } from '../../../../protocol/events.ts';
import { roundName } from '../../../../tournaments/tournament.ts';
import { useTurnNotice } from '../../../platform/device/use-turn-notice.ts';
import { minutesAndSeconds } from '../../../play/table/time-left.ts';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Grid } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { Headline } from '../parts/parts.tsx';
import { RoundTimer, useNow } from '../parts/timer.tsx';
import { resultWords } from '../parts/wording.ts';

interface MatchProps {
  you: OwnEntrant;
  round: RoundHeading;
  match: MatchView;
}

function Report({ you, round, match: { table, games, players, reports = [] } }: MatchProps): ReactNode {
  const { send, busy } = useEvent();
  const game = games.length + 1;
  const own = reports.find(({ by }) => by === you.id);
  const theirs = reports.find(({ by }) => by !== you.id);
  // “I won” is in the same place every round.
  const sides = players[0]?.id === you.id ? players : players.toReversed();
  const name = (id: number): string =>
    id === you.id ? 'you' : (players.find((player) => player.id === id)?.name ?? '');
  return (
    <>
      <h3>{round.top ? `Who won game ${game}?` : 'Who won?'}</h3>
      {own && theirs && (
        <Note tone="bad">You two disagree, and the desk has been told. If you made a slip, choose again.</Note>
      )}
      {own && !theirs && (
        <Note tone="good">You said that {name(own.winner)} won. Your opponent, or the desk, must confirm it.</Note>
      )}
      {theirs && !own && (
        <Note tone="warning">
          {name(theirs.by)} says that {name(theirs.winner)} won. Choose the same to confirm it.
        </Note>
      )}
      <Grid columns={2} gap={2} align="stretch">
        {sides.map(({ id, name: player }) => (
          <Button
            key={id}
            large
            variant={(own ?? theirs)?.winner === id ? 'primary' : 'plain'}
            disabled={busy}
            onClick={() => send({ type: 'report', round: round.number, table, game, winner: id })}
          >
            {id === you.id ? 'I won' : `${player} won`}
          </Button>
        ))}
      </Grid>
    </>
  );
}

export function TableDoor({ code, label }: { code: string; label: string }): ReactNode {
  const { view, heardAt } = useEvent();
  const now = useNow();
  const left = view.you?.graceLeft;
  return (
    <>
      <Note tone="warning">
        {left === undefined
          ? 'It has started.'
          : `It starts once everyone has come, and in ${minutesAndSeconds(Math.max(0, Math.ceil((left + heardAt - now) / 1000)))} at the latest, even if you are still on this page.`}
      </Note>
      <LinkButton variant="primary" large to={`/t/${code}`}>
        {label}
      </LinkButton>
    </>
  );
}

export function YourMatch(props: MatchProps): ReactNode {
  const { you, round, match } = props;
  const { play, clockMinutes } = useEvent().view.settings;
  const opponent = match.players.find(({ id }) => id !== you.id);
  const isPlaying = round.begunAt !== undefined && !match.outcome;
  useTurnNotice(
    opponent && !match.outcome
      ? `${roundName(round)}: ${match.code ? 'your game is ready' : `table ${match.table}`}`
      : undefined,
  );
  if (!opponent) {
    return (
      <Panel title={roundName(round)}>
        <p>You have a bye, which counts as a win.</p>
      </Panel>
    );
  }
  const result = resultWords(match, you.id);
  const keeper = new URLSearchParams({
    a: you.name,
    b: opponent.name,
    ...(round.top && { clock: String(clockMinutes) }),
  });
  return (
    <Panel title={roundName(round)}>
      <Headline>
        {play === 'paper' && <b>Table {match.table}</b>} against {opponent.name}
      </Headline>
      {round.top && (
        <Hint>
          Best of three, with {clockMinutes} minutes each a game. The loser of a game chooses who starts the next.
        </Hint>
      )}
      {result && <Note tone="good">{result}</Note>}
      {round.begunAt === undefined && !match.outcome && <Hint>The round has not begun.</Hint>}
      {isPlaying && match.code && <TableDoor code={match.code} label="Go to your game" />}
      {isPlaying && play === 'paper' && (
        <>
          <RoundTimer extraMinutes={match.extraMinutes} />
          <Report {...props} />
          <LinkButton to={`/scorekeeper?${keeper}`}>Scorekeeper</LinkButton>
        </>
      )}
    </Panel>
  );
}
