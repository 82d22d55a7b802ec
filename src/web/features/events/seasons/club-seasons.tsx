import type { ReactNode } from 'react';
import type { ClubView } from '../../../../protocol/clubs.ts';
import { t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { LinkButton } from '../../../ui/kit/button.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { NextNight } from './next-night.tsx';
import styles from './seasons.module.css';
import { progressWords } from './wording.ts';

export function ClubSeasons({ club: { code, role } }: { club: ClubView }): ReactNode {
  const query = useApiQuery('clubSeasons', { params: { code } });
  const isOrganiser = role === 'organiser';
  if (query.error) return <Awaited query={query} />;
  if (!query.data || (query.data.length === 0 && !isOrganiser)) return null;
  return (
    <Panel title={t('Seasons')}>
      {query.data.length === 0 ? (
        <Hint>{t('Set a weekly league up once. Its nights then make themselves, and add up to a table.')}</Hint>
      ) : (
        <List>
          {query.data.map((season) => (
            <li key={season.code}>
              <Stack gap={2} className={styles.wide}>
                <Row>
                  <ItemText detail={progressWords(season)}>
                    <b>{season.name}</b>
                  </ItemText>
                  <LinkButton to={`/seasons/${season.code}`} aria-label={t('Table of {name}', { name: season.name })}>
                    {t('Table // of a season')}
                  </LinkButton>
                </Row>
                {season.next && <NextNight season={season.code} night={season.next} isOrganiser={isOrganiser} />}
              </Stack>
            </li>
          ))}
        </List>
      )}
      {isOrganiser && <LinkButton to={`/seasons/new?club=${code}`}>{t('New season')}</LinkButton>}
    </Panel>
  );
}
