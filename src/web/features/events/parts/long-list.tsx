import { type ReactNode, useState } from 'react';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { SearchField } from '../../../ui/kit/text-field.tsx';

const PAGE = 50;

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
    <Stack>
      {(rows.length > 12 || typed !== '') && <SearchField label={label} value={typed} onText={search} />}
      {found.length === 0 && typed !== '' ? (
        <Hint>{t('Nothing fits that.')}</Hint>
      ) : (
        children(found.slice(page * PAGE, (page + 1) * PAGE))
      )}
      {pages > 1 && (
        <Row>
          <Button disabled={page === 0} onClick={() => setPage(page - 1)}>
            {t('Previous // the page before')}
          </Button>
          <span role="status">{t('Page {page} of {pages}', { page: page + 1, pages })}</span>
          <Button disabled={page === pages - 1} onClick={() => setPage(page + 1)}>
            {t('Next // the next page')}
          </Button>
        </Row>
      )}
    </Stack>
  );
}
