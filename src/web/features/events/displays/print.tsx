import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { MatchView, RoundView } from '../../../../protocol/events.ts';
import { roundName } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { DataTable } from '../../../ui/kit/data-table.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { EventProvider, useEvent } from '../parts/event-context.tsx';
import { useRound, useStandings } from '../parts/use-parts.ts';
import { StandingsTable } from '../results/standings.tsx';
import { CutOrder, Winner } from '../results/title.tsx';
import { byName } from './by-name.ts';
import styles from './print.module.css';

function Slip({ round, match: { table, players } }: { round: RoundView; match: MatchView }): ReactNode {
  const results = round.top === undefined ? [t('Winner')] : [1, 2, 3].map((game) => t('Game {game}', { game }));
  const boxes = [...results, t('Drop // leave an event')];
  return (
    <table className={styles.slip}>
      <caption>
        <b>{t('Table {table}', { table })}</b> · {roundName(round)} · {useEvent().view.settings.name}
      </caption>
      <thead>
        <tr>
          {[t('Player'), ...boxes, t('Signature')].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map(({ id, name }) => (
          <tr key={id}>
            <th scope="row">{name}</th>
            {boxes.map((column) => (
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
    <DataTable
      className={styles.pairings}
      columns={[t('Table // where a match is played'), t('Player'), t('Opponent')]}
      nameColumn={1}
    >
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
  if (!query.data) return <Awaited query={query} />;
  return (
    <>
      <Winner />
      <CutOrder />
      <StandingsTable rows={query.data.rows} />
    </>
  );
}

function Sheet(): ReactNode {
  const { sheet } = useParams();
  const { settings, rounds } = useEvent().view;
  const round = rounds.at(-1);
  const event = settings.name;
  const roundTitle = round
    ? t('{event}: {round}', { event, round: roundName(round) })
    : t('{event}: no round is paired', { event });
  const title = sheet === 'standings' ? t('{event}: standings', { event }) : roundTitle;
  return (
    <main className={styles.sheet} data-sheet={sheet}>
      <title>{title}</title>
      <Row as="header" grow="first">
        <h1>{title}</h1>
        <Button variant="primary" onClick={() => print()}>
          {t('Print')}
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
