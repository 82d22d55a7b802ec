import type { ReactNode } from 'react';
import { t } from '../../../../words/messages.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import styles from '../displays/print.module.css';
import { SeasonProvider, useSeason, useSeasonTable } from './season-context.tsx';
import { OwnRules, RulesInWords } from './season-rules.tsx';
import { SeasonRows } from './table.tsx';
import { progressWords } from './wording.ts';

function Sheet(): ReactNode {
  const { season } = useSeason();
  const query = useSeasonTable();
  return (
    <main className={styles.sheet}>
      <title>{season.name}</title>
      <Row as="header" grow="first">
        <h1>{season.name}</h1>
        <Button variant="primary" onClick={() => print()}>
          {t('Print')}
        </Button>
      </Row>
      <Stack>
        <p>{progressWords(season)}</p>
        <OwnRules />
        {query.data ? <SeasonRows rows={query.data.rows} /> : <Awaited query={query} />}
        <RulesInWords />
      </Stack>
    </main>
  );
}

export function SeasonPrintPage(): ReactNode {
  return (
    <SeasonProvider>
      <Sheet />
    </SeasonProvider>
  );
}
