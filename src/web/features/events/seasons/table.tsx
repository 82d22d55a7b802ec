import { memo, type ReactNode, useMemo } from 'react';
import type { SeasonRow } from '../../../../protocol/seasons.ts';
import type { SeasonTiebreaker } from '../../../../seasons/rules.ts';
import { t } from '../../../../words/messages.ts';
import { DataTable } from '../../../ui/kit/data-table.tsx';
import { Scroller } from '../../../ui/kit/layout.tsx';
import { useSeason } from './season-context.tsx';
import styles from './seasons.module.css';
import { MEASURE_NAMES, rowName } from './wording.ts';

interface LineProps {
  row: SeasonRow;
  measures: SeasonTiebreaker[];
  isOwn: boolean;
  explain?(regular: string): void;
}

const Line = memo(
  ({ row, measures, isOwn, explain }: LineProps): ReactNode => (
    <tr aria-current={isOwn}>
      <td>{row.rank}</td>
      <th scope="row">
        {explain ? (
          <button type="button" className={styles.name} onClick={() => explain(row.regular)}>
            {rowName(row)}
          </button>
        ) : (
          rowName(row)
        )}
      </th>
      <td>
        <b>{row.points}</b>
      </td>
      {measures.map((key) => (
        <td key={key}>{row[key]}</td>
      ))}
    </tr>
  ),
);

export function SeasonRows({ rows, explain }: { rows: SeasonRow[] } & Pick<LineProps, 'explain'>): ReactNode {
  const { rules, you } = useSeason().season;
  const measures = useMemo(() => [...new Set([...rules.tiebreakers, 'nights' as const])], [rules.tiebreakers]);
  return (
    <Scroller label={t('Season table')}>
      <DataTable
        columns={[
          t('Rank // place in the standings'),
          t('Player'),
          t('Points'),
          ...measures.map((key) => t(MEASURE_NAMES[key])),
        ]}
        nameColumn={1}
      >
        <tbody>
          {rows.map((row) => (
            <Line key={row.regular} row={row} measures={measures} isOwn={row.regular === you} explain={explain} />
          ))}
        </tbody>
      </DataTable>
    </Scroller>
  );
}
