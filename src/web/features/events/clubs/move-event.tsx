import type { ReactNode } from 'react';
import { t } from '../../../../words/messages.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { EventPages } from '../finding/event-pages.tsx';
import { EventRow } from '../finding/event-row.tsx';
import { useOwnEvents } from '../finding/own-events.tsx';
import { STAGE_NAMES } from '../parts/wording.ts';
import { useClub } from './club-context.tsx';

function Movable({ which }: { which: 'open' | 'ended' }): ReactNode {
  const { send } = useClub();
  const pages = useOwnEvents(which);
  if (!pages.data) return <Awaited query={pages} />;
  return (
    <EventPages pages={pages}>
      {(event) =>
        event.role === 'organiser' &&
        !event.club && (
          <EventRow key={event.code} event={event} lines={[[t(STAGE_NAMES[event.stage])]]}>
            <Confirm label={t('Move in')} onConfirm={() => send({ type: 'moveEvent', event: event.code })}>
              {t(
                '{name} will belong to the club for good. The club’s organisers and judges will run it, its players get records on the roster, and its judges’ link changes.',
                { name: event.name },
              )}
            </Confirm>
          </EventRow>
        )
      }
    </EventPages>
  );
}

export function MoveEvent(): ReactNode {
  const title = t('Move an event in');
  return (
    <Dialog title={title} trigger={<Button>{title}</Button>}>
      <Stack gap={1}>
        <Hint>{t('Any event that you organise outside a club shows here.')}</Hint>
        <Movable which="open" />
        <Movable which="ended" />
      </Stack>
    </Dialog>
  );
}
