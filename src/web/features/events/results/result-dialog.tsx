import type { ReactNode } from 'react';
import type { DeskEntrant, MatchView, RoundView } from '../../../../protocol/events.ts';
import type { Command, CommandOf } from '../../../../tournaments/commands.ts';
import { minutesWords } from '../../../../tournaments/ruling-words.ts';
import { roundName, winsNeeded } from '../../../../tournaments/tournament.ts';
import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Grid, Row, Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { extensionRow, playerRows, RulingList } from '../parts/ruling-list.tsx';
import { isTimed } from '../parts/table-times.ts';
import { useDesk } from '../parts/use-parts.ts';
import { awardedWords, resultWords, waitWords } from '../parts/wording.ts';

interface ResultDialogProps {
  round: RoundView;
  /** As it was when the dialog opened, so that a change made meanwhile is noticed. */
  match: MatchView;
  onClose(): void;
}

/** Its players, each with only the rulings of this round. */
function seatedAt(entrants: DeskEntrant[], { players }: MatchView, round: number): DeskEntrant[] {
  return entrants
    .filter(({ id }) => players.some((player) => player.id === id))
    .map((entrant) => ({
      ...entrant,
      rulings: entrant.rulings.filter((ruling) => ruling.countsIn === round || ruling.round === round),
    }));
}

export function ResultDialog({ round, match, onClose }: ResultDialogProps): ReactNode {
  const { view, send, busy } = useEvent();
  const { entrants = [], extensions = [] } = useDesk().data ?? {};
  const { table, players, games, awarded = [], outcome, byRuling, reports = [], stamp } = match;
  const place = { round: round.number, table };
  const isCurrent = view.stage === 'running' && round.number === view.rounds.length;
  const isOnline = view.settings.play === 'online';
  const button = (label: string, command: Command, isMain = false, isPossible = true): ReactNode => (
    <Button
      key={label}
      variant={isMain ? 'primary' : 'plain'}
      disabled={busy || !isPossible}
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
  const awardedTo = (id: number): number => awarded.filter((game) => games[game] === id).length;
  const isPlayable = awarded.length < winsNeeded(round);
  const seated = seatedAt(entrants, match, round.number);
  const absent = seated.filter(({ rulings }) => rulings.some(({ kind }) => kind === 'noShow'));
  const dropped = absent.filter(({ status }) => status === 'dropped').map(({ name }) => name);
  const isEntered = games.length > awarded.length || (outcome && !byRuling) || reports.length > 0;
  const clearing =
    dropped.length > 0
      ? t('Clear the result, and bring {names} back', { names: listed(dropped) })
      : t('Clear the result');
  const rulings = [
    ...seated.flatMap((entrant) => playerRows(view, entrant)),
    ...extensions
      .filter((each) => each.round === round.number && each.table === table)
      .map((each) => extensionRow(view, each)),
  ];
  const said = [resultWords(match), awardedWords(match), waitWords(match)].filter(Boolean).join('. ');
  return (
    <Dialog title={t('{round}, table {table}', { round: roundName(round), table })} open onOpenChange={onClose}>
      <Stack>
        {said && <Note tone="warning">{said}.</Note>}
        {rulings.length > 0 && <RulingList rows={rulings} onWithdrawn={onClose} />}
        <Grid columns={2} gap={2} align="stretch">
          {isPlayable &&
            (round.top === undefined
              ? sides.map(({ id, name }) => button(t('{name} won', { name }), result([id]), true))
              : [
                  ...sides.map(({ id, name, other }) =>
                    button(t('{name} won 2–0', { name }), result([id, id]), true, awardedTo(other.id) === 0),
                  ),
                  ...sides.map(({ id, name, other }) =>
                    button(t('{name} won 2–1', { name }), result([id, other.id, id]), true),
                  ),
                ])}
          {round.top !== undefined &&
            !outcome &&
            sides.map(({ id, name }) =>
              button(t('{name} won game {game}', { name, game: games.length + 1 }), result([...games, id])),
            )}
          {sides.map(({ id, name }) =>
            button(
              t('{name} is absent', { name }),
              { type: 'noShow', ...place, entrant: id, was: stamp },
              false,
              !absent.some((entrant) => entrant.id === id),
            ),
          )}
          {isPlayable && button(t('Both lose'), result([], { kind: 'bothLose' }))}
          {isPlayable && round.top === undefined && button(t('Draw // a tied game'), result([], { kind: 'draw' }))}
          {isCurrent && (isEntered || absent.length > 0) && button(clearing, result([]))}
        </Grid>
        {!isPlayable && <Hint>{t('To enter another result, withdraw the game loss first.')}</Hint>}
        {isCurrent && !outcome && isTimed(view, round) && (
          <>
            <h3>{t('Extra time for this table')}</h3>
            {isOnline && round.top !== undefined && (
              <Hint>{t('It goes on each player’s clock, in this game and the rest of the match.')}</Hint>
            )}
            <Row>
              {[1, 3, 5, 10, -1].map((minutes) => button(minutesWords(minutes), { type: 'extend', ...place, minutes }))}
            </Row>
          </>
        )}
      </Stack>
    </Dialog>
  );
}
