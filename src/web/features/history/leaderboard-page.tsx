import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Leaderboard, LeaderboardRow } from '../../../protocol/history.ts';
import { useApiQuery } from '../../platform/api/reads.ts';
import { Awaited, Frame } from '../../ui/page/online-frame.tsx';
import styles from '../../ui/page/sections.module.css';
import tables from '../../ui/page/tables.module.css';
import { useGameChoice } from './use-game-choice.tsx';

function Standings({ standings }: Leaderboard): ReactNode {
  if (standings.length === 0) {
    return (
      <p className={styles.empty}>
        Nobody has finished a rated game yet. <Link to="/online">Play the first</Link>.
      </p>
    );
  }
  const row = ({ rank, name, rating, games, wins, you }: LeaderboardRow, index: number): ReactNode => (
    <tr key={index} data-you={you}>
      <td className={tables.rank}>{rank}</td>
      <th scope="row">
        {name} {you && <span className={tables.you}>you</span>}
      </th>
      <td>
        <b>{rating}</b>
      </td>
      <td>{games}</td>
      <td>{wins}</td>
    </tr>
  );
  return (
    <table className={tables.table}>
      <thead>
        <tr>
          <th className={tables.rank}>Rank</th>
          <th className={tables.words}>Player</th>
          <th>Rating</th>
          <th>Games</th>
          <th>Won</th>
        </tr>
      </thead>
      <tbody>{standings.map(row)}</tbody>
    </table>
  );
}

export function LeaderboardPage(): ReactNode {
  const { game, chooser } = useGameChoice();
  const query = useApiQuery('leaderboard', { params: { game } });
  return (
    <Frame title="Leaderboard" tool={chooser}>
      <p className={styles.lead}>
        Rated games on this server. A rating starts at 1000 and is cautious at first, so it also grows as you play more.
      </p>
      {query.data ? <Standings {...query.data} /> : <Awaited query={query} />}
    </Frame>
  );
}
