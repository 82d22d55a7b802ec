import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { sayCaption } from '../../../../protocol/captions.ts';
import type { TableSummary } from '../../../../protocol/online.ts';
import { onlineTableOf } from '../../../play/client/registry.ts';
import { Button } from '../../../ui/kit/button.tsx';
import shared from '../parts/online.module.css';
import styles from './lobby.module.css';

type Verb = 'Return' | 'Join' | 'Watch';

function TableRow({ table, verb }: { table: TableSummary; verb: Verb }): ReactNode {
  const { code, game, names, seats, stage, caption, rated } = table;
  const title = `${onlineTableOf(game).title}: ${names.join(', ')}`;
  const facts = [
    stage === 'open' && `${names.length} of ${seats} seated`,
    stage === 'over' && 'Drafted',
    sayCaption(caption),
    onlineTableOf(game).describeTiming(table.terms),
    rated && 'Rated',
  ];
  return (
    <li className={shared.row}>
      <div>
        <b>{title}</b>
        <p className={shared.hint}>{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <Button variant={verb === 'Return' ? 'primary' : 'plain'} asChild>
        <Link to={`/t/${code}`} state={verb === 'Join' ? 'sit' : undefined} aria-label={`${verb}, ${title}`}>
          {verb}
        </Link>
      </Button>
    </li>
  );
}

interface TableListProps {
  title: string;
  tables: TableSummary[];
  verb: Verb;
  /** Said when there are none. Without it, an empty list is left out. */
  empty?: string;
}

export function TableList({ title, tables, verb, empty }: TableListProps): ReactNode {
  if (tables.length === 0 && !empty) return null;
  return (
    <section className={styles.list} aria-label={title}>
      <h2>{title}</h2>
      {tables.length === 0 ? (
        <p className={shared.row} data-empty>
          {empty}
        </p>
      ) : (
        <ul>
          {tables.map((table) => (
            <TableRow key={table.code} table={table} verb={verb} />
          ))}
        </ul>
      )}
    </section>
  );
}
