import type { ReactNode } from 'react';
import { sayCaption } from '../../../../protocol/captions.ts';
import type { TableSummary } from '../../../../protocol/online.ts';
import { sayName } from '../../../../text/placeholder-names.ts';
import { messages, t } from '../../../../words/messages.ts';
import { onlineTableOf } from '../../../play/client/registry.ts';
import { LinkButton } from '../../../ui/kit/button.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Section } from '../../../ui/kit/panel.tsx';
import { Empty } from '../../../ui/kit/text.tsx';

const WAYS_IN = messages({ return: 'Return // to one’s table', join: 'Join', watch: 'Watch' });
type WayIn = keyof typeof WAYS_IN;

function TableRow({ table, way }: { table: TableSummary; way: WayIn }): ReactNode {
  const { code, game, names, seats, stage, caption, rated } = table;
  const title = t('{game}: {players}', { game: onlineTableOf(game).title, players: names.map(sayName).join(', ') });
  const verb = t(WAYS_IN[way]);
  const facts = [
    stage === 'open' && t('{taken} of {seats} seated', { taken: names.length, seats }),
    stage === 'over' && t('Drafted'),
    sayCaption(caption),
    onlineTableOf(game).describeTiming(table.terms),
    rated && t('Rated'),
    table.terms.hints && t('Hints allowed'),
  ];
  return (
    <li>
      <ItemText detail={facts.filter(Boolean).join(' · ')}>
        <b>{title}</b>
      </ItemText>
      <LinkButton
        variant={way === 'return' ? 'primary' : 'plain'}
        to={`/t/${code}`}
        state={way === 'join' ? 'sit' : undefined}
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
  way: WayIn;
  /** Said when there are none. Without it, an empty list is left out. */
  empty?: string;
}

export function TableList({ title, tables, way, empty }: TableListProps): ReactNode {
  if (tables.length === 0 && !empty) return null;
  return (
    <Section title={title}>
      {tables.length === 0 ? (
        <Empty>{empty}</Empty>
      ) : (
        <List look="boxed">
          {tables.map((table) => (
            <TableRow key={table.code} table={table} way={way} />
          ))}
        </List>
      )}
    </Section>
  );
}
