import type { ReactNode } from 'react';
import type { MatchView, OwnEntrant, RoundHeading } from '../../../../protocol/events.ts';
import { roundName } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { useNow } from '../../../platform/device/use-now.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { minutesAndSeconds } from '../../../play/table/time-left.ts';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Grid } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { Headline } from '../parts/headline.tsx';
import { TableTimer } from '../parts/timer.tsx';
import { awardedWords, resultWords } from '../parts/wording.ts';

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
  const name = (id: number): string => players.find((player) => player.id === id)?.name ?? '';
  const winnerIn = ({ winner }: { winner: number }) => ({
    winner: name(winner),
    winner_person: winner === you.id ? 'you' : 'other',
  });
  return (
    <>
      <h3>{round.top ? t('Who won game {game}?', { game }) : t('Who won?')}</h3>
      {own && theirs && (
        <Note tone="bad">{t('You two disagree, and the desk has been told. If you made a slip, choose again.')}</Note>
      )}
      {own && !theirs && (
        <Note tone="good">
          {t(
            'You said that {winner_person, select, you {you won} other {{winner} won}}. Your opponent, or the desk, must confirm it.',
            winnerIn(own),
          )}
        </Note>
      )}
      {theirs && !own && (
        <Note tone="warning">
          {t(
            '{name} says that {winner_person, select, you {you won} other {{winner} won}}. Choose the same to confirm it.',
            { name: name(theirs.by), ...winnerIn(theirs) },
          )}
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
            {id === you.id ? t('I won') : t('{name} won', { name: player })}
          </Button>
        ))}
      </Grid>
    </>
  );
}

export function TableDoor({ code, label }: { code: string; label: string }): ReactNode {
  const { view, receivedAt } = useEvent();
  const now = useNow();
  const left = view.graceLeft;
  return (
    <>
      <Note tone="warning">
        {left === undefined
          ? t('It has started.')
          : t('It starts once everyone has come, and in {time} at the latest, even if you are still on this page.', {
              time: minutesAndSeconds(Math.max(0, Math.ceil((left + receivedAt - now) / 1000))),
            })}
      </Note>
      <LinkButton variant="primary" large to={`/t/${code}`}>
        {label}
      </LinkButton>
    </>
  );
}

export function YourMatch(props: MatchProps): ReactNode {
  const { you, round, match } = props;
  const { code, settings } = useEvent().view;
  const { play, clockMinutes } = settings;
  const opponent = match.players.find(({ id }) => id !== you.id);
  const isPlaying = round.begunAt !== undefined && !match.outcome;
  if (!opponent) {
    return (
      <Panel title={roundName(round)}>
        <p>{t('You have a bye, which counts as a win.')}</p>
      </Panel>
    );
  }
  const result = resultWords(match, you.id);
  const isWon = match.outcome?.kind === 'win' && match.outcome.winner === you.id;
  const keeper = new URLSearchParams({
    a: you.name,
    b: opponent.name,
    game: `${code}-${round.number}-${match.games.length + 1}`,
    ...(round.top && { clock: String(clockMinutes) }),
  });
  return (
    <Panel title={roundName(round)}>
      <Headline>
        {play === 'paper'
          ? richText('<b>Table {table}</b> against {opponent}', { table: match.table, opponent: opponent.name })
          : t('against {opponent}', { opponent: opponent.name })}
      </Headline>
      {round.top && (
        <Hint>
          {t('Best of three, with {minutes} minutes each a game. The loser of a game chooses who starts the next.', {
            minutes: clockMinutes,
          })}
        </Hint>
      )}
      {result && <Note tone={isWon || !match.outcome ? 'good' : 'warning'}>{result}</Note>}
      {match.awarded && <Hint>{awardedWords(match)}.</Hint>}
      {round.begunAt === undefined && !match.outcome && <Hint>{t('The round has not begun.')}</Hint>}
      {isPlaying && match.code && <TableDoor code={match.code} label={t('Go to your game')} />}
      {isPlaying && play === 'paper' && (
        <>
          <TableTimer round={round} match={match} />
          <Report {...props} />
          <LinkButton to={`/scorekeeper?${keeper}`}>{t('Scorekeeper')}</LinkButton>
        </>
      )}
    </Panel>
  );
}
