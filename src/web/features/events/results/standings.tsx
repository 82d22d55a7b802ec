import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { counted } from '../../../../core/phrase.ts';
import type { StandingRow, StandingsView } from '../../../../protocol/events.ts';
import { queries } from '../../../platform/api/api.ts';
import { apiQuery } from '../../../platform/api/reads.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { saveFile } from '../../../platform/device/save-file.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { DataTable } from '../../../ui/kit/data-table.tsx';
import { Row, Scroller } from '../../../ui/kit/layout.tsx';
import { List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { Awaited } from '../../../ui/page/online-frame.tsx';
import { useEvent, usePart } from '../parts/event-context.tsx';
import { Headline, LongList } from '../parts/parts.tsx';
import { causeOf, isFound, recordWords, TIEBREAKER_WORDS } from '../parts/wording.ts';

export function useStandings(): UseQueryResult<StandingsView> {
  return usePart('eventStandings', {}, useEvent().view.revision);
}

/** For an event that has finished. */
export function Winner(): ReactNode {
  const first = useStandings().data?.rows[0];
  return (
    first && (
      <Headline>
        <b>{first.name}</b> won
      </Headline>
    )
  );
}

export function StandingsTable({ rows }: { rows: StandingRow[] }): ReactNode {
  const { you, settings } = useEvent().view;
  const sums = settings.tiebreakers.filter((key) => key !== 'headToHead');
  return (
    <Scroller label="Standings table">
      <DataTable
        columns={['Rank', 'Player', 'Points', 'Record', ...sums.map((key) => TIEBREAKER_WORDS[key].name), 'Behind on']}
        nameColumn={1}
      >
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} aria-current={row.id === you?.id}>
              <td>{row.rank}</td>
              <th scope="row">
                {row.name}
                {row.status === 'dropped' && <Hint as="span"> dropped</Hint>}
              </th>
              <td>{row.points}</td>
              <td>{recordWords(row)}</td>
              {sums.map((key) => (
                <td key={key}>{row[key]}</td>
              ))}
              <Hint as="td">{causeOf(row)}</Hint>
            </tr>
          ))}
        </tbody>
      </DataTable>
    </Scroller>
  );
}

function Explanation(): ReactNode {
  const { points, tiebreakers } = useEvent().view.settings;
  return (
    <Panel title="How players are ranked">
      <List look="numbers">
        <li>
          <b>Points</b>: {points.win} for a win, {points.draw} for a draw, {points.loss} for a loss, {points.bye} for a
          bye.
        </li>
        {tiebreakers.map((key) => (
          <li key={key}>
            <b>{TIEBREAKER_WORDS[key].name}</b>: {TIEBREAKER_WORDS[key].meaning}
          </li>
        ))}
        <li>
          <b>Drawn order</b>: fixed at random before round 1.
        </li>
      </List>
      <Hint>
        “Behind on” names the step that puts a player below the one above. Those who made a Top Cut come first, by how
        far they got. These are this event’s settings: we have not seen official rules for points or tiebreakers.
      </Hint>
    </Panel>
  );
}

const EXPORTS = {
  'standings.csv': 'Standings as CSV',
  'results.csv': 'Results as CSV',
  'event.json': 'Everything as JSON',
};

function Exports(): ReactNode {
  const { code } = useEvent().view;
  const save = useAction(
    async (file: string) => {
      const [results, csv] = await Promise.all([
        queries.fetchQuery(apiQuery('eventResults', { params: { code } })),
        import('./export-csv.ts'),
      ]);
      if (file === 'event.json') saveFile(file, JSON.stringify(results, null, 2));
      else saveFile(file, file === 'standings.csv' ? csv.standingsCsv(results) : csv.resultsCsv(results));
    },
    { keyOf: String },
  );
  return (
    <Row>
      {Object.entries(EXPORTS).map(([file, label]) => (
        <Button key={file} onClick={() => save.run(file)}>
          {label}
        </Button>
      ))}
      {save.failure && <Note tone="bad">{save.failure}</Note>}
    </Row>
  );
}

export function Standings(): ReactNode {
  const { stage, you } = useEvent().view;
  const query = useStandings();
  if (!query.data) return <Awaited query={query} />;
  const { after, rows } = query.data;
  const own = rows.find(({ id }) => id === you?.id);
  return (
    <>
      <Panel title={stage === 'finished' ? 'Final standings' : `Standings after ${counted(after, 'Swiss round')}`}>
        {own && after > 0 && (
          <p>
            You are number {own.rank} of {rows.length}.
          </p>
        )}
        <LongList rows={rows} label="Find a player" fits={({ name, rank }, typed) => isFound(typed, name, rank)}>
          {(shown) => <StandingsTable rows={shown} />}
        </LongList>
        <Exports />
      </Panel>
      <Explanation />
    </>
  );
}
