import type { ReactNode } from 'react';
import type { OwnEntrant } from '../../../../protocol/events.ts';
import { hasEnded } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { Headline } from '../parts/headline.tsx';

export function YourFee({ you }: { you: OwnEntrant }): ReactNode {
  if (!useEvent().view.settings.fee) return null;
  return (
    <Hint>{you.hasPaid ? t('The desk has you down as paid.') : t('The desk does not have you down as paid.')}</Hint>
  );
}

/** On the waiting list. */
export function YourPlace({ you: { id, name, place = 1 } }: { you: OwnEntrant }): ReactNode {
  const { view, send } = useEvent();
  if (hasEnded(view.stage)) return <Panel title={name}>{t('You were on the waiting list.')}</Panel>;
  return (
    <Panel title={name}>
      <div role="status">
        <Headline>{richText('<b>No. {place}</b> on the waiting list', { place })}</Headline>
      </div>
      <p>
        {view.stage === 'registration'
          ? t('A seat that comes free goes to the first in line. When it is yours, any page of this site tells you.')
          : t('The event has started. Only the desk can let you in now.')}
      </p>
      <Row>
        <Confirm
          label={t('Leave the waiting list')}
          onConfirm={() => send({ type: 'status', entrants: [id], status: 'removed' })}
        >
          {t('If you join again, you go to the end of it.')}
        </Confirm>
      </Row>
    </Panel>
  );
}
