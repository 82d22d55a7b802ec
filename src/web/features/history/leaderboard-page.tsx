import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Leaderboard, LeaderboardRow } from '../../../protocol/history.ts';
import { t } from '../../../words/messages.ts';
import { useApiQuery } from '../../platform/api/reads.ts';
import { richText } from '../../platform/language/rich-text.tsx';
import { Awaited } from '../../ui/kit/awaited.tsx';
import { DataTable } from '../../ui/kit/data-table.tsx';
import { Empty, Hint, Status } from '../../ui/kit/text.tsx';
import { OnlineFrame } from '../../ui/page/online-frame.tsx';
import { useGameChoice } from './use-game-choice.tsx';

function Standings({ standings }: Leaderboard): ReactNode {
  if (standings.length === 0) {
    return (
      <Empty>
        {richText('Nobody has finished a rated game yet. <link>Play the first</link>.', {
          link: (words) => <Link to="/online">{words}</Link>,
        })}
      </Empty>
    );
  }
  const row = ({ rank, name, rating, games, wins, you }: LeaderboardRow, index: number): ReactNode => (
    <tr key={index} aria-current={you}>
      <td>{rank}</td>
      <th scope="row">
        {name} {you && <Status tone="good">{t('you // marks the reader’s own seat or row')}</Status>}
      </th>
      <td>
        <b>{rating}</b>
      </td>
      <td>{games}</td>
      <td>{wins}</td>
    </tr>
  );
  return (
    <DataTable
      columns={[t('Rank // a place on the leaderboard'), t('Player'), t('Rating'), t('Games'), t('Won')]}
      nameColumn={1}
    >
      <tbody>{standings.map(row)}</tbody>
    </DataTable>
  );
}

export function LeaderboardPage(): ReactNode {
  const { game, chooser } = useGameChoice();
  const query = useApiQuery('leaderboard', { params: { game } });
  return (
    <OnlineFrame title={t('Leaderboard')} tool={chooser}>
      <Hint>
        {t(
          'Rated games on this server. A rating starts at 1000 and is cautious at first, so it also grows as you play more.',
        )}
      </Hint>
      {query.data ? <Standings {...query.data} /> : <Awaited query={query} />}
    </OnlineFrame>
  );
}
