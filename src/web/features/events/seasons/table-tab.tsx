import { type ReactNode, useState } from 'react';
import type { SeasonRow } from '../../../../protocol/seasons.ts';
import { messages, t } from '../../../../words/messages.ts';
import { queries } from '../../../platform/api/api.ts';
import { apiQuery } from '../../../platform/api/reads.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Grid, Row, Stack } from '../../../ui/kit/layout.tsx';
import { PagedList } from '../../../ui/kit/paged-list.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { Empty, Hint } from '../../../ui/kit/text.tsx';
import { ExportButtons } from '../parts/export-buttons.tsx';
import { isFound, ROWS_A_PAGE } from '../parts/finding.ts';
import { Ticket } from '../parts/ticket.tsx';
import { Explanation } from './explanation.tsx';
import { NextNight } from './next-night.tsx';
import { useSeason, useSeasonTable } from './season-context.tsx';
import { OwnRules, RulesInWords } from './season-rules.tsx';
import styles from './seasons.module.css';
import { SeasonRows } from './table.tsx';
import { rowName } from './wording.ts';

const EXPORTS = messages({
  'season-table.csv': 'Table as CSV',
  'season-nights.csv': 'Nights as CSV',
  'season.json': 'Everything as JSON',
});

function Exports(): ReactNode {
  const { code } = useSeason().season;
  const textOf = async (file: string): Promise<string> => {
    const [results, { tableCsv, nightsCsv }] = await Promise.all([
      queries.fetchQuery(apiQuery('seasonResults', { params: { code } })),
      import('./export-csv.ts'),
    ]);
    if (file === 'season.json') return JSON.stringify(results, null, 2);
    return file === 'season-table.csv' ? tableCsv(results) : nightsCsv(results);
  };
  return (
    <Row>
      <LinkButton to={`/seasons/${code}/print`}>{t('Print')}</LinkButton>
      <ExportButtons files={EXPORTS} textOf={textOf} />
    </Row>
  );
}

function Rows({ rows }: { rows: SeasonRow[] }): ReactNode {
  const { you } = useSeason().season;
  const [explained, explain] = useState<string>();
  const [own, chosen] = [you, explained].map((id) => rows.find(({ regular }) => regular === id));
  if (rows.length === 0) return <Empty>{t('The table fills in when the first night is finished.')}</Empty>;
  return (
    <>
      {own && (
        <Row grow="first">
          <p>{t('You are number {rank} of {count}.', { rank: own.rank, count: rows.length })}</p>
          <Button onClick={() => explain(you)}>{t('Your nights')}</Button>
        </Row>
      )}
      <PagedList
        rows={rows}
        perPage={ROWS_A_PAGE}
        label={t('Find a player')}
        fits={(row, typed) => isFound(typed, rowName(row), row.rank)}
      >
        {(shown) => <SeasonRows rows={shown} explain={explain} />}
      </PagedList>
      <Hint>{t('Press a name to see its total night by night.')}</Hint>
      <Exports />
      {chosen && (
        <Dialog title={rowName(chosen)} open onOpenChange={() => explain(undefined)}>
          <Explanation row={chosen} />
        </Dialog>
      )}
    </>
  );
}

function Sharing(): ReactNode {
  const { season, send } = useSeason();
  const { code, isPublic } = season;
  return (
    <Panel title={t('Show it')}>
      <Switch
        label={t('The table is public')}
        hint={
          isPublic
            ? t('Anyone can open it without signing in. They get links only to nights that are listed.')
            : t('For now only the club’s officials and regulars can open it.')
        }
        checked={isPublic}
        onChange={(wanted) => send({ type: 'publish', isPublic: wanted })}
      />
      <Row>
        <Dialog title={t('Share this table')} trigger={<Button>{t('Share this table')}</Button>}>
          <Ticket label={t('Link to this season')} path={`/seasons/${code}`} />
        </Dialog>
      </Row>
    </Panel>
  );
}

function Championship(): ReactNode {
  const { club } = useSeason().season;
  return (
    <Panel
      title={t('Invite the best')}
      hint={t('The desk of any new event of the club can invite and seed from this table.')}
    >
      <LinkButton to={`/events/new?club=${club.code}&tier=championship`}>{t('New championship')}</LinkButton>
    </Panel>
  );
}

export function TableTab(): ReactNode {
  const { code, next, settings, played } = useSeason().season;
  const query = useSeasonTable();
  return (
    <>
      {next && (
        <Panel aria-label={t('Next night')}>
          <NextNight season={code} night={next} isOrganiser={settings !== undefined} />
        </Panel>
      )}
      <Grid className={styles.beside}>
        <Panel title={t('Table // of a season')}>
          <OwnRules />
          {query.data ? <Rows rows={query.data.rows} /> : <Awaited query={query} />}
        </Panel>
        <Stack>
          {settings && <Sharing />}
          {settings && played > 0 && <Championship />}
          <Panel title={t('How it is counted')}>
            <RulesInWords />
          </Panel>
        </Stack>
      </Grid>
    </>
  );
}
