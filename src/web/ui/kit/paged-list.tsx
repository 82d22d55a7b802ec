import { type ReactNode, useRef, useState } from 'react';
import { useLocation } from 'react-router';
import { t } from '../../../words/messages.ts';
import { Button } from './button.tsx';
import { Row, Stack } from './layout.tsx';
import { REPEATABLE } from './stray-presses.ts';
import { Hint } from './text.tsx';
import { SearchField } from './text-field.tsx';
import { usePrinting } from './use-printing.ts';

const SHORT = 12;
const START = { typed: '', page: 0 };

/** Where each list was left, by its step in the browser's history, for Back to return to. */
const places = new Map<string, typeof START>();

interface PagedListProps<Row> {
  rows: readonly Row[];
  /** Of the search box. */
  label: string;
  /** Tells apart lists that take turns on one page, such as each round's. Give it as the `key` too. */
  id?: number;
  perPage?: number;
  fits(row: Row, typed: string): boolean;
  children(shown: Row[]): ReactNode;
}

/** A search box and pages, so that 2,048 rows are as quick to show as 8. A short list gets neither. */
export function PagedList<Row>({ rows, label, id, perPage = 50, fits, children }: PagedListProps<Row>): ReactNode {
  const name = `${useLocation().key} ${label} ${id}`;
  const [{ typed, page: wanted }, setPlace] = useState(places.get(name) ?? START);
  const top = useRef<HTMLDivElement>(null);
  const printing = usePrinting();
  const found = rows.filter((row) => typed.trim() === '' || fits(row, typed));
  const pages = printing ? 1 : Math.ceil(found.length / perPage);
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const go = (to: typeof START): void => {
    places.set(name, to);
    setPlace(to);
  };
  const turnTo = (next: number): void => {
    go({ typed, page: next });
    if (top.current && top.current.getBoundingClientRect().top < 0) top.current.scrollIntoView();
  };
  return (
    <Stack ref={top}>
      {(rows.length > SHORT || typed !== '') && (
        <SearchField label={label} value={typed} onText={(text) => go({ typed: text, page: 0 })} />
      )}
      {found.length === 0 && typed !== '' ? (
        <Hint>{t('Nothing fits that.')}</Hint>
      ) : (
        children(printing ? found : found.slice(page * perPage, (page + 1) * perPage))
      )}
      {pages > 1 && (
        <Row>
          <Button {...REPEATABLE} disabled={page === 0} onClick={() => turnTo(page - 1)}>
            {t('Previous // the page before')}
          </Button>
          <span role="status">{t('Page {page} of {pages}', { page: page + 1, pages })}</span>
          <Button {...REPEATABLE} disabled={page === pages - 1} onClick={() => turnTo(page + 1)}>
            {t('Next // the next page')}
          </Button>
        </Row>
      )}
    </Stack>
  );
}
