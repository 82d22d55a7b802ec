import type { ReactNode } from 'react';
import { formatName } from '../../../../tournaments/setting-words.ts';
import { messages, t } from '../../../../words/messages.ts';
import { nextPage, useApiPages } from '../../../platform/api/reads.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { STAGE_NAMES } from '../parts/wording.ts';
import { EventPages } from './event-pages.tsx';
import { EventRow } from './event-row.tsx';

const ROLE_NAMES = messages({
  organiser: 'organiser',
  judge: 'judge',
  player: 'player',
  waiting: 'on the waiting list',
});

export function useOwnEvents(which: 'open' | 'ended') {
  return useApiPages('ownEvents', { which }, nextPage({ which }));
}

export function OwnEvents({ which }: { which: 'open' | 'ended' }): ReactNode {
  const pages = useOwnEvents(which);
  if (!pages.data) return pages.error && which === 'open' && <Awaited query={pages} />;
  if (pages.data.pages[0]?.events.length === 0 && !pages.hasNextPage) return null;
  return (
    <Panel title={which === 'open' ? t('Your events') : t('Past events')}>
      <EventPages pages={pages} atFirst={5}>
        {(event) => (
          <EventRow
            key={event.code}
            event={event}
            lines={[[t(STAGE_NAMES[event.stage]), formatName(event.format), t(ROLE_NAMES[event.role]), event.club]]}
          />
        )}
      </EventPages>
    </Panel>
  );
}
