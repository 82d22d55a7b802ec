import type { ReactNode } from 'react';
import type { DeskEntrant } from '../../../../protocol/events.ts';
import { hasEnded } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { Ticket } from '../parts/ticket.tsx';

/** The link with which a player takes their entry up, or moves it to another phone. */
export function EntryLink({ entrant: { id, name, key, bot, hasPhone } }: { entrant: DeskEntrant }): ReactNode {
  const { view, send, busy } = useEvent();
  if (bot || hasEnded(view.stage)) return null;
  if (!key) {
    return (
      <Row>
        <Confirm
          label={t('Make a new link')}
          trigger={<Button>{hasPhone ? t('Move to another phone') : t('Make a new link')}</Button>}
          onConfirm={() => send({ type: 'issueEntryLink', entrant: id })}
        >
          {t(
            'Whoever uses the link becomes {name}, with their results, decklist and any game in play. Give it only to them. It works once, and is logged.',
            { name },
          )}
        </Confirm>
      </Row>
    );
  }
  return (
    <>
      <Ticket
        label={hasPhone ? t('The link for their new phone') : t('Their own link, to use this entry on a phone')}
        path={`/e/${view.code}?entry=${key}`}
      />
      <Row>
        <Button disabled={busy} onClick={() => send({ type: 'cancelEntryLink', entrant: id })}>
          {t('Cancel this link')}
        </Button>
      </Row>
    </>
  );
}
