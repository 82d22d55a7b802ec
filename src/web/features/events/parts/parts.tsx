import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/kit/button.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { QrCode, ReachWarning } from '../../../ui/sharing/qr-code.tsx';
import { CopyField, useShareLink } from '../../../ui/sharing/share-link.tsx';
import styles from './events.module.css';

const PAGE = 50;

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.panel} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Ticket({ label, path }: { label: string; path: string }): ReactNode {
  const address = useShareLink(path);
  if (!address) return null;
  return (
    <div className={styles.stack}>
      <CopyField label={label} value={address.href} />
      <QrCode address={address} />
      <ReachWarning address={address} />
    </div>
  );
}

interface LongListProps<Row> {
  rows: Row[];
  label: string;
  fits(row: Row, typed: string): boolean;
  children(shown: Row[]): ReactNode;
}

/** A search box and pages, so that 2,048 players are as quick to show as 8. A short list gets neither. */
export function LongList<Row>({ rows, label, fits, children }: LongListProps<Row>): ReactNode {
  const [typed, setTyped] = useState('');
  const [wanted, setPage] = useState(0);
  const found = typed.trim() === '' ? rows : rows.filter((row) => fits(row, typed));
  const pages = Math.ceil(found.length / PAGE);
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const search = (text: string): void => {
    setTyped(text);
    setPage(0);
  };
  return (
    <div className={styles.stack}>
      {(rows.length > 12 || typed !== '') && (
        <TextField
          type="search"
          label={label}
          hideLabel
          placeholder={label}
          value={typed}
          onChange={({ target }) => search(target.value)}
        />
      )}
      {found.length === 0 && typed !== '' ? (
        <p className={styles.hint}>Nothing fits that.</p>
      ) : (
        children(found.slice(page * PAGE, (page + 1) * PAGE))
      )}
      {pages > 1 && (
        <div className={styles.row}>
          <Button disabled={page === 0} onClick={() => setPage(page - 1)}>
            Previous
          </Button>
          <span role="status">
            Page {page + 1} of {pages}
          </span>
          <Button disabled={page === pages - 1} onClick={() => setPage(page + 1)}>
            Next
          </Button>
        </div>
      )}
    </div>
  );
}
