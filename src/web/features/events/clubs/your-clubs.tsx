import type { ReactNode } from 'react';
import { t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { ClubList } from '../parts/club-list.tsx';

export function YourClubs(): ReactNode {
  const query = useApiQuery('ownClubs');
  if (query.error) return <Awaited query={query} />;
  if (!query.data?.length) return null;
  return (
    <Panel title={t('Your clubs')}>
      <ClubList clubs={query.data} />
    </Panel>
  );
}
