import type { ReactNode } from 'react';
import type { MatchView, RoundView } from '../../../../protocol/events.ts';
import type { Command, CommandOf } from '../../../../tournaments/commands.ts';
import { roundName } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Grid, Row, Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { resultWords, waitWords } from '../parts/wording.ts';

interface ResultDialogProps {
  round: RoundView;
  /** As it was when the dialog opened, so that a change made meanwhile is noticed. */
  match: MatchView;
  onClose(): void;
}

export function ResultDialog({ round, match, onClose }: ResultDialogProps): ReactNode {
  const { view, send, busy } = useEvent();
  const { table, players, games, outcome, stamp } = match;
  const place = { round: round.number, table };
  const isCurrent = view.stage === 'running' && round.number === view.rounds.length;
  const button = (label: string, command: Command, isMain = false): ReactNode => (
    <Button
      key={label}
      variant={isMain ? 'primary' : 'plain'}
      disabled={busy}
      onClick={() => send(command).then(onClose)}
    >
      {label}
    </Button>
  );
  const result = (won: number[], ending?: CommandOf<'result'>['outcome']): Command => ({
    type: 'result',
    ...place,
    games: won,
    outcome: ending,
    was: stamp,
  });
  const sides = players.map((player, seat) => ({ ...player, other: players[1 - seat] ?? player }));
  const said = [resultWords(match), waitWords(match)].filter(Boolean).join('. ');
  return (
    <Dialog title={t('{round}, table {table}', { round: roundName(round), table })} open onOpenChange={onClose}>
      <Stack>
        {said && <Note tone="warning">{said}.</Note>}
        <Grid columns={2} gap={2} align="stretch">
          {round.top === undefined &&
            sides.map(({ id, name }) => button(t('{name} won', { name }), result([id]), true))}
          {round.top !== undefined &&
            sides.map(({ id, name }) => button(t('{name} won 2–0', { name }), result([id, id]), true))}
          {round.top !== undefined &&
            sides.map(({ id, name, other }) => button(t('{name} won 2–1', { name }), result([id, other.id, id]), true))}
          {round.top !== undefined &&
            !outcome &&
            sides.map(({ id, name }) =>
              button(t('{name} won game {game}', { name, game: games.length + 1 }), result([...games, id])),
            )}
          {sides.map(({ name, other }) =>
            button(t('{name} is absent', { name }), result([], { kind: 'win', winner: other.id, how: 'absence' })),
          )}
          {button(t('Both lose'), result([], { kind: 'bothLose' }))}
          {round.top === undefined && button(t('Draw // a tied game'), result([], { kind: 'draw' }))}
          {isCurrent && said !== '' && button(t('Clear the result'), result([]))}
        </Grid>
        {isCurrent && !outcome && round.endsAt !== undefined && (
          <>
            <h3>{t('Extra time for this table')}</h3>
            <Row>
              {[1, 3, 5, 10, -1].map((minutes) =>
                button(t(minutes > 0 ? '+{minutes} min' : '−{minutes} min', { minutes: Math.abs(minutes) }), {
                  type: 'extend',
                  ...place,
                  minutes,
                }),
              )}
            </Row>
          </>
        )}
      </Stack>
    </Dialog>
  );
}
