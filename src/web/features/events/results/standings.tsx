import { memo, type ReactNode, useMemo } from 'react';
import type { StandingRow } from '../../../../protocol/events.ts';
import { isSeeded } from '../../../../tournaments/seeding.ts';
import { TIEBREAKER_NAMES } from '../../../../tournaments/setting-words.ts';
import type { Tiebreaker } from '../../../../tournaments/settings.ts';
import { messages, t } from '../../../../words/messages.ts';
import { queries } from '../../../platform/api/api.ts';
import { apiQuery } from '../../../platform/api/reads.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { DataTable } from '../../../ui/kit/data-table.tsx';
import { Row, Scroller } from '../../../ui/kit/layout.tsx';
import { List } from '../../../ui/kit/list.tsx';
import { PagedList } from '../../../ui/kit/paged-list.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { ExportButtons } from '../parts/export-buttons.tsx';
import { isFound, ROWS_A_PAGE } from '../parts/finding.ts';
import { useStandings } from '../parts/use-parts.ts';
import { causeOf, recordWords, TIEBREAKER_MEANINGS } from '../parts/wording.ts';
import { CutOrder, cutWords, Winner } from './title.tsx';

interface StandingProps {
  row: StandingRow;
  sums: Exclude<Tiebreaker, 'headToHead'>[];
  isOwn: boolean;
  /** How far they got in the cut. */
  cut: string;
}

const Standing = memo(
  ({ row, sums, isOwn, cut }: StandingProps): ReactNode => (
    <tr aria-current={isOwn}>
      <td>{row.rank}</td>
      <th scope="row">
        {row.name}
        {row.status === 'dropped' && <Hint as="span"> {t('dropped // left the event')}</Hint>}
        {cut && <Hint>{cut}</Hint>}
      </th>
      <td>{row.points}</td>
      <td>{recordWords(row)}</td>
      {sums.map((key) => (
        <td key={key}>{row[key]}</td>
      ))}
      <Hint as="td">{causeOf(row)}</Hint>
    </tr>
  ),
);

/** An event that went straight into its bracket has no points or tiebreakers to show. */
function BracketTable({ rows }: { rows: StandingRow[] }): ReactNode {
  const { you, seeding } = useEvent().view;
  const title = useStandings().data?.title;
  return (
    <DataTable columns={[t('Rank // place in the standings'), t('Player'), t('Season rank')]} nameColumn={1}>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} aria-current={row.id === you?.id}>
            <td>{row.rank}</td>
            <th scope="row">
              {row.name}
              <Hint>{cutWords(row, title)}</Hint>
            </th>
            <td>{seeding?.ranks[row.id]}</td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

export function StandingsTable({ rows }: { rows: StandingRow[] }): ReactNode {
  const { you, settings, seeding } = useEvent().view;
  const title = useStandings().data?.title;
  const sums = useMemo(() => settings.tiebreakers.filter((key) => key !== 'headToHead'), [settings.tiebreakers]);
  if (seeding?.use === 'bracket') return <BracketTable rows={rows} />;
  return (
    <Scroller label={t('Standings table')}>
      <DataTable
        columns={[
          t('Rank // place in the standings'),
          t('Player'),
          t('Points'),
          t('Record // wins and losses'),
          ...sums.map((key) => t(TIEBREAKER_NAMES[key])),
          t('Behind on'),
        ]}
        nameColumn={1}
      >
        <tbody>
          {rows.map((row) => (
            <Standing key={row.id} row={row} sums={sums} isOwn={row.id === you?.id} cut={cutWords(row, title)} />
          ))}
        </tbody>
      </DataTable>
    </Scroller>
  );
}

function Explanation(): ReactNode {
  const { view } = useEvent();
  const { points, tiebreakers } = view.settings;
  return (
    <Panel title={t('How players are ranked')}>
      <List look="numbers">
        <li>
          {richText('<b>Points</b>: {win} for a win, {draw} for a draw, {loss} for a loss, {bye} for a bye.', points)}
        </li>
        {tiebreakers.map((key) => (
          <li key={key}>
            {richText('<b>{name}</b>: {meaning}', {
              name: t(TIEBREAKER_NAMES[key]),
              meaning: t(TIEBREAKER_MEANINGS[key]),
            })}
          </li>
        ))}
        <li>
          {isSeeded(view)
            ? richText('<b>Drawn order</b>: by rank in the season’s table, and then at random.')
            : richText('<b>Drawn order</b>: fixed at random before round 1.')}
        </li>
      </List>
      <Hint>
        {t(
          '“Behind on” names the step that puts a player below the one above. These are this event’s settings: we have not seen official rules for points or tiebreakers.',
        )}
      </Hint>
    </Panel>
  );
}

const EXPORTS = messages({
  'standings.csv': 'Standings as CSV',
  'results.csv': 'Results as CSV',
  'event.json': 'Everything as JSON',
});

function Exports(): ReactNode {
  const { code } = useEvent().view;
  const textOf = async (file: string): Promise<string> => {
    const [results, csv] = await Promise.all([
      queries.fetchQuery(apiQuery('eventResults', { params: { code } })),
      import('./export-csv.ts'),
    ]);
    if (file === 'event.json') return JSON.stringify(results, null, 2);
    return file === 'standings.csv' ? csv.standingsCsv(results) : csv.resultsCsv(results);
  };
  return (
    <Row>
      <ExportButtons files={EXPORTS} textOf={textOf} />
    </Row>
  );
}

export function Standings(): ReactNode {
  const { stage, you, seeding } = useEvent().view;
  const isBracket = seeding?.use === 'bracket';
  const query = useStandings();
  if (!query.data) return <Awaited query={query} />;
  const { after, rows } = query.data;
  const own = rows.find(({ id }) => id === you?.id);
  return (
    <>
      <Panel
        title={
          stage === 'finished'
            ? t('Final standings')
            : isBracket
              ? t('Standings')
              : t('Standings after {rounds, plural, one {# Swiss round} other {# Swiss rounds}}', { rounds: after })
        }
      >
        <Winner />
        <CutOrder />
        {own && after > 0 && <p>{t('You are number {rank} of {count}.', { rank: own.rank, count: rows.length })}</p>}
        <PagedList
          rows={rows}
          perPage={ROWS_A_PAGE}
          label={t('Find a player')}
          fits={({ name, rank }, typed) => isFound(typed, name, rank)}
        >
          {(shown) => <StandingsTable rows={shown} />}
        </PagedList>
        <Exports />
      </Panel>
      {!isBracket && <Explanation />}
    </>
  );
}
