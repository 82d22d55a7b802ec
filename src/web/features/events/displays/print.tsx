import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { MatchView, RoundView } from '../../../../protocol/events.ts';
import { roundName } from '../../../../tournaments/tournament.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { DataTable } from '../../../ui/kit/data-table.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { Awaited } from '../../../ui/page/online-frame.tsx';
import { EventProvider, useEvent, useRound } from '../parts/event-context.tsx';
import { StandingsTable, useStandings } from '../results/standings.tsx';
import { byName } from './by-name.ts';
import styles from './print.module.css';

function Slip({ round, match: { table, players } }: { round: RoundView; match: MatchView }): ReactNode {
  const columns = round.top === undefined ? ['Winner'] : ['Game 1', 'Game 2', 'Game 3'];
  return (
    <table className={styles.slip}>
      <caption>
        <b>Table {table}</b> · {roundName(round)} · {useEvent().view.settings.name}
      </caption>
      <thead>
        <tr>
          {['Player', ...columns, 'Drop', 'Signature'].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map(({ id, name }) => (
          <tr key={id}>
            <th scope="row">{name}</th>
            {[...columns, 'Drop'].map((column) => (
              <td key={column}>☐</td>
            ))}
            <td />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function RoundSheet({ number, slips }: { number: number; slips: boolean }): ReactNode {
  const query = useRound(number);
  const round = query.data;
  if (!round) return <Awaited query={query} />;
  if (slips)
    return round.matches.map(
      (match) => match.players.length > 1 && <Slip key={match.table} round={round} match={match} />,
    );
  return (
    <DataTable className={styles.pairings} columns={['Table', 'Player', 'Opponent']} nameColumn={1}>
      <tbody>
        {byName(round).map(({ id, table, name, opponent }) => (
          <tr key={id}>
            <td>{table}</td>
            <th scope="row">{name}</th>
            <td>{opponent}</td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

function StandingsSheet(): ReactNode {
  const query = useStandings();
  return query.data ? <StandingsTable rows={query.data.rows} /> : <Awaited query={query} />;
}

function Sheet(): ReactNode {
  const { sheet } = useParams();
  const { settings, rounds } = useEvent().view;
  const round = rounds.at(-1);
  const title = `${settings.name}: ${sheet === 'standings' ? 'standings' : round ? roundName(round) : 'no round is paired'}`;
  return (
    <main className={styles.sheet} data-sheet={sheet}>
      <title>{title}</title>
      <Row as="header" grow="first">
        <h1>{title}</h1>
        <Button variant="primary" onClick={() => print()}>
          Print
        </Button>
      </Row>
      {sheet === 'standings' ? (
        <StandingsSheet />
      ) : (
        round && <RoundSheet number={round.number} slips={sheet === 'slips'} />
      )}
    </main>
  );
}

export function PrintPage(): ReactNode {
  return (
    <EventProvider>
      <Sheet />
    </EventProvider>
  );
}
