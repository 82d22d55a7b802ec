import { memo, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { MatchView, PodView, RoundView } from '../../../../protocol/events.ts';
import { minutesWords } from '../../../../tournaments/ruling-words.ts';
import { roundName } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Grid, Stack } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { PagedList } from '../../../ui/kit/paged-list.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';
import styles from '../parts/events.module.css';
import { isFound, ROWS_A_PAGE } from '../parts/finding.ts';
import { usePods, useRound } from '../parts/use-parts.ts';
import { resultWords, waitWords } from '../parts/wording.ts';
import { Bracket } from './bracket.tsx';
import { ResultDialog } from './result-dialog.tsx';

interface MatchListProps {
  round: RoundView;
  matches: MatchView[];
  /** Adds to what is said of a match with no result. */
  remark?(match: MatchView): string | undefined;
}

interface MatchRowProps {
  match: MatchView;
  showsPoints: boolean;
  isOwn: boolean;
  remark: string | undefined;
  /** Only for the desk. */
  onOpen?(match: MatchView): void;
}

const MatchRow = memo(({ match, showsPoints, isOwn, remark, onOpen }: MatchRowProps): ReactNode => {
  const { table, players, outcome, code, extraMinutes, reports } = match;
  const extra = extraMinutes !== 0 && !outcome && minutesWords(extraMinutes);
  const [one = '', other] = players.map(({ name, points }) =>
    showsPoints ? t('{name} ({points} pts)', { name, points }) : name,
  );
  const said = [resultWords(match), !outcome && (waitWords(match) || remark), extra].filter(Boolean);
  return (
    <li aria-current={isOwn} data-urgent={reports?.length === 2}>
      <b className={styles.number}>{players.length > 1 ? table : '–'}</b>
      <ItemText detail={said.join(' · ')}>{other === undefined ? one : t('{one} v {other}', { one, other })}</ItemText>
      {onOpen && code && !outcome && <Link to={`/t/${code}`}>{t('Watch')}</Link>}
      {onOpen && players.length > 1 && (
        <Button
          aria-label={t(outcome ? 'Correct: table {table}' : 'Result: table {table}', { table })}
          onClick={() => onOpen(match)}
        >
          {outcome ? t('Correct // change a result') : t('Result')}
        </Button>
      )}
    </li>
  );
});

export function MatchList({ round, matches, remark }: MatchListProps): ReactNode {
  const { role, you, stage } = useEvent().view;
  const [opened, setOpened] = useState<MatchView>();
  const fits = ({ table, players }: MatchView, typed: string): boolean =>
    isFound(typed, table, ...players.map(({ name }) => name));
  // One's own match comes with the event's view, sooner and with its reports.
  const own = you?.matches[round.number - 1];
  const rowOf = (match: MatchView): ReactNode => {
    const isOwn = match.players.some(({ id }) => id === you?.id);
    return (
      <MatchRow
        key={match.table}
        match={isOwn && own?.table === match.table ? own : match}
        showsPoints={!round.top && round.number > 1}
        isOwn={isOwn}
        remark={remark?.(match)}
        onOpen={role && stage !== 'cancelled' ? setOpened : undefined}
      />
    );
  };
  return (
    <>
      <PagedList
        key={round.number}
        id={round.number}
        rows={matches}
        perPage={ROWS_A_PAGE}
        label={t('Find a player or a table')}
        fits={fits}
      >
        {(shown) => <List>{shown.map(rowOf)}</List>}
      </PagedList>
      {opened && <ResultDialog round={round} match={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

export function Pods({ action }: { action?(pod: PodView, index: number): ReactNode }): ReactNode {
  const query = usePods();
  if (!query.data) return <Awaited query={query} />;
  if (query.data.length === 0) return <Hint>{t('Players are building their decks. Round 1 comes next.')}</Hint>;
  const pods = query.data.map((pod, index) => ({ pod, index }));
  return (
    <PagedList
      rows={pods}
      label={t('Find a player')}
      fits={({ pod }, typed) => isFound(typed, ...pod.seats.map(({ name }) => name))}
    >
      {(shown) => (
        <Grid>
          {shown.map(({ pod, index }) => (
            <Stack key={index}>
              <h3>{t('Pod {pod}', { pod: index + 1 })}</h3>
              <List look="numbers">
                {pod.seats.map(({ id, name }) => (
                  <li key={id}>{name}</li>
                ))}
              </List>
              {action?.(pod, index)}
            </Stack>
          ))}
        </Grid>
      )}
    </PagedList>
  );
}

function RoundPairings({ number }: { number: number }): ReactNode {
  const query = useRound(number);
  return query.data ? <MatchList round={query.data} matches={query.data.matches} /> : <Awaited query={query} />;
}

export function Pairings(): ReactNode {
  const { rounds } = useEvent().view;
  const [chosen, setChosen] = useState(Number.POSITIVE_INFINITY);
  const round = rounds[Math.min(chosen, rounds.length) - 1];
  if (!round) {
    return (
      <Panel title={t('Seating // who sits where')}>
        <Pods />
      </Panel>
    );
  }
  const options = rounds.map((heading) => ({ value: heading.number, label: roundName(heading) }));
  // Whoever looks at the latest round goes on seeing the latest.
  const choose = (number: number): void => setChosen(number === rounds.length ? Number.POSITIVE_INFINITY : number);
  return (
    <>
      <Panel title={roundName(round)}>
        {rounds.length > 1 && (
          <Select label={t('Round // of an event')} options={options} value={round.number} onChange={choose} />
        )}
        <RoundPairings number={round.number} />
      </Panel>
      <Bracket />
    </>
  );
}
