import type { ComponentProps, ReactNode } from 'react';
import styles from './data-table.module.css';

interface DataTableProps extends ComponentProps<'table'> {
  /** The heading of each column. */
  columns: readonly ReactNode[];
  /** Which column names the rows. It takes the spare width, and the others hold figures. */
  nameColumn?: number;
}

/** Its children are `tbody` elements. A row that has `aria-current` is marked as the reader's own. */
export function DataTable({ columns, nameColumn = 0, className = '', children, ...rest }: DataTableProps): ReactNode {
  return (
    <table className={`${styles.table} ${className}`} {...rest}>
      <thead>
        <tr>
          {columns.map((heading, index) => (
            <th key={index} scope="col" data-names={index === nameColumn}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {children}
    </table>
  );
}
