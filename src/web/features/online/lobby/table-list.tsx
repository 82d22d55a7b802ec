import type { ReactNode } from 'react';
import { sayCaption } from '../../../../protocol/captions.ts';
import type { TableSummary } from '../../../../protocol/online.ts';
import { onlineTableOf } from '../../../play/client/registry.ts';
import { LinkButton } from '../../../ui/kit/button.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Section } from '../../../ui/kit/panel.tsx';
import { Empty } from '../../../ui/kit/text.tsx';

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
    <li>
      <ItemText detail={facts.filter(Boolean).join(' · ')}>
        <b>{title}</b>
      </ItemText>
      <LinkButton
        variant={verb === 'Return' ? 'primary' : 'plain'}
        to={`/t/${code}`}
        state={verb === 'Join' ? 'sit' : undefined}
        aria-label={`${verb}, ${title}`}
      >
        {verb}
      </LinkButton>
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
    <Section title={title}>
      {tables.length === 0 ? (
        <Empty>{empty}</Empty>
      ) : (
        <List look="boxed">
          {tables.map((table) => (
            <TableRow key={table.code} table={table} verb={verb} />
          ))}
        </List>
      )}
    </Section>
  );
}
